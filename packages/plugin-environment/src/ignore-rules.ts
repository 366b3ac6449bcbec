import { posix } from 'node:path'
import ignore, { type Ignore } from 'ignore'
import { isRepository, type Project } from './project'
import type { Folder, Survey } from './survey'

/** The ignore files that bear on a folder, nearest first, each with the folder that its patterns start at. */
export type IgnoreRules = readonly { readonly base: string; readonly patterns: Ignore }[]

/** The rules of the working folder. They are read here, because the sandbox may have no git. */
export async function projectRules(survey: Survey, { root, folders }: Project): Promise<IgnoreRules> {
  const excluded = isRepository(root) ? survey.text(posix.join(root.path, '.git/info/exclude')).catch(() => '') : ''
  let rules = withPatterns([], root.path, await excluded)
  for (const folder of folders.toReversed()) rules = await rulesWithin(survey, folder, rules)
  // Someone who works in an ignored folder still wants to know what it holds.
  const here = folders[0] as Folder
  return rules.filter((rule) => rule.base === here.path || !isIgnored([rule], here.path, true))
}

/** Adds a folder's own `.gitignore` to the rules from above it. Like git, it does not follow a link to one. */
export async function rulesWithin(survey: Survey, folder: Folder, above: IgnoreRules): Promise<IgnoreRules> {
  if (!folder.entries.some(({ name, isDir, isLink }) => name === '.gitignore' && !isDir && !isLink)) return above
  const path = posix.join(folder.path, '.gitignore')
  return withPatterns(above, folder.path, await survey.orLeaveOut(`the rules of ${path}`, survey.text(path)))
}

export function isIgnored(rules: IgnoreRules, path: string, isDir: boolean): boolean {
  for (const { base, patterns } of rules) {
    const { ignored, unignored } = patterns.test(posix.relative(base, path) + (isDir ? '/' : ''))
    if (ignored || unignored) return ignored
  }
  return false
}

function withPatterns(above: IgnoreRules, base: string, text: string | undefined): IgnoreRules {
  if (!text) return above
  return [{ base, patterns: ignore({ ignorecase: false, allowRelativePaths: true }).add(text) }, ...above]
}
