import { keyProblem } from '../arguments'

// A key such as `sessions/4f1c/0001.json` is its own path. Other keys are escaped so that no two share a file on any
// file system, even one that ignores case or Unicode form, or reserves names as Windows does. A file's name has a dot
// and a folder's has none, which lets `a` and `a/b` both be keys.

/** Ends the name of a file whose key has no dot. */
const NO_EXTENSION = '.~'

/** Ends a folder that holds the rest of a name that escaping made too long. */
const CONTINUED = '+'

const UNSAFE_IN_FOLDER = /[^a-z0-9_-]|^(?=(?:con|prn|aux|nul|com\d|lpt\d)$)./gu
const UNSAFE_IN_FILE = /[^a-z0-9_.-]|^\.|\.$|^(?=(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$))./gu

/** The file that holds `key`, relative to the store's folder. */
export function pathOf(key: string): string {
  const name = escapeName(key.slice(key.lastIndexOf('/') + 1), UNSAFE_IN_FILE)
  return folderOf(key) + (name.includes('.') ? name : name + NO_EXTENSION)
}

/** The folder that holds every key that starts with `prefix`: empty, or ending in `/`. */
export function folderOf(prefix: string): string {
  const names = prefix.split('/').slice(0, -1)
  return names.map((name) => `${escapeName(name, UNSAFE_IN_FOLDER)}/`).join('')
}

/** The key in the file at `path`, or `undefined` for a file that holds none, such as an unfinished write. */
export function keyAt(path: string): string | undefined {
  const key = unescapePath(path.endsWith(NO_EXTENSION) ? path.slice(0, -NO_EXTENSION.length) : path)
  return key !== undefined && !keyProblem(key) && pathOf(key) === path ? key : undefined
}

/** False if nothing in `folder` can start with `prefix`, given that it lies inside `folderOf(prefix)`. */
export function mayHold(folder: string, prefix: string): boolean {
  return folder.endsWith(CONTINUED) || unescapePath(folder)?.startsWith(prefix) === true
}

function escapeName(name: string, unsafe: RegExp): string {
  const escaped = name.replace(unsafe, (character) => Buffer.from(character).toString('hex').replace(/../g, '%$&'))
  return escaped.replace(/.{240}(?=.{10})/g, `$&${CONTINUED}/`)
}

function unescapePath(path: string): string | undefined {
  try {
    return decodeURIComponent(path.replaceAll(`${CONTINUED}/`, ''))
  } catch {
    return undefined
  }
}
