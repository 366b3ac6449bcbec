import { posix } from 'node:path'
import type { Folder, Survey } from './survey'

export interface Project {
  /** The working folder. Its path is `.` if the sandbox could not say where it is. */
  readonly here: Folder
  /** The repository's root, or `here` outside a repository. */
  readonly root: Folder
  /** From `here` up to `root`. */
  readonly folders: readonly Folder[]
}

/** In a worktree or a submodule `.git` is a file, and that is a root too. */
export const isRepository = ({ entries }: Folder): boolean => entries.some(({ name }) => name === '.git')

export async function findProject(survey: Survey, cwd: string): Promise<Project> {
  const here = await survey.folder(cwd)
  const folders = [here]
  let top = here
  while (!isRepository(top)) {
    const path = posix.dirname(top.path)
    // Outside a repository, the folders above belong to no project and may be anyone's.
    if (path === top.path) return { here, root: here, folders: [here] }
    // A folder may let us pass through it and not list it.
    top = await survey.folder(path).catch((): Folder => ({ path, entries: [] }))
    folders.push(top)
  }
  return { here, root: top, folders }
}
