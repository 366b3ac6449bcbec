import { realpath } from 'node:fs/promises'
import { basename, join, resolve, sep } from 'node:path'
import { fileURLToPath } from 'node:url'
import { AgentError, checkOptions, errorMessage, is, type OptionRule } from '@org/agent-core'
import { checkGlob } from '../glob'
import type { SteeringRule } from '../rule'
import { exists, listFiles, MARKDOWN, readText } from './find-files'
import { type RuleFile, splitFrontMatter } from './front-matter'
import { FORMATS, type Format, readOtherRule } from './other-formats'
import { readOwnRule } from './own-format'

export interface LoadRulesOptions {
  /** A folder of rules. */
  readonly dir?: string | URL | undefined
  /** A project, whose Claude, Copilot, Cursor, Kiro and Windsurf rules are read from their usual places. */
  readonly project?: string | URL | undefined
  /** Called for each file that is skipped or only partly honoured. By default the first ten go to `console.warn`. */
  readonly onWarning?: ((message: string) => void) | undefined
}

/** What has been read so far. */
interface Loaded {
  /** By the file's path. */
  readonly rules: Map<string, SteeringRule>
  /** Mistakes in our own format. */
  readonly errors: string[]
  readonly warnings: string[]
}

const MAX_LISTED = 10
const MAX_PROBLEM_CHARS = 300

const README = /(?:^|\/)readme(?:\.[a-z]{2}(?:[-_]\w+)?)?(?:\.md|\.markdown)?(?:\.txt)?$/i
const OWN_FIELD = /^(?:always|keywords|beforeTool):/

const FOLDER: OptionRule = ['the path or file URL of a folder', (value) => value instanceof URL || is.text[1](value)]

/**
 * Reads one rule from each Markdown file in a folder and its subfolders, in the order of their paths. A mistake in our
 * own format rejects with `INVALID_RULE_FILE`. Another tool's file that cannot be used is skipped, with a warning.
 */
export async function loadRules(source: string | URL | LoadRulesOptions): Promise<SteeringRule[]> {
  const options = is.object[1](source) && !(source instanceof URL) ? source : { dir: source }
  const required = (options as LoadRulesOptions).project === undefined ? ['dir'] : []
  checkOptions('loadRules', options, { dir: FOLDER, project: FOLDER, onWarning: is.function }, required)
  const { dir, project, onWarning } = options as LoadRulesOptions

  const loaded: Loaded = { rules: new Map(), errors: [], warnings: [] }
  if (dir) await loadFolder(pathOf(dir), loaded)
  if (project) await loadProject(pathOf(project), loaded)
  if (onWarning) for (const warning of loaded.warnings) onWarning(warning)
  else if (loaded.warnings.length > 0) console.warn(`loadRules: ${shortList(loaded.warnings)}`)
  if (loaded.errors.length > 0) throw new AgentError('INVALID_RULE_FILE', shortList(loaded.errors))
  return [...loaded.rules.values()]
}

async function loadFolder(root: string, loaded: Loaded): Promise<void> {
  const files = await listFiles(root).catch(cannotRead(root))
  for (const { folder } of FORMATS) {
    if (await exists(join(root, folder)))
      loaded.warnings.push(`${join(root, folder)}: not read. Use { project } for it`)
  }
  for (const file of files.sort()) {
    const path = join(root, file)
    const format = FORMATS.find(({ folder }) => path.replaceAll(sep, '/').includes(`/${folder}/`))
    await loadFile({ path, name: file, format, mayBeOurs: true }, loaded)
  }
}

async function loadProject(root: string, loaded: Loaded): Promise<void> {
  const realRoot = await realpath(root).catch(cannotRead(root))
  const mayFollow = linkChecker(realRoot, loaded)
  const files: FileToLoad[] = []
  for (const format of FORMATS) {
    const { name, singleFile } = format
    if (singleFile && (await exists(join(root, singleFile)))) {
      files.push({ path: join(root, singleFile), name: `${name}/${basename(singleFile)}`, format, isAlways: true })
    }
    const folder = join(root, format.folder)
    if (!(await exists(folder)) || !(await mayFollow(folder))) continue
    for (const file of (await listFiles(folder, mayFollow).catch(cannotRead(folder))).sort()) {
      files.push({ path: join(folder, file), name: `${name}/${file}`, format })
    }
  }
  if (files.length === 0) loaded.warnings.push(`${root}: no rules in ${FORMATS.map(({ folder }) => folder).join(', ')}`)
  for (const file of files) {
    // A cloned repository chooses its links, so one must not lead the model to a secret.
    const target = await realpath(file.path).catch(() => undefined)
    const isPlace = target === join(realRoot, file.path.slice(root.length))
    if (!target || isPlace || (target.startsWith(join(realRoot, sep)) && MARKDOWN.test(target)))
      await loadFile(file, loaded)
    else
      loaded.warnings.push(
        `${file.path}: skipped, because it links to ${target}, which is no Markdown file in the project`,
      )
  }
}

