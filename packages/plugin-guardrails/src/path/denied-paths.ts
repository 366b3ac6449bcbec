import { AgentError } from '@org/agent-core'
import picomatch from 'picomatch'
import { globMatcher } from './glob'
import { inside } from './real-paths'

/** One entry of `deny`. */
export interface DeniedPaths {
  readonly glob: string
  /** The entry's leading names that hold no wildcard, from the root. They may be links. */
  readonly base: string
  /** True if the entry names `path` or a folder above it. `realBase` is where `base` leads. */
  covers(path: string, root: string, realBase: string): boolean
}

export function toDeniedPaths(glob: string): DeniedPaths {
  if (/^[!~]/.test(glob)) {
    throw new AgentError('INVALID_OPTION', `pathRule: a glob in "deny" cannot start with ! or ~, as "${glob}" does.`)
  }
  const trimmed = glob.normalize().replace(/(?<=.)\/+$/, '')
  const fromRoot = trimmed.replace(/^\.?\//, '') || '**'
  const { base, glob: rest } = picomatch.scan(fromRoot, { unescape: true })
  const inRoot = matcher(trimmed.includes('/') ? fromRoot : `**/${fromRoot}`)
  const inBase = matcher(rest || '**')
  return {
    glob,
    base,
    covers: (path, root, realBase) =>
      inRoot(inside(root, path)) ||
      (trimmed.startsWith('/') && inRoot(path.slice(1))) ||
      (base !== '' && (path === realBase ? rest === '' || rest === '**' : inBase(inside(realBase, path)))),
  }
}

function matcher(glob: string): (path: string | undefined) => boolean {
  // Folders such as `[id]` and `(admin)` are common, so the entry also names what is spelt exactly like it.
  const matches = globMatcher(glob)
  const literal = `${glob.replace(/^\*\*\//, '').toLowerCase()}/`
  return (path) => {
    if (!path) return false
    // Unicode form is ignored, as the file systems of macOS ignore it.
    const normal = path.normalize()
    return matches(normal.split('/')) || `${normal.toLowerCase()}/`.startsWith(literal)
  }
}
