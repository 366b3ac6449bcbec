import type { AgentHandle } from '@org/agent-core'
import { compileGlob, type Segments } from './glob'
import { namedPaths } from './named-paths'
import type { SteeringRule } from './rule'

interface PathState {
  readonly version: 1
  /** The rules whose files this conversation has named. */
  readonly matched: readonly string[]
}

type Matcher = (path: Segments) => boolean

const STATE_KEY = 'steering:paths'

/** The start of a path that does not begin at the project's folder. */
const ELSEWHERE = /^(?:[a-z]:|~)?\/+|^(?:\.\.\/)+/i

/** Keeps track of which rules with `paths` apply. */
export class PathRules {
  readonly #rules: readonly { name: string; fromRoot: Matcher; fromAnywhere: Matcher }[]
  readonly #root: string | undefined

  constructor(rules: readonly SteeringRule[], root: string | undefined) {
    this.#rules = rules.flatMap(({ name, paths }) =>
      paths ? { name, fromRoot: matcher(paths, ''), fromAnywhere: matcher(paths, '**/') } : [],
    )
    this.#root = root?.replaceAll('\\', '/').replace(/\/?$/, '/')
  }

  matched(agent: AgentHandle): readonly string[] {
    return (this.#rules.length > 0 && agent.appState.get<PathState>(STATE_KEY)?.matched) || []
  }

  /** Turns on the rules for the files that a user message or a call's arguments name. */
  notice(agent: AgentHandle, value: unknown): void {
    const matched = this.matched(agent)
    const waiting = this.#rules.filter(({ name }) => !matched.includes(name))
    if (waiting.length === 0) return

    const relative: Segments[] = []
    const unplaced: Segments[] = []
    for (const path of namedPaths(value)) {
      if (this.#root && path.startsWith(this.#root)) relative.push(path.slice(this.#root.length).split('/'))
      else if (!ELSEWHERE.test(path)) relative.push(path.replace(/^\.\//, '').split('/'))
      else if (!this.#root) unplaced.push(path.replace(ELSEWHERE, '').split('/'))
    }
    const found = waiting.filter(({ fromRoot, fromAnywhere }) => relative.some(fromRoot) || unplaced.some(fromAnywhere))
    if (found.length === 0) return
    const state: PathState = { version: 1, matched: [...matched, ...found.map(({ name }) => name)] }
    agent.appState.set(STATE_KEY, state)
  }
}

function matcher(globs: readonly string[], prefix: string): Matcher {
  const compile = (list: readonly string[]): Matcher => {
    const matchers = list.map((glob) => compileGlob(inFull(glob, prefix)))
    return (path) => matchers.some((matches) => matches(path))
  }
  const includes = compile(globs.filter((glob) => !glob.startsWith('!')))
  const excludes = compile(globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1)))
  return (path) => includes(path) && !excludes(path)
}

/** As in `.gitignore`: a glob with no slash matches at any depth, and a folder stands for all that is in it. */
function inFull(glob: string, prefix: string): string {
  const trimmed = glob.replace(/\/$/, '')
  const start = trimmed.includes('/') ? prefix : '**/'
  const mayBeFolder = trimmed !== glob || !/\*[^/]*$/.test(glob)
  // In `**.ts`, people mean any depth.
  const body = trimmed.replace(/^\.?\//, '').replace(/(?<=^|\/)\*\*(?=\.)/g, '**/*')
  return start + body + (mayBeFolder ? '/**' : '')
}
