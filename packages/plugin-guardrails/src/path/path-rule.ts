import { posix } from 'node:path'
import { errorMessage, is, type OptionRule } from '@org/agent-core'
import { type ArgumentRuleOptions, argumentRule, checkRuleOptions, quote } from '../argument-rule'
import { type GuardrailRule, texts } from '../options'
import { forbidden } from '../problem'
import { toDeniedPaths } from './denied-paths'
import { inside, realPaths } from './real-paths'

export interface PathRuleOptions extends ArgumentRuleOptions {
  /** The folder that paths must stay in, and where relative ones start. It may be relative to the working directory. */
  readonly root: string
  /** Globs from `root`. One without a slash matches at any depth, and a folder's match covers all that is in it. */
  readonly deny?: readonly string[] | undefined
}

/** Some tools expand `~` or open URLs, and others take them as plain names. */
const NOT_A_PLAIN_PATH = /^~[\w.+-]*(\/|$)|^file:|^[a-z][a-z\d+.-]*:\/\/|\p{Cc}|^\s|\s$/iu

const folder: OptionRule = [
  'the path of a folder, without ~',
  (value) => is.text[1](value) && !(value as string).startsWith('~'),
]

/** Resolves an argument as the system would, in the agent's sandbox if it has one, and matches if it leaves `root`. */
export function pathRule(options: PathRuleOptions): GuardrailRule {
  checkRuleOptions('pathRule', options, { root: folder, deny: texts }, ['root'])
  const { root, maxChars = 4096 } = options
  const denied = (options.deny ?? []).map(toDeniedPaths)
  const bases = denied.map(({ base }) => `${root}/${base}`)
  const advice = `Use a path inside ${quote(root)}.`

  return argumentRule('pathRule', { ...options, maxChars }, async (path, call) => {
    if (NOT_A_PLAIN_PATH.test(path)) {
      return {
        fact: `${quote(path)} is not a plain path: it has a ~, a scheme, a control character or outer spaces.`,
        advice,
      }
    }
    const written = path.startsWith('/') ? path : `${root}/${path}`
    // The system follows a link before the `..` after it, while `path.join` drops both. A tool may do either.
    const tidied = posix.normalize(written)
    const asked = ['.', root, written, tidied, ...bases]

    let answers: string[]
    try {
      answers = await realPaths(asked, call)
    } catch (error) {
      return { fact: `The path ${quote(path)} could not be resolved: ${errorMessage(error)}.`, advice }
    }
    const [cwd, realRoot, real, realTidied, ...realBases] = answers as [string, string, string, string, ...string[]]
    if (inside(realRoot, real) === undefined || inside(realRoot, realTidied) === undefined) {
      return { fact: `The path ${quote(path)} leads outside the allowed folder.`, advice }
    }

    // A denied name counts both where the path leads and as it is spelt, since that name may be a link.
    const spelt = posix.resolve(cwd, tidied)
    const views = [
      [real, realRoot],
      [realTidied, realRoot],
      [spelt, realRoot],
      [spelt, posix.resolve(cwd, root)],
    ] as const
    const entry = denied.find(({ covers }, index) =>
      views.some(([view, from]) => covers(view, from, realBases[index] as string)),
    )
    return entry && forbidden(`The path ${quote(path)}`, 'Use other files.', `it matches ${quote(entry.glob)}`)
  })
}
