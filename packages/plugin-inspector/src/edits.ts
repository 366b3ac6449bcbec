import type { Edit, RecordedRequest, StoredPart } from './recording'

/**
 * Describes `next` by what it takes from `previous`. Requests mostly grow at the end and lose parts anywhere, so one
 * pass that never looks back finds what they share. Parts from the id `firstNew` on are known to be new.
 */
export function editsBetween(
  previous: readonly StoredPart[],
  next: readonly StoredPart[],
  firstNew: number,
): Omit<RecordedRequest, 'chars'> {
  const edits: Edit[] = []
  const added: StoredPart[] = []
  const dropped: StoredPart[] = []
  let at = 0
  for (const part of next) {
    const found = previous[at] === part ? at : part.id < firstNew ? previous.indexOf(part, at) : -1
    if (found < 0) {
      edits.push(part.id)
      added.push(part)
      continue
    }
    const last = edits.at(-1)
    if (found === at && Array.isArray(last)) last[1]++
    else edits.push([found, 1])
    while (at < found) dropped.push(previous[at++] as StoredPart)
    at++
  }
  return { edits, added, dropped: dropped.concat(previous.slice(at)) }
}
