import {
  AgentError,
  type AppState,
  checkOptions,
  errorMessage,
  is,
  type Message,
  type OptionRule,
  type RequestContext,
  type ToolSpec,
} from '@org/agent-core'
import { checkGlob } from './glob'

/** What `when` is given before each turn. */
export interface SteeringContext {
  /** The text of the newest user message. It stays the same through the tool loop. */
  readonly lastMessage: string
  readonly tools: readonly ToolSpec[]
  readonly messages: readonly Message[]
  readonly appState: AppState
  readonly requestContext: RequestContext
  readonly cancelSignal: AbortSignal
}

/** Text for the model, with exactly one of `always`, `when`, `paths`, `beforeTool` and `onRequest` to say when it applies. */
export interface SteeringRule {
  /** Unique among the rules. The model sees it. */
  readonly name: string
  readonly content: string
  /** Applies on every turn, as cached instructions. */
  readonly always?: boolean | undefined
  /** Applies, as context, on each turn for which this gives a truthy value. It may be async. A throw skips the rule. */
  readonly when?: ((context: SteeringContext) => unknown) | undefined
  /** Blocks an invocation's first use of this tool, or of any of these, with `content`. The next try goes through. */
  readonly beforeTool?: string | readonly string[] | undefined
  /** Applies, as context, once a call or the user names a file that matches one of these globs. `!` excludes. */
  readonly paths?: readonly string[] | undefined
  /** Says when the rule is useful. The model gets only this, and reads `content` with the tool `read_rule`. */
  readonly onRequest?: string | undefined
}

const isText = is.text[1]

const FIELDS: Record<keyof SteeringRule, OptionRule> = {
  name: is.text,
  content: is.text,
  always: is.boolean,
  when: is.function,
  beforeTool: [
    "a tool's name, or a list of at least one",
    (value) => (Array.isArray(value) ? value.length > 0 && value.every(isText) : isText(value)),
  ],
  paths: [
    'a list of globs, at least one of them without "!"',
    (value) => Array.isArray(value) && value.every(isText) && value.some((glob) => !glob.startsWith('!')),
  ],
  onRequest: ['text that tells the model when to read the rule', isText],
}

const TRIGGERS = ['always', 'when', 'paths', 'beforeTool', 'onRequest'] as const

/** Refuses a rule that is malformed, has another's name, can never apply, or says twice when it applies. */
export function checkRules(rules: readonly SteeringRule[]): void {
  const names = new Set<string>()
  for (const [index, rule] of rules.entries()) {
    const owner = isText(rule?.name) ? `SteeringPlugin rule "${rule.name}"` : `SteeringPlugin rules[${index}]`
    const refuse = (problem: string): AgentError => new AgentError('INVALID_OPTION', `${owner}: ${problem}.`)
    checkOptions(owner, rule, FIELDS, ['name', 'content'])

    const [first, second] = TRIGGERS.filter((field) => rule[field])
    if (!first) throw refuse('it can never apply. Give it "always: true", "when", "paths", "beforeTool" or "onRequest"')
    if (second) throw refuse(`it has both "${first}" and "${second}". Keep one, or make two rules`)
    if (names.has(rule.name)) throw refuse('another rule has the same name. Rename or remove one')
    names.add(rule.name)
    try {
      for (const glob of rule.paths ?? []) checkGlob(glob)
    } catch (error) {
      throw refuse(errorMessage(error))
    }
  }
}

/** A rule as the model reads it. The name is there so that a later withdrawal can refer to it. */
export function wrapRule(name: string, content: string): string {
  const label = name.replace(/[&<>"\n\r]/g, (character) => `&#${character.charCodeAt(0)};`)
  return `<steering rule="${label}">\n${inert(content.trim())}\n</steering>`
}

/** Text that cannot open or close one of our tags. */
export function inert(text: string): string {
  return text.replace(/<(?=[\s/]*steering)/gi, '&lt;')
}
