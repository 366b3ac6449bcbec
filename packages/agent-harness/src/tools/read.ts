import { type Sandbox, type Tool, tool } from '@org/agent'
import { z } from 'zod'
import { safeCut } from './cut'
import { imageResult } from './image'
import { decode, pathArg, withLf } from './text-file'
import { sandboxFinder, type ToolOptions } from './tool-options'

const MAX_LINES = 2000
const MAX_CHARS = 30_000

interface Range {
  readonly offset?: number | undefined
  readonly limit?: number | undefined
  readonly column?: number | undefined
}

/** The tool `read`, which pages through a text file, shows an image or lists a folder. */
export function readTool(options: ToolOptions = {}): Tool {
  const sandboxOf = sandboxFinder('readTool', options)
  return tool({
    name: 'read',
    description:
      `Reads a text file, shows an image, or lists a folder. A page has up to ${MAX_LINES} lines or ${MAX_CHARS} characters, and ` +
      'says how to get the next. Each line starts with its number and a tab, which are not part of the file.',
    inputSchema: z.strictObject({
      path: pathArg,
      offset: z.int().min(1).optional().describe('The first line, counting from 1.'),
      limit: z.int().min(1).optional().describe('How many lines.'),
      column: z.int().min(1).optional().describe('Where to start in the first line, if it is too long for one page.'),
    }),
    async callback({ path, ...range }, context) {
      const found = await contentAt(sandboxOf(context), path)
      const image = typeof found !== 'string' && imageResult(path, found)
      if (image) return image
      const shown = page(typeof found === 'string' ? found : withLf(decode(path, found)), range)
      return shown.includes('\uFFFD') ? `${shown}\n["\uFFFD" stands for bytes that are not valid text.]` : shown
    },
  })
}

/** A file's bytes, or a folder's listing. */
async function contentAt(sandbox: Sandbox, path: string): Promise<Uint8Array | string> {
  try {
    return await sandbox.readFile(path)
  } catch (error) {
    // The contract has no way to ask what a path is, other than to try it.
    const entries = await sandbox.listFiles(path).catch(() => Promise.reject(error))
    return entries
      .map(({ name, isDir }) => (name.includes('\n') ? JSON.stringify(name) : name) + (isDir ? '/' : ''))
      .join('\n')
  }
}

function page(text: string, { offset = 1, limit = MAX_LINES, column = 1 }: Range): string {
  if (text === '') return '[empty]'
  const { lines, total } = linesOf(text, offset, Math.min(limit, MAX_LINES))
  const [first, ...others] = lines
  if (first === undefined) throw new Error(`There is no line ${offset}. The last is line ${total}.`)
  if (column > first.length + 1) throw new Error(`Line ${offset} has only ${first.length} characters.`)

  const from = safeCut(first, column - 1)
  if (first.length - from > MAX_CHARS) {
    const to = safeCut(first, from + MAX_CHARS)
    const note = `[Line ${offset} of ${total} has ${first.length} characters. Go on with offset ${offset}, column ${to + 1}.]`
    return `${offset}\t${first.slice(from, to)}\n${note}`
  }

  let shown = `${offset}\t${first.slice(from)}`
  let next = offset + 1
  for (const line of others) {
    if (shown.length + line.length > MAX_CHARS) break
    shown += `\n${next++}\t${line}`
  }
  return next > total ? shown : `${shown}\n[Lines ${offset} to ${next - 1} of ${total}. Go on with offset ${next}.]`
}

/** Counts every line, and keeps only those that were asked for. */
function linesOf(text: string, offset: number, limit: number): { lines: string[]; total: number } {
  const lines: string[] = []
  let total = 0
  for (let start = 0; start < text.length; ) {
    const newline = text.indexOf('\n', start)
    const end = newline === -1 ? text.length : newline
    if (++total >= offset && lines.length < limit) lines.push(text.slice(start, end))
    start = end + 1
  }
  return { lines, total }
}
