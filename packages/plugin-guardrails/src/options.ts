import {
  type Awaitable,
  checkOptions,
  type InputEvent,
  is,
  type OptionRule,
  type OutputEvent,
  type ToolArgs,
  type ToolCallEvent,
} from '@org/agent-core'

/** Says what happens to some calls. Of the rules that match a call, a block wins over an ask, and an ask over an allow. */
export interface GuardrailRule {
  /** Only a `TextRule` has this. */
  readonly on?: undefined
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

interface RuleOn<On extends string, Event> {
  readonly on: On
  /** Whether the rule matches; without one it always does. A non-empty string matches and is the message. A throw blocks. */
  readonly condition?: ((text: string, event: Event) => Awaitable<boolean | string | null | undefined>) | undefined
  /** Text cannot wait for approval, so this is the only action. */
  readonly action?: 'block' | undefined
  /** What the user is told. */
  readonly message?: string | undefined
  /** Names the rule in events and warnings. Its place by default, such as `rules[0]`. */
  readonly name?: string | undefined
}

/** Blocks a user message or a reply, which ends the invocation. With a rule on `'output'`, a reply arrives whole. */
export type TextRule = RuleOn<'input', InputEvent> | RuleOn<'output', OutputEvent>

/** For a list that also has rules on text, write `GuardrailsOptions<GuardrailRule | TextRule>`. */
export interface GuardrailsOptions<Rule extends GuardrailRule | TextRule = GuardrailRule> {
  readonly rules?: readonly Rule[] | undefined
  /** What happens to a call that no rule matches. `'allow'` by default. */
  readonly default?: 'allow' | 'block' | undefined
  /** `'enforce'` by default. `'report'` emits each decision and blocks nothing. */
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
  on: is.oneOf('input', 'output'),
  toolName: names,
  condition: is.function,
  action: is.oneOf('block', 'ask', 'allow'),
  message: is.text,
  maxCalls: ['a whole number from 0 on, or Infinity', (value) => value === 0 || is.limit[1](value)],
  name: is.text,
  arg: names,
}

const TEXT_RULE: Record<keyof TextRule, OptionRule> = {
  on: RULE.on,
  condition: is.function,
  action: is.oneOf('block'),
  message: is.text,
  name: is.text,
}

type AnyOptions = GuardrailsOptions<GuardrailRule | TextRule>

export function readOptions(given: AnyOptions | readonly (GuardrailRule | TextRule)[]): AnyOptions {
  const options = (Array.isArray(given) ? { rules: given } : given) as AnyOptions
  checkOptions('GuardrailsPlugin', options, OPTIONS)
  for (const [index, rule] of (options.rules ?? []).entries()) {
    const owner = `GuardrailsPlugin rules[${index}]`
    if (rule?.on === undefined) checkOptions(owner, rule, RULE, ['toolName'])
    else checkOptions(owner, rule, TEXT_RULE)
  }
  return options
}
