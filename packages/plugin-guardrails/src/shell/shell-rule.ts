import { AgentError, type Awaitable, is, type OptionRule, type ToolCallEvent } from '@org/agent-core'
import { type ArgumentRuleOptions, argumentRule, checkRuleOptions } from '../argument-rule'
import { type GuardrailRule, texts } from '../options'
import type { Problem } from '../problem'
import { LineReader } from './line-reader'
import { Policy } from './policy'
import { Refusal } from './refusal'
import { problemWithWrites } from './writable-folders'

/** Give `allow`, `deny` or both. A command that is on both lists is denied. */
export interface ShellRuleOptions extends ArgumentRuleOptions {
  /** Every command must start with the words of one entry, such as `git status`. */
  readonly allow?: readonly string[] | undefined
  /** No command may hold the words of an entry, such as `git push` or `rm -rf`, however its options are arranged. */
  readonly deny?: readonly string[] | undefined
  /** Variables that a line may set to anything, such as `NODE_ENV`. */
  readonly allowEnv?: readonly string[] | undefined
  /** Script files that `source` or a shell may run unchecked. `*` is any text, as in `*bin/activate`. */
  readonly allowScripts?: readonly string[] | undefined
  /** The only folders in which a redirect may write, with links resolved. Relative ones start at the working directory. */
  readonly writable?: readonly string[] | undefined
  /** What runs the line. `'sh'`, the default, also refuses the syntax of bash that dash reads as other commands. */
  readonly shell?: 'sh' | 'bash' | undefined
}

const folders: OptionRule = [
  'an array of paths of folders, without ~ or *',
  (value) => texts[1](value) && !(value as string[]).some((path) => /^~|\*/.test(path)),
]

/** Reads an argument with a shell parser, and matches unless every command in it is known to be allowed. */
export function shellRule(options: ShellRuleOptions): GuardrailRule {
  checkRuleOptions('shellRule', options, {
    allow: texts,
    deny: texts,
    allowEnv: texts,
    allowScripts: texts,
    writable: folders,
    shell: is.oneOf('sh', 'bash'),
  })
  const { allow, deny = [], shell = 'sh' } = options
  const writable = [...(options.writable ?? [])]
  if (!allow && deny.length === 0) {
    throw new AgentError('INVALID_OPTION', 'shellRule: give "allow", "deny" or both, such as allow: ["git status"].')
  }
  const policy = new Policy(options)
  const lists = [
    allow ? `Allowed commands: ${allow.join(', ') || 'none'}.` : [],
    deny.length > 0 ? `${allow ? 'Denied' : 'Any command is allowed except'}: ${deny.join(', ')}.` : [],
    writable.length > 0 ? `Redirects may write in: ${writable.join(', ')}.` : [],
  ]
  const allowed = lists.flat().join(' ')

  function check(line: string, call: ToolCallEvent): Awaitable<Problem | undefined> {
    try {
      const writes = new LineReader(policy, shell).read(line)
      return writes.length > 0 ? problemWithWrites(writes, writable, policy.trustedFiles, call) : undefined
    } catch (error) {
      if (error instanceof Refusal) return error.problem
      throw error
    }
  }

  return argumentRule('shellRule', options, async (line, call) => {
    const problem = await check(line, call)
    return problem && { ...problem, advice: problem.advice ? `${problem.advice} ${allowed}` : allowed }
  })
}