/** A broken link, a loop or a link out of the project costs a warning, and not the project's other rules. */
function linkChecker(realRoot: string, { warnings }: Loaded): (link: string) => Promise<boolean> {
  const followed = new Set<string>()
  return async (link) => {
    try {
      const target = await realpath(link)
      if (!target.startsWith(join(realRoot, sep))) throw new Error(`it links to ${target}, outside the project`)
      if (followed.has(target)) throw new Error(`it leads to ${target}, which is already read`)
      followed.add(target)
      return true
    } catch (error) {
      warnings.push(`${link}: skipped, because ${errorMessage(error)}`)
      return false
    }
  }
}

interface FileToLoad {
  readonly path: string
  /** Still with its extension. */
  readonly name: string
  /** The format of the folder that it is in. */
  readonly format: Format | undefined
  /** True in a folder that the caller named, which may hold our own rules whatever it is called. */
  readonly mayBeOurs?: boolean
  readonly isAlways?: boolean
}

async function loadFile(file: FileToLoad, loaded: Loaded): Promise<void> {
  const { path, mayBeOurs, isAlways } = file
  const say = (problem: string): string => `${path}: ${clip(problem)}`
  const warn = (problem: string): void => void loaded.warnings.push(say(problem))
  const byExtension = FORMATS.find(({ extension }) => extension?.test(path))
  let format = file.format ?? byExtension

  if (README.test(file.name) && (!format || !MARKDOWN.test(path))) {
    const text = await readText(path).catch(() => '')
    if (text.trimStart().startsWith('---')) warn('skipped, because a README is not a rule. Rename it')
    return
  }
  if (!isAlways && !MARKDOWN.test(path)) return warn('skipped, because its name does not end in .md or .mdc')
  try {
    const parsed = splitFrontMatter(await readText(path))
    if (mayBeOurs && !byExtension) format = formatByFields(parsed, format)
    const name = file.name
      .replace(format?.extension ?? MARKDOWN, '')
      .replace(MARKDOWN, '')
      .normalize()
    let rule: SteeringRule
    if (isAlways && parsed.content) rule = { name, content: parsed.content, always: true }
    else rule = format ? readOtherRule(parsed, name, format, warn) : readOwnRule(parsed, name)
    for (const glob of rule.paths ?? []) checkGlob(glob)
    checkIsNew(rule, loaded, format !== undefined)
    loaded.rules.set(path, rule)
  } catch (error) {
    if (format) warn(`skipped, because ${errorMessage(error)}`)
    else loaded.errors.push(say(errorMessage(error)))
  }
}

/** Returns `undefined` for our own format. */
function formatByFields({ blocks = [] }: RuleFile, byFolder: Format | undefined): Format | undefined {
  const has = (field: RegExp | undefined): boolean => blocks.some(({ text }) => field?.test(text))
  if (!has(OWN_FIELD)) return byFolder ?? FORMATS.find(({ ownField }) => has(ownField))
  const hasOthers = blocks.some(
    ({ field, text }) => field && !OWN_FIELD.test(text) && !/^(?:name|description)$/.test(field),
  )
  return hasOthers ? byFolder : undefined
}

/** Projects often keep a copy of each rule for every tool, and the model should read it once. */
function checkIsNew(rule: SteeringRule, { rules }: Loaded, skipsCopies: boolean): void {
  const triggerOf = ({ always, paths, onRequest, when }: SteeringRule): string => `${[always, paths, onRequest, !when]}`
  for (const [path, other] of rules) {
    if (other.name === rule.name) throw new Error(`its "name", "${rule.name}", is also that of ${path}`)
    const isCopy = skipsCopies && !rule.when && other.content === rule.content && triggerOf(other) === triggerOf(rule)
    if (isCopy) throw new Error(`it is a copy of ${path}`)
  }
}

function pathOf(folder: string | URL): string {
  return typeof folder === 'string' && !folder.startsWith('file://') ? resolve(folder) : fileURLToPath(folder)
}

function cannotRead(folder: string): (cause: unknown) => never {
  return (cause) => {
    throw new AgentError('INVALID_OPTION', `loadRules: cannot read the folder ${folder}: ${errorMessage(cause)}`, {
      cause,
    })
  }
}

function clip(problem: string): string {
  return problem.length > MAX_PROBLEM_CHARS ? `${problem.slice(0, MAX_PROBLEM_CHARS).toWellFormed()}…` : problem
}

function shortList(lines: readonly string[]): string {
  const more = lines.length - MAX_LISTED
  return [...lines.slice(0, MAX_LISTED), ...(more > 0 ? [`…and ${more} more.`] : [])].join('\n')
}
