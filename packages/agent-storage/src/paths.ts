import { keyProblem } from './arguments'

// Where a key is kept, in a folder and in a bucket alike. A key such as `sessions/4f1c/0001.json` is its own path.
// Others are escaped so that no two share a place, even where case or Unicode form is ignored, a backslash is a
// separator or names are reserved. A file's name has a dot and a folder's has none, which lets `a` and `a/b` both be
// keys on disks and on the S3 servers that keep objects in folders.

/** Ends the name of a file whose key has no dot. */
const NO_EXTENSION = '.~'

/** Ends a folder that holds the rest of a name that escaping made too long. */
const CONTINUED = '+'

// The last alternative of each matches the final letter of a name that Windows keeps for a device.
const UNSAFE_IN_FOLDER = /[^a-z0-9_-]|.(?<=^(?:con|prn|aux|nul|com\d|lpt\d))$/gu
const UNSAFE_IN_FILE = /[^a-z0-9_.-]|^\.|\.$|.(?<=^(?:con|prn|aux|nul|com\d|lpt\d))(?=\.|$)/gu
const DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)$/

/** The file that holds `key`, relative to the store's root. */
export function pathOf(key: string): string {
  const name = escapeName(key.slice(key.lastIndexOf('/') + 1), UNSAFE_IN_FILE)
  return folderOf(key) + (name.includes('.') ? name : name + NO_EXTENSION)
}

/** Empty, or ending in `/`. */
function folderOf(prefix: string): string {
  const names = prefix.split('/').slice(0, -1)
  return names.map((name) => `${escapeName(name, UNSAFE_IN_FOLDER)}/`).join('')
}

/** What the path of every key that starts with `prefix` starts with. */
export function startOf(prefix: string): string {
  const plain = /^[a-z0-9_-]{0,200}/.exec(prefix.slice(prefix.lastIndexOf('/') + 1))?.[0] ?? ''
  // The last letter of a device's name is escaped in `con.txt`, but not in `cone`.
  return folderOf(prefix) + (DEVICE.test(plain) ? plain.slice(0, -1) : plain)
}

/** The key in the file at `path`, or `undefined` for a file that holds none, such as an unfinished write. */
export function keyAt(path: string): string | undefined {
  const key = unescapePath(path.endsWith(NO_EXTENSION) ? path.slice(0, -NO_EXTENSION.length) : path)
  return key !== undefined && !keyProblem(key) && pathOf(key) === path ? key : undefined
}

function escapeName(name: string, unsafe: RegExp): string {
  const percent = (character: string): string =>
    Array.from(new TextEncoder().encode(character), (byte) => `%${byte.toString(16)}`).join('')
  return name.replace(unsafe, percent).replace(/.{240}(?=.{10})/g, `$&${CONTINUED}/`)
}

function unescapePath(path: string): string | undefined {
  try {
    return decodeURIComponent(path.replaceAll(`${CONTINUED}/`, ''))
  } catch {
    return undefined
  }
}
