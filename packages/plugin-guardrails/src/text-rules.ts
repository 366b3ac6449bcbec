import type { AgentError, InputEvent, OutputEvent } from '@org/agent-core'
import type { TextRule } from './options'
import { ruleFailure } from './rule'

const BLOCKED = { input: 'This message is not allowed.', output: 'The reply was withheld.' }
const FAILED = {
  input: 'This message was blocked, because a guardrail failed while checking it.',
  output: 'The reply was withheld, because a guardrail failed while checking it.',
}

/** Why a text is blocked. */
export interface TextBlock {
  readonly rule: string
  /** For the user. A condition that wrote it may have quoted the text. */
  readonly message: string
  /** Set when the condition threw. */
  readonly failure?: AgentError
}

/** Puts a user message or a reply before `rules` in order, up to the first that matches. It never fails. */
export async function findBlock(
  rules: readonly (TextRule & { readonly name: string })[],
  event: InputEvent | OutputEvent,
): Promise<TextBlock | undefined> {
  for (const { on, name, condition, message = BLOCKED[on] } of rules) {
    try {
      // The plugin passes each hook's event only to the rules with that `on`.
      const answer = condition ? await condition(event.text, event as InputEvent & OutputEvent) : true
      if (answer) return { rule: name, message: typeof answer === 'string' ? answer : message }
    } catch (cause) {
      return { rule: name, message: FAILED[on], failure: ruleFailure(name, cause, true) }
    }
  }
  return undefined
}
