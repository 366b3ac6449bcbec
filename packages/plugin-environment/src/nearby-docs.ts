import { posix } from 'node:path'
import { instructionsIn } from './agents-files'
import { type IgnoreRules, isIgnored, projectRules, rulesWithin } from './ignore-rules'
import type { Project } from './project'
import { type Entry, entryNamed, type Folder, type Survey } from './survey'

export interface NearbyDocs {
  /** Relative to the working folder, and sorted. */
  readonly paths: readonly string[]
  /** False if a bound was reached, so that there may be more. */
  readonly complete: boolean
}

const DEPTH = 2
const MAX_FOLDERS_PER_LEVEL = 200
const MAX_PATHS = 100
/** Each listing may be a connection, and sshd by default starts refusing at ten that have yet to log in. */
const LISTINGS_AT_ONCE = 6

/** Folders that hold others' code, whether or not git ignores them. */
const DEPENDENCIES = new Set([
  ...['node_modules', 'bower_components', 'jspm_packages', 'vendor', 'Pods', 'Carthage'],
  ...['venv', 'site-packages', '__pycache__', '__pypackages__'],
])
/** The other hidden folders hold tools' state and caches. */
const HIDDEN_AND_SEARCHED = new Set(['.github'])

interface Visited {
  readonly folder: Folder
  readonly rules: IgnoreRules
}

interface Candidate {
  readonly path: string
  readonly rules: IgnoreRules
  /** Its place among its siblings. */
  readonly rank: number
  readonly isDir: boolean | undefined
}

/** Finds the instructions and `README.md` files down to two folders below the working one. None is read. */
export async function findNearbyDocs(survey: Survey, project: Project): Promise<NearbyDocs> {
  const start: Visited = { folder: project.here, rules: await projectRules(survey, project) }
  const below: Visited[] = []
  let level = [start]
  let complete = true
  for (let depth = 0; depth < DEPTH; depth++) {
    // Parents take turns, so that one huge folder cannot crowd out the rest.
    const candidates = level.flatMap(subfolders).sort((a, b) => a.rank - b.rank)
    complete &&= candidates.length <= MAX_FOLDERS_PER_LEVEL
    level = await visitAll(survey, candidates.slice(0, MAX_FOLDERS_PER_LEVEL))
    below.push(...level)
  }
  if (survey.expired) survey.warn('The search for AGENTS.md and README.md files ran out of time (timeoutMs).')

  // If there are too many, instructions come before descriptions, and near ones before far ones.
  const paths = [
    ...pathsOf(instructionsIn, below),
    ...pathsOf((folder) => entryNamed(folder, 'README.md'), [start, ...below]),
  ]
  return {
    paths: paths
      .slice(0, MAX_PATHS)
      .map((path) => posix.relative(project.here.path, path))
      .sort(),
    complete: complete && paths.length <= MAX_PATHS && !survey.expired,
  }
}

/** The first subfolders worth a visit, by name: one more than a level takes, which shows that there were too many. */
function subfolders({ folder, rules }: Visited): Candidate[] {
  const found: Candidate[] = []
  for (const { name, isDir, isLink } of folder.entries.toSorted((a, b) => (a.name < b.name ? -1 : 1))) {
    if (isDir === false || isLink || DEPENDENCIES.has(name)) continue
    if (name.startsWith('.') && !HIDDEN_AND_SEARCHED.has(name)) continue
    const path = posix.join(folder.path, name)
    if (!isIgnored(rules, path, true)) found.push({ path, rules, rank: found.length, isDir })
    if (found.length > MAX_FOLDERS_PER_LEVEL) break
  }
  return found
}

async function visitAll(survey: Survey, candidates: readonly Candidate[]): Promise<Visited[]> {
  const visited: (Visited | undefined)[] = []
  const queue = candidates.entries()
  const work = async (): Promise<void> => {
    for (const [index, candidate] of queue) visited[index] = await visit(survey, candidate)
  }
  await Promise.all(Array.from({ length: LISTINGS_AT_ONCE }, work))
  return visited.filter((each) => each !== undefined)
}

async function visit(survey: Survey, { path, rules, isDir }: Candidate): Promise<Visited | undefined> {
  const listing = survey.folder(path).catch((error: unknown) => {
    // A sandbox need not say what is a folder, and then a failure only means that this is none.
    if (isDir && !survey.expired) throw error
    return undefined
  })
  const folder = await survey.orLeaveOut(`the files in ${path}`, listing)
  return folder && { folder, rules: await rulesWithin(survey, folder, rules) }
}

function pathsOf(find: (folder: Folder) => Entry | undefined, places: readonly Visited[]): string[] {
  return places.flatMap(({ folder, rules }) => {
    const entry = find(folder)
    if (!entry || entry.isDir) return []
    const path = posix.join(folder.path, entry.name)
    return isIgnored(rules, path, false) ? [] : path
  })
}
