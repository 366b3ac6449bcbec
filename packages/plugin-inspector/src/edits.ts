import type { Edit, Part, RecordedRequest } from './recording'

/**
 * Describes a request by what it takes from the one before. Both start with the same `kept` parts, and `previous` and
 * `next` are what follows those. Requests mostly grow at the end and lose parts anywhere, so one pass that never looks
 * back finds what they share.
 */
export function editsBetween(
  kept: number,
  previous: readonly Part[],
  next: readonly Part[],
): Pick<RecordedRequest, 'edits' | 'added' | 'dropped'> {
  const places = new Map(previous.map((part, index) => [part, index]))
  const edits: Edit[] = kept > 0 ? [[0, kept]] : []
  const added: Part[] = []
  const dropped: Part[] = []
  let at = 0
  for (const part of next) {
    const found = places.get(part) ?? -1
    if (found < at) {
      edits.push(part)
      added.push(part)
      continue
    }
    const last = edits.at(-1)
    if (found === at && Array.isArray(last)) last[1]++
    else edits.push([kept + found, 1])
    while (at < found) dropped.push(previous[at++] as Part)
    at++
  }
  return { edits, added, dropped: dropped.concat(previous.slice(at)) }
}

/** Changes `parts` into the next request. The start that they share is not copied. */
export function applyEdits(parts: Part[], edits: readonly Edit[]): void {
  const [first] = edits
  const kept = Array.isArray(first) && first[0] === 0 ? first[1] : 0
  const rest = edits
    .slice(kept > 0 ? 1 : 0)
    .flatMap((edit) => (Array.isArray(edit) ? parts.slice(edit[0], edit[0] + edit[1]) : edit))
  parts.length = kept
  for (const part of rest) parts.push(part)
}
