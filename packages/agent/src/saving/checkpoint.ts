import type { AgentError } from '@org/agent-core'
import type { Note, SavedMessage } from './change'
import { SavedState, type Summary } from './saved-state'
import type { SessionFolder } from './session-folder'

const HEAD = 'checkpoint.json'
/** A checkpoint is due after this many records. It waits while a reply is open, since tool arguments may be large. */
const DUE_AFTER = 16
/** After this many records, a checkpoint is written even while a reply is open. */
const OVERDUE_AFTER = 24
const MAX_SEGMENTS = 20
/** Below this size a load is cheap, so a history that has shrunk does not need an early checkpoint. */
const SMALL_BYTES = 32_000

/**
 * A range of the current messages and notes, stored under `name`. It is written once, and later checkpoints share it.
 */
interface Segment {
  readonly name: string
  /** The index at which the segment ends in the messages. `notes` is the same for the notes. */
  readonly messages: number
  readonly notes: number
  readonly bytes: number
  /** How often its content has been merged. */
  readonly level: number
}

export interface Head extends Summary {
  readonly segments: readonly Segment[]
}

interface SegmentData {
  readonly messages: readonly SavedMessage[]
  readonly notes: readonly Note[]
}

/**
 * Saves a copy of the current state, so that a load need not replay the whole log. A checkpoint is one head file and
 * the segments that it lists. It is only a shortcut: the log stays complete, so a checkpoint that is half written, out
 * of date or damaged costs time and nothing else.
 */
export class Checkpoints {
  readonly #folder: SessionFolder
  #seq = 0
  /** The newest checkpoint's segments that no mask, compaction or rewind has made invalid. */
  #segments: readonly Segment[] = []
  /** How many bytes a load would read now. */
  #loadBytes = 0

  constructor(folder: SessionFolder) {
    this.#folder = folder
  }

  /** The newest checkpoint, without its messages. */
  async readHead(): Promise<Head | undefined> {
    return (await this.#folder.read<Head>(HEAD).catch(unlessDamaged))?.entry
  }

  /** The state that `head` holds. With no head, or a damaged segment, that is the state before the first record. */
  async open(head: Head | undefined): Promise<SavedState> {
    const read = await Promise.all(
      (head?.segments ?? []).map(({ name }) => this.#folder.read<SegmentData>(name).catch(unlessDamaged)),
    )
    const usable = read.includes(undefined) ? undefined : head
    this.adopt(usable)
    if (!usable) return new SavedState()
    const parts = read.map((segment) => segment?.entry as SegmentData)
    return SavedState.restore(
      usable,
      parts.flatMap(({ messages }) => messages),
      parts.flatMap(({ notes }) => notes),
    )
  }

  /** Builds on `head` from now on. */
  adopt(head: Head | undefined): void {
    this.#seq = head?.seq ?? 0
    this.#segments = head?.segments ?? []
    this.#loadBytes = bytesOf(this.#segments)
  }

  /** Counts records that were read or written since the checkpoint. */
  addRecords(bytes: number): void {
    this.#loadBytes += bytes
  }

  /** Writes a checkpoint of `state` if one is due. */
  async update(state: SavedState): Promise<void> {
    const untouched = state.takeUntouched()
    this.#segments = this.#segments.filter(
      ({ messages, notes }) => messages <= untouched.messages && notes <= untouched.notes,
    )
    const age = state.last.seq - this.#seq
    const hasShrunk =
      untouched.messages < Infinity &&
      this.#loadBytes > SMALL_BYTES &&
      this.#loadBytes > 2 * JSON.stringify(state.messages).length
    if (hasShrunk || age >= (state.reply ? OVERDUE_AFTER : DUE_AFTER)) await this.#write(state)
  }

  async #write(state: SavedState): Promise<void> {
    const folder = this.#folder
    const { summary } = state
    const { kept, level } = planMerge(this.#segments)
    const from = kept.at(-1)
    const data: SegmentData = { messages: state.messages.slice(from?.messages), notes: state.notes.slice(from?.notes) }
    const name = `checkpoints/${summary.seq}.json`
    const text = await folder.seal(data)
    const segment = { name, messages: state.messages.length, notes: state.notes.length, bytes: text.length, level }
    const head: Head = { ...summary, segments: [...kept, segment] }
    // Only the writer of a record makes its checkpoint, so the name is never shared.
    await folder.write(name, text)
    await folder.write(HEAD, await folder.seal(head))
    this.adopt(head)
  }
}

/**
 * A checkpoint usually adds one segment, with only the new messages. When there are too many segments, the newest ones
 * that share a level are merged into the new segment, which gets the next level. With 20 segments, a message is then
 * copied at most 3 times in 28,000 records, and at most 4 times in 170,000.
 */
function planMerge(segments: readonly Segment[]): { readonly kept: readonly Segment[]; readonly level: number } {
  const last = segments.at(-1)
  if (!last || segments.length < MAX_SEGMENTS) return { kept: segments, level: 0 }
  return {
    kept: segments.slice(0, segments.findLastIndex(({ level }) => level !== last.level) + 1),
    level: last.level + 1,
  }
}

function bytesOf(segments: readonly Segment[]): number {
  return segments.reduce((sum, { bytes }) => sum + bytes, 0)
}

function unlessDamaged(error: AgentError): undefined {
  if (error.code !== 'RECORD_DAMAGED') throw error
}
