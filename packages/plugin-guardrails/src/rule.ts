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
