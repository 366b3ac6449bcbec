import type { Source } from '../store/result-store'
import { cutPoint, cutPointFrom } from '../text'

/** What is read on each side of a page, to see whether a cut would split a character. */
const MARGIN = 4096

/** Up to `limit` characters from `offset`. Unless that is the whole text, a last line says where it lies. */
export async function page(source: Source, offset: number, limit: number, again: string): Promise<string> {
  const base = Math.max(0, offset - MARGIN)
  const text = await source.slice(base, offset + limit + MARGIN)
  const start = cutPoint(text, offset - base)
  let end = cutPoint(text, offset + limit - base)
  // A limit smaller than the next character still gives that character, so that paging always moves on.
  if (base + end <= offset) end = cutPointFrom(text, offset + 1 - base)

  const body = text.slice(start, end)
  if (body.length === source.length) return body
  const next = base + end < source.length ? `For more, ${again} offset ${base + end}.` : 'This is the end.'
  return `${body}\n[Characters ${base + start} to ${base + end} of ${source.length}. ${next}]`
}
