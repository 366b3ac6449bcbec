import type { ToolResultPart } from '@org/agent-core'
import { filesOf, sum, textOf } from './parts'

const MASK_START = '[Old result of '
const PREVIEW_CHARS = 60
const REF = /\boffload-[0-9a-f]{12}\b/g
const MAX_REFS = 20
const CLIP_NOTE = /\n\[(\d+) characters were removed here[^\]\n]{1,600}\]\n/g

/** What stands in for an old result: the tool, the size, the first words and any offloaded ref. */
export function maskNote(part: ToolResultPart): string {
  const text = textOf(part)
  const files = filesOf(part).map(({ mediaType }) => mediaType)
  const size = [`${text.length} characters`, ...files].join(', ')
  const preview = files.length > 0 ? '' : ` It began: ${JSON.stringify(text.slice(0, PREVIEW_CHARS).toWellFormed())}.`
  return `${MASK_START}${part.toolName} removed to save context: ${size}.${preview}${refsIn(text)}]`
}

export function isMasked(part: ToolResultPart): boolean {
  return part.output.type.endsWith('text') && textOf(part).startsWith(MASK_START)
}

/** Keeps `chars` characters of `text`, half from its start and half from its end, with a note between them. */
export function clip(text: string, chars: number): string {
  const half = Math.floor(chars / 2)
  const removed = text.length - 2 * half
  if (removed <= 0) return text
  const [start, end] = [text.slice(0, half), text.slice(half + removed)]
  // The margin catches a ref that the cut goes through.
  const middle = text.slice(Math.max(0, half - 20), half + removed + 20)
  const earlier = sum([...middle.matchAll(CLIP_NOTE)], ([note, count]) => Number(count) - note.length)
  const note = `[${removed + earlier} characters were removed here to fit the context window.${refsIn(middle)}]`
  return note.length < removed ? `${start}\n${note}\n${end}`.toWellFormed() : text
}

function refsIn(text: string): string {
  const refs = [...new Set(text.match(REF))].slice(0, MAX_REFS)
  return refs.length > 0 ? ` Stored as ${refs.join(', ')}.` : ''
}
