import { type Tool, tool } from '@org/agent'
import { z } from 'zod'
import { replaceKeepingEnds } from './line-ends'
import { decode, encodeLike, pathArg, withLf } from './text-file'
import { sandboxFinder, type ToolOptions } from './tool-options'

const MAX_LINES_NAMED = 10

const wholeText = z.string().refine((text) => text.isWellFormed(), 'must not hold half of a character')

/** The tool `edit`, which replaces a passage of a text file. */
export function editTool(options: ToolOptions = {}): Tool {
  const sandboxOf = sandboxFinder('editTool', options)
  return tool({
    name: 'edit',
    description: 'Replaces one passage of a text file. The rest of the file, its encoding and its line ends are kept.',
    inputSchema: z.strictObject({
      path: pathArg,
      oldText: wholeText.min(1).describe('The exact text, with its indentation and without line numbers.'),
      newText: wholeText,
      replaceAll: z.boolean().optional().describe('Replace every match. Without it, oldText must occur exactly once.'),
    }),
    sequential: true,
    async callback({ path, oldText, newText, replaceAll = false }, context) {
      const sandbox = sandboxOf(context)
      const bytes = await sandbox.readFile(path)
      const text = decode(path, bytes)
      if (!encodeLike(bytes, text).equals(bytes)) {
        throw new Error(`${path} is not valid UTF-8 or UTF-16, so an edit would damage it. Convert it first.`)
      }

      // The model sees LF line ends, whatever the file has.
      const seen = withLf(text)
      const wanted = withLf(oldText, text)
      const replacement = withLf(newText, text)
      if (wanted === replacement) throw new Error('oldText and newText are the same, so nothing would change.')
      const starts = matches(seen, wanted, replaceAll)
      if (starts.length === 0) throw new Error(notFound(path, seen, wanted))
      if (starts.length > 1 && !replaceAll) {
        const remedy = 'Add the text around the one you mean, or set replaceAll.'
        throw new Error(`oldText occurs more than once in ${path}, at ${linesAt(seen, starts)}. ${remedy}`)
      }

      const edited = replaceKeepingEnds(text, starts, wanted, replacement)
      context.cancelSignal.throwIfAborted()
      await sandbox.writeFile(path, encodeLike(bytes, edited))
      return `Replaced ${starts.length} ${starts.length === 1 ? 'match' : 'matches'} in ${path}, at ${linesAt(seen, starts)}.`
    },
  })
}

/** Where `wanted` starts. When one match is meant, overlapping ones count, because each could be that one. */
function matches(text: string, wanted: string, all: boolean): number[] {
  const starts: number[] = []
  for (let at = text.indexOf(wanted); at !== -1; at = text.indexOf(wanted, at + (all ? wanted.length : 1))) {
    if (starts.push(at) > MAX_LINES_NAMED && !all) break
  }
  return starts
}

function notFound(path: string, text: string, wanted: string): string {
  const squeeze = (passage: string): string => passage.replace(/\s+/g, '')
  const hint = squeeze(text).includes(squeeze(wanted)) ? ' It is there with other spaces, tabs or line breaks.' : ''
  return `oldText was not found in ${path}.${hint} Read the file, and copy the text exactly.`
}

function linesAt(text: string, starts: readonly number[]): string {
  const lines = new Set<number>()
  let line = 1
  let newline = text.indexOf('\n')
  for (const start of starts.slice(0, MAX_LINES_NAMED)) {
    for (; newline !== -1 && newline < start; line++) newline = text.indexOf('\n', newline + 1)
    lines.add(line)
  }
  const more = starts.length > MAX_LINES_NAMED ? ' and on' : ''
  return `${lines.size === 1 ? 'line' : 'lines'} ${[...lines].join(', ')}${more}`
}
