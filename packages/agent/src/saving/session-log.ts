import type { Edit, LogRecord } from './change'
import { damaged } from './format'
import type { SavedState } from './saved-state'
import type { Sealed, SessionFolder } from './session-folder'
import { fromVersion1 } from './version-1'

/** More than the records between two checkpoints, so that a load reads those in one round. */
const READS_AT_ONCE = 32
/** A `Storage` lists only by prefix. A record's name without its last two digits matches this many records. */
const BLOCK = 100

export function recordName(seq: number): string {
  return `${String(seq).padStart(10, '0')}.json`
}

/** The number of the newest record, or `seq` if there is none after record `seq`. */
export async function findNewest(folder: SessionFolder, seq: number): Promise<number> {
  // With no checkpoint the log is short or from version 1. Listing it whole also notices a large gap.
  if (seq === 0) return newestIn(await folder.list('0'), 0)
  const blockOf = (first: number): Promise<string[]> => folder.list(recordName(first).slice(0, 8))
  let newest = seq
  for (let from = -1; newest > from; ) {
    from = newest
    const blocks = new Set([from + 1, from + READS_AT_ONCE].map((next) => next - (next % BLOCK)))
    newest = newestIn((await Promise.all(Array.from(blocks, blockOf))).flat(), from)
    if (newest % BLOCK < BLOCK - 1) break
  }
  return newest
}

function newestIn(names: readonly string[], atLeast: number): number {
  return names.reduce((newest, name) => Math.max(newest, Number(/^(\d{10})\.json$/.exec(name)?.[1] ?? 0)), atLeast)
}

/** Applies the records after `state`'s own, up to number `last`, as they are read. Resolves to their size in bytes. */
export async function applyRecords(
  folder: SessionFolder,
  state: SavedState,
  last: number,
  beforeEdit?: (edit: Edit, seq: number) => void,
): Promise<number> {
  let bytes = 0
  while (state.last.seq < last) {
    const first = state.last.seq + 1
    const length = Math.min(READS_AT_ONCE, last - first + 1)
    for (const record of await Promise.all(Array.from({ length }, (_, index) => readRecord(folder, first + index)))) {
      const { entry, version } = record
      state.apply(
        version === 1 ? fromVersion1(entry, state) : entry,
        beforeEdit && ((edit) => beforeEdit(edit, entry.seq)),
      )
      bytes += record.bytes
    }
  }
  return bytes
}

async function readRecord(folder: SessionFolder, seq: number): Promise<Sealed<LogRecord>> {
  const name = recordName(seq)
  const record = await folder.read<LogRecord>(name)
  if (record?.entry.seq === seq) return record
  throw damaged(
    await folder.describe(name),
    record ? 'it belongs in another place' : 'it is missing, and later records exist',
  )
}
