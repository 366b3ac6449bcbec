import { type FileHandle, link, mkdir, open, rename, rm, stat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { AgentError } from '@org/agent-core'

const MAX_TRIES = 20
const DRAFT = /^\.[\da-f-]{36}\.tmp$/
const ABANDONED_AFTER_MS = 60_000

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return codes.includes((error as NodeJS.ErrnoException).code ?? '')
}

/** Writes a draft beside `path`, flushes it, and then gives it its name in one step. False if `ifAbsent` finds a file. */
export async function writeAtomically(path: string, bytes: Uint8Array, ifAbsent: boolean): Promise<boolean> {
  const draft = join(dirname(path), `.${crypto.randomUUID()}.tmp`)
  try {
    const file = await create(draft)
    try {
      await file.writeFile(bytes)
      await file.sync()
    } finally {
      await file.close()
    }
    if (!ifAbsent) await rename(draft, path)
    else if (!(await linkIfAbsent(draft, path))) return false
    await syncFolder(dirname(path))
    return true
  } finally {
    // A draft that stays behind is never read, so failing to remove it must not change the answer.
    await rm(draft, { force: true }).catch(() => {})
  }
}

/**
 * Removes `path` if it is the draft of a process that was killed. A draft has no key, so its content would otherwise
 * outlive the delete of every key around it. If its writer was only very slow, that write fails and nothing is damaged.
 */
export async function removeIfAbandoned(path: string): Promise<void> {
  if (!DRAFT.test(basename(path))) return
  if (Date.now() - (await stat(path)).mtimeMs > ABANDONED_AFTER_MS) await rm(path)
}

/** Opens a new file, making its folders. A delete in another process may remove one while it is still empty. */
async function create(path: string): Promise<FileHandle> {
  for (let tries = 1; ; tries++) {
    try {
      if (tries > 1) await makeFolders(dirname(path))
      return await open(path, 'wx')
    } catch (error) {
      if (!hasCode(error, 'ENOENT') || tries === MAX_TRIES) throw error
    }
  }
}

async function makeFolders(folder: string): Promise<void> {
  const first = await mkdir(folder, { recursive: true })
  if (first === undefined) return
  for (let made = folder; made.length >= first.length; made = dirname(made)) await syncFolder(dirname(made))
}

/** Unlike a rename, a link never replaces a file, and unlike an exclusive open it shows no half-written one. */
async function linkIfAbsent(draft: string, path: string): Promise<boolean> {
  try {
    await link(draft, path)
    return true
  } catch (cause) {
    if (hasCode(cause, 'EEXIST')) return false
    if (!hasCode(cause, 'EPERM', 'ENOTSUP', 'ENOSYS')) throw cause
    const message = 'its file system has no hard links, which a conditional write needs. Choose a folder on another one'
    throw new AgentError('STORAGE_UNSAFE', message, { cause })
  }
}

/** Makes a new name survive a power cut, where the system allows it: Windows and some network mounts do not. */
async function syncFolder(path: string): Promise<void> {
  let folder: FileHandle | undefined
  try {
    folder = await open(path, 'r')
    await folder.sync()
  } catch (error) {
    if (!hasCode(error, 'ENOENT', 'EISDIR', 'EPERM', 'EINVAL', 'ENOTSUP')) throw error
  } finally {
    await folder?.close()
  }
}
