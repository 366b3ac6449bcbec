import { AgentError, errorMessage, type ToolCallEvent } from '@org/agent-core'
import type { GuardrailRule } from './options'
import { fits } from './wildcard'

/** A checked rule, copied so that a later change to the user's object cannot loosen it. */
export interface Rule extends Pick<GuardrailRule, 'condition' | 'message' | 'maxCalls'> {
  readonly name: string
  /** Tells its counts from those of another rule, which may have the same name. */
  readonly index: number
  readonly action: NonNullable<GuardrailRule['action']>
  readonly toolNames: readonly string[]
  readonly args: readonly string[]
}

export function toRule(given: GuardrailRule, index: number): Rule {
  const { name = `rules[${index}]`, action = 'block', toolName, arg = [], condition, message, maxCalls } = given
  return { name, index, action, toolNames: [toolName].flat(), args: [arg].flat(), condition, message, maxCalls }
}

export function namesTool(glob: string, toolName: string): boolean {
  return glob.includes('*') ? fits(glob.split('*'), toolName) : glob === toolName
}

/** True after a private rewrite. A 1.0 host has no such thing, and no `publicArgs`. */
export function hasPrivateArgs({ args, publicArgs = args }: ToolCallEvent): boolean {
  return publicArgs !== args
}

/** The error for a condition that threw. It goes into events, so it keeps only the kind of one that may quote a secret. */
export function ruleFailure(name: string, cause: unknown, sawSecret: boolean): AgentError {
  if (!sawSecret) return new AgentError('PLUGIN_FAILED', `The rule "${name}" failed: ${errorMessage(cause)}`, { cause })
  const kind = cause instanceof Error ? cause.name : typeof cause
  const why = 'Its message is left out, because it may quote what was checked'
  return new AgentError('PLUGIN_FAILED', `The rule "${name}" failed with ${kind}. ${why}.`)
}
