import { errorMessage, type FileEntry, type Sandbox } from '@org/agent-core'
import { readSkillFile, type SkillFile } from './skill-file'

/** Where a skill is, as paths in the sandbox. */
export interface SkillPlace {
  readonly folder: string
  readonly file: string
}

export type Skill = SkillPlace & Pick<SkillFile, 'name' | 'description'>

export interface Catalog {
  readonly skills: ReadonlyMap<string, Skill>
  readonly problems: readonly string[]
}

/** How far below a directory a skill's folder may be. It also ends a loop of links. */
const MAX_DEPTH = 4
const MAX_FOLDERS = 2000
const MAX_LISTED_FILES = 200

const isSkillFile = ({ name, isDir }: FileEntry): boolean => !isDir && name.toLowerCase() === 'skill.md'
/** `isLink` is an extra that our own sandboxes return. */
const isLink = (entry: FileEntry): boolean => 'isLink' in entry && entry.isLink === true
const isClutter = ({ name }: FileEntry): boolean => /^(\..*|node_modules|__pycache__|__MACOSX)$/.test(name)

export async function readSkill(sandbox: Sandbox, { folder, file }: SkillPlace): Promise<SkillFile> {
  // A sandbox cannot say where a link leads, and a cloned repository chooses its links.
  if ((await sandbox.listFiles(folder)).some((entry) => isSkillFile(entry) && isLink(entry))) {
    throw new Error("it is a link, which may lead outside its folder. Link the skill's whole folder instead")
  }
  return readSkillFile(await sandbox.readFile(file), folder.split(/[/\\]/).at(-1) ?? folder)
}

/** Finds the skills under `dirs`, where the first of a name wins. It never rejects: what fails is in `problems`. */
export async function findSkills(sandbox: Sandbox, dirs: readonly string[], mayBeMissing: boolean): Promise<Catalog> {
  const skills = new Map<string, Skill>()
  const owners = new Map<string, string>()
  const problems: string[] = []
  for (const dir of new Set(dirs.map((each) => each.replace(/(?<=.)\/$/, '')))) {
    for await (const place of skillFolders(sandbox, dir, mayBeMissing, problems)) {
      try {
        const { name, description, isManual } = await readSkill(sandbox, place)
        if (owners.has(name)) throw new Error(`${owners.get(name)} already has the name "${name}"`)
        owners.set(name, place.file)
        if (!isManual) skills.set(name, { ...place, name, description })
      } catch (error) {
        problems.push(`skipped ${place.file}: ${errorMessage(error)}`)
      }
    }
  }
  return { skills, problems }
}

/** Follows links to folders, because installers of skills make them. */
async function* skillFolders(
  sandbox: Sandbox,
  dir: string,
  mayBeMissing: boolean,
  problems: string[],
): AsyncGenerator<SkillPlace> {
  const queue = [{ folder: dir, depth: 0 }]
  for (const [index, { folder, depth }] of queue.entries()) {
    if (index === MAX_FOLDERS) return void problems.push(`stopped searching ${dir} after ${MAX_FOLDERS} folders`)
    const entries = await list(sandbox, folder).catch((error) => {
      const isMissing = error?.code === 'FILE_NOT_FOUND' || error?.code === 'ENOENT'
      if (!(isMissing && mayBeMissing)) problems.push(`skipped ${folder}: ${errorMessage(error)}`)
      return []
    })
    const file = entries.find(isSkillFile)
    const below = entries.filter(({ isDir }) => isDir)
    const misnamed = entries.find(({ name }) => /^skills?\.(md|txt|markdown)/i.test(name))
    if (file) yield { folder, file: `${folder}/${file.name}` }
    else if (misnamed && below.length === 0) problems.push(`skipped ${folder}/${misnamed.name}: name it SKILL.md`)
    else if (depth < MAX_DEPTH)
      queue.push(...below.map(({ name }) => ({ folder: `${folder}/${name}`, depth: depth + 1 })))
    else if (below.length > 0) problems.push(`did not search below ${folder}, which is ${MAX_DEPTH} folders deep`)
  }
}

/** The paths in a skill's folder, nearest first. A link to a folder is named and not entered: it may lead outside. */
export async function listSkillFiles(sandbox: Sandbox, folder: string): Promise<string[]> {
  const paths: string[] = []
  const queue = ['']
  for (const prefix of queue) {
    const entries = await list(sandbox, `${folder}/${prefix}`).catch(() => undefined)
    if (!entries) paths.push(`${prefix} (could not be listed)`)
    for (const entry of entries ?? []) {
      if (!prefix && isSkillFile(entry)) continue
      if (paths.length >= MAX_LISTED_FILES || queue.length >= MAX_FOLDERS) return [...paths, '(and more)']
      const path = `${prefix}${entry.name}${entry.isDir ? '/' : ''}`
      if (entry.isDir && !isLink(entry)) queue.push(path)
      else paths.push(isLink(entry) ? `${path} (a link)` : path)
    }
  }
  return paths
}

/** Sorted, so that the instructions are the same in every process and stay cached. */
async function list(sandbox: Sandbox, folder: string): Promise<FileEntry[]> {
  const entries = await sandbox.listFiles(folder)
  return entries.filter((entry) => !isClutter(entry)).sort((a, b) => (a.name < b.name ? -1 : 1))
}
