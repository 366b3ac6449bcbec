import { type Awaitable, checkOptions, is, type OptionRule, type ToolArgs, type ToolCallEvent } from '@org/agent-core'

/** Says what happens to some calls. Of the rules that match a call, a block wins over an ask, and an ask over an allow. */
export interface GuardrailRule {
  /** A tool's name, a glob in which `*` stands for any text, or a list of those. */
  readonly toolName: string | readonly string[]
  /**
   * Whether the rule matches; without one it always does. A non-empty string matches and is the message. A throw
   * blocks the call. It runs again when an approved call resumes.
   */
  readonly condition?:
    | ((args: ToolArgs, call: ToolCallEvent) => Awaitable<boolean | string | null | undefined>)
    | undefined
  /** `'block'` by default. `'ask'` needs a person's approval. `'allow'` lifts `default: 'block'`, and nothing else. */
  readonly action?: 'block' | 'ask' | 'allow' | undefined
  /** What the model is told of a block, or the person of an ask. */
  readonly message?: string | undefined
  /**
   * Blocks each tool's matching calls after this many in one invocation. Up to then they are not blocked by this rule,
   * and an `action` of `'ask'` or `'allow'` applies. A blocked call does not count.
   */
  readonly maxCalls?: number | undefined
  /** Names the rule in events and warnings. Its place by default, such as `rules[0]`. */
  readonly name?: string | undefined
  /** The arguments that `condition` reads. One that the tool does not have gives a warning before the first turn. */
  readonly arg?: string | readonly string[] | undefined
}

export interface GuardrailsOptions {
  readonly rules?: readonly GuardrailRule[] | undefined
  /** What happens to a call that no rule matches. `'allow'` by default. */
  readonly default?: 'allow' | 'block' | undefined
  /** `'enforce'` by default. `'report'` emits each decision and lets the call go on. */
  readonly mode?: 'enforce' | 'report' | undefined
  /** The plugin's name and its key in `appState`. `'guardrails'` by default; two in one agent need two names. */
  readonly name?: string | undefined
}

export const texts: OptionRule = [
  'an array of non-empty strings',
  (value) => Array.isArray(value) && value.every(is.text[1]),
]

export const names: OptionRule = [
  'a non-empty string, or a non-empty array of them',
  (value) => is.text[1](value) || (texts[1](value) && (value as unknown[]).length > 0),
]

const OPTIONS: Record<keyof GuardrailsOptions, OptionRule> = {
  rules: is.array,
  default: is.oneOf('allow', 'block'),
  mode: is.oneOf('enforce', 'report'),
  name: is.text,
}

const RULE: Record<keyof GuardrailRule, OptionRule> = {
  toolName: names,
  condition: is.function,
  action: is.oneOf('block', 'ask', 'allow'),
  message: is.text,
  maxCalls: ['a whole number from 0 on, or Infinity', (value) => value === 0 || is.limit[1](value)],
  name: is.text,
  arg: names,
}

export function readOptions(given: GuardrailsOptions | readonly GuardrailRule[]): GuardrailsOptions {
  const options = (Array.isArray(given) ? { rules: given } : given) as GuardrailsOptions
  checkOptions('GuardrailsPlugin', options, OPTIONS)
  for (const [index, rule] of (options.rules ?? []).entries()) {
    checkOptions(`GuardrailsPlugin rules[${index}]`, rule, RULE, ['toolName'])
  }
  return options
}
