import { errorMessage, type ToolCallEvent } from '@org/agent-core'
import { quote } from '../argument-rule'
import { inside, realPaths } from '../path/real-paths'
import { forbidden, type Problem } from '../problem'
import type { Write } from './writes'

/** Resolving costs a system call for each name in a path. */
const MAX_CHARS = 10_000

/** Finds a write that leads out of `folders`, or to what decides what an allowed command runs: `scripts`, and `.git`. */
export async function problemWithWrites(
  writes: readonly Write[],
  folders: readonly string[],
  scripts: readonly string[],
  call: ToolCallEvent,
): Promise<Problem | undefined> {
  const redirects = new Map(writes.map(({ path, redirect }) => [path, `The redirect ${quote(redirect)}`]))
  const paths = [...redirects.keys()]
  if (paths.join('').length > MAX_CHARS) {
    return { fact: `The paths that the command writes have more than ${MAX_CHARS} characters.`, advice: 'Split it up.' }
  }

  let real: string[]
  try {
    real = await realPaths([...folders, ...scripts, ...paths], call)
  } catch (error) {
    return { fact: `A file that the command writes could not be resolved: ${errorMessage(error)}.` }
  }
  const realFolders = real.splice(0, folders.length)
  const realScripts = real.splice(0, scripts.length).map((path) => path.toLowerCase())
  for (const [index, redirect] of [...redirects.values()].entries()) {
    const path = real[index] as string
    const ways = realFolders.flatMap((folder) => inside(folder, path) ?? [])
    if (ways.length === 0) return forbidden(redirect, undefined, 'it writes outside the writable folders')
    if (realScripts.includes(path.toLowerCase()) || ways.every((way) => /(^|\/)\.git(\/|$)/i.test(way))) {
      return forbidden(redirect, undefined, 'that file can change what an allowed command runs')
    }
  }
  return undefined
}
