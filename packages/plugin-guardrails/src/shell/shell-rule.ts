import { AgentError, is } from '@org/agent-core'
import { type ArgumentRuleOptions, argumentRule, checkRuleOptions } from '../argument-rule'
import { type GuardrailRule, texts } from '../options'
import { toEntry } from './entries'
import { LineReader } from './line-reader'
import { Policy } from './policy'
import { Refusal } from './refusal'

/** Give `allow`, `deny` or both. A command that is on both lists is denied. */
export interface ShellRuleOptions extends ArgumentRuleOptions {
  /** Every command must start with the words of one entry, such as `git status`. */
  readonly allow?: readonly string[] | undefined
  /** No command may hold the words of an entry, such as `git push` or `rm -rf`, however its options are arranged. */
  readonly deny?: readonly string[] | undefined
  /** Variables that a line may set to anything, such as `NODE_ENV`. */
  readonly allowEnv?: readonly string[] | undefined
  /** What runs the line. `'sh'`, the default, also refuses the syntax of bash that dash reads as other commands. */
  readonly shell?: 'sh' | 'bash' | undefined
}

/** Reads an argument with a shell parser, and matches unless every command in it is known to be allowed. */
export function shellRule(options: ShellRuleOptions): GuardrailRule {
  checkRuleOptions('shellRule', options, { allow: texts, deny: texts, allowEnv: texts, shell: is.oneOf('sh', 'bash') })
  const { allow, deny = [], allowEnv = [], shell = 'sh' } = options
  if (!allow && deny.length === 0) {
    throw new AgentError('INVALID_OPTION', 'shellRule: give "allow", "deny" or both, such as allow: ["git status"].')
  }
  const policy = new Policy(
    allow?.map((text) => toEntry(text, 'allow')),
    deny.map((text) => toEntry(text, 'deny')),
    allowEnv,
  )
  const lists = [
    allow ? `Allowed commands: ${allow.join(', ') || 'none'}.` : [],
    deny.length > 0 ? `${allow ? 'Denied' : 'Any command is allowed except'}: ${deny.join(', ')}.` : [],
  ]
  const allowed = lists.flat().join(' ')

  return argumentRule('shellRule', options, (line) => {
    try {
      new LineReader(policy, shell).read(line)
      return undefined
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      const { problem } = error
      return { ...problem, advice: problem.advice ? `${problem.advice} ${allowed}` : allowed }
    }
  })
}
