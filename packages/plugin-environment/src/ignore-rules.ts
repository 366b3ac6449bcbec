import { posix } from 'node:path'
import ignore, { type Ignore } from 'ignore'
import { isRepository, type Project } from './project'
import type { Folder, Survey } from './survey'

interface IgnoreFile {
  /** The folder that its patterns start at. */
  readonly base: string
  readonly patterns: Ignore
}

/** The ignore files that bear on a folder, nearest first. */
export type IgnoreRules = readonly IgnoreFile[]

const MATCHING = { ignorecase: false, allowRelativePaths: true }

/** The rules of the working folder. They are read here, because the sandbox may have no git. */
export async function projectRules(survey: Survey, { root, folders }: Project): Promise<IgnoreRules> {
  const excluded = isRepository(root) ? survey.text(posix.join(root.path, '.git/info/exclude')).catch(() => '') : ''
  let rules = withPatterns([], root.path, await excluded)
  for (const folder of folders.toReversed()) rules = await rulesWithin(survey, folder, rules)
  return rules
}

/** The rules inside a folder that we have entered: its own `.gitignore`, unless that is a link, and those above. */
export async function rulesWithin(survey: Survey, folder: Folder, above: IgnoreRules): Promise<IgnoreRules> {
  const inherited = above.map((rule) => admit(rule, folder.path))
  if (!folder.entries.some(({ name, isDir, isLink }) => name === '.gitignore' && !isDir && !isLink)) return inherited
  const path = posix.join(folder.path, '.gitignore')
  return withPatterns(inherited, folder.path, await survey.orLeaveOut(`the rules of ${path}`, survey.text(path)))
}

export function isIgnored(rules: IgnoreRules, path: string, isDir: boolean): boolean {
  for (const { base, patterns } of rules) {
    const { ignored, unignored } = patterns.test(posix.relative(base, path) + (isDir ? '/' : ''))
    if (ignored || unignored) return ignored
  }
  return false
}

/** A file that ignores a folder would ignore all inside it, though a nearer file took it back or the agent works there. */
function admit(rule: IgnoreFile, folder: string): IgnoreFile {
  if (folder === rule.base || !isIgnored([rule], folder, true)) return rule
  const literal = posix.relative(rule.base, folder).replace(/[\\*?[\]]/g, '\\$&')
  return {
    base: rule.base,
    patterns: ignore(MATCHING)
      .add(rule.patterns)
      .add([`!/${literal}/`]),
  }
}

function withPatterns(above: IgnoreRules, base: string, text: string | undefined): IgnoreRules {
  return text ? [{ base, patterns: ignore(MATCHING).add(text) }, ...above] : above
}
