import { readdir, readFile, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'

const MAX_FILE_BYTES = 256 * 1024

/** Hidden files, and editors' lock files and backups. */
const IGNORED = /^\.|^~\$|~$/

/** Notepad adds ".txt" to a name, and Windows then hides it. */
export const MARKDOWN = /(?:\.mdc|\.md|\.markdown)(?:\.txt)?$/i

/**
 * Paths from `root`, with forward slashes. A link that may be a folder is followed unless `mayFollow` refuses it. A loop
 * of links ends in the system's own error.
 */
export async function listFiles(
  root: string,
  mayFollow?: (link: string) => Promise<boolean>,
  folder = '',
): Promise<string[]> {
  const files: string[] = []
  for (const entry of await readdir(join(root, folder), { withFileTypes: true })) {
    if (IGNORED.test(entry.name)) continue
    const path = folder + entry.name
    const isLink = entry.isSymbolicLink() && !MARKDOWN.test(entry.name)
    if (isLink && mayFollow && !(await mayFollow(join(root, path)))) continue
    const target = isLink ? await stat(join(root, path)) : entry
    files.push(...(target.isDirectory() ? await listFiles(root, mayFollow, `${path}/`) : [path]))
  }
  return files
}

export function exists(path: string): Promise<boolean> {
  return stat(path).then(
    () => true,
    ({ code }) => code !== 'ENOENT' && code !== 'ENOTDIR',
  )
}

export async function readText(path: string): Promise<string> {
  const stats = await stat(path)
  if (!stats.isFile()) throw new Error('it is not a regular file')
  if (stats.size > MAX_FILE_BYTES) throw new Error(`it has ${stats.size} bytes, and the limit is ${MAX_FILE_BYTES}`)
  const text = legacyHookDecode(await readFile(path), 'utf-8')
  if (text.includes('\ufffd') || text.includes('\0')) {
    throw new Error('some of its bytes are not text. Save it as UTF-8')
  }
  return text
}
