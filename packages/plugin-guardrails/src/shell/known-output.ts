import type { Command, Redirection, SyntaxNode } from 'unbash'

/** What a pipeline prints, as long as none of `programs` is given a new meaning. */
export interface KnownOutput {
  /** Names are commit ids, and the names of files and refs. */
  readonly kind: 'numbers' | 'names'
  readonly programs: readonly string[]
}

// Arguments that are written out, and are no options.
const NAME = String.raw`[\w./][\w./~^-]*`
const TEXT = String.raw`(${NAME}|'[^'-][^']*'|"[^"$\x60\\-][^"$\x60\\]*")`
const COMMITS = String.raw`( (-\d+|-n ?\d+|--(all|reverse|no-merges|max-(count|parents)=\d+)|${NAME}))*( --( ${NAME})+)?`
const FIND_TEST = String.raw`( -not| !)? -(type [fd]|m..depth \d+|m(time|min) [-+]?\d+|i?(name|path) ${TEXT}|o|print0)`

const NUMBERS = anyOf([
  String.raw`wc -[lwcm]|date \+%s|nproc|seq( \d+){1,3}|stat -c ?%[sY] ${NAME}`,
  `grep -[iEFvw]*c[iEFvw]* ${TEXT}( ${NAME})?`,
  String.raw`grep -[iEFvw]*n[iEFvw]* ${TEXT}( ${NAME})? \| (head -(n ?)?1 \| )?cut -d: -f1`,
  `git (rev-list --count|log( -1)? --format=%[ac]t)${COMMITS}`,
])

const NAMES = anyOf([
  `pwd|which ${NAME}|ls( -[1t])?( ${NAME})*`,
  `find( ${NAME})+(${FIND_TEST})*`,
  `(grep -[iEFw]*(rl|lr)[iEFw]*|rg -l|git grep -l) ${TEXT}( ${NAME})*`,
  `git (merge-base|rev-parse( --(short|abbrev-ref|show-toplevel))?)( ${NAME})*`,
  `git (ls-files( -z)?|diff( --cached)? --name-only( --cached)?)( ${TEXT})*`,
  `git (rev-list|log( -1)? --format=%[Hh])${COMMITS}`,
  String.raw`git (branch --(show-current|format='%\(refname:short\)')|describe( --(tags|always|abbrev=\d+))*)`,
])

/** The most stages that one of the patterns above spans. */
const MAX_STAGES = 3
const MAX_CHARS = 1000

function anyOf(patterns: readonly string[]): RegExp {
  return new RegExp(`^(${patterns.join('|')})$`)
}

/** Knows the output of a pipeline such as `ls | wc -l`, and gives `undefined` if it may print anything at all. */
export function outputOf(stages: readonly (SyntaxNode | undefined)[]): KnownOutput | undefined {
  if (!stages.every(isQuietCommand)) return undefined
  for (let count = 1; count <= MAX_STAGES; count++) {
    const last = stages.slice(-count)
    const text = last.map(({ name, args }) => [name, ...args].map((word) => word?.text).join(' ')).join(' | ')
    if (text.length > MAX_CHARS || last.some(({ prefix }) => prefix.length > 0)) return undefined
    const kind = NUMBERS.test(text) ? 'numbers' : NAMES.test(text) && 'names'
    if (kind) return { kind, programs: last.map(({ name }) => name?.text ?? '') }
  }
  return undefined
}

function isQuietCommand(stage: SyntaxNode | undefined): stage is Command {
  return stage?.type === 'Command' && stage.redirects.every(isQuiet)
}

/** Other redirects could send an earlier stage's text to the output. */
function isQuiet(redirect: Redirection): boolean {
  return redirect.type === 'Redirect' && (redirect.operator === '<' || redirect.target?.text === '/dev/null')
}
