import { applyEdits } from './edits'
import { type Entry, isFailure, type NoteEntry, type Recording, type Stretch } from './recording'

export const DEFAULT_MAX_TURNS = 2000

/** The size that a recording may have for each turn that it may hold. This bounds huge texts and floods of events. */
const CHARS_PER_TURN = 25_000

/** What an entry counts as, besides its texts. */
const CHARS_PER_ENTRY = 2500

export interface OfInvocation {
  readonly invocationId?: string | undefined
}

export type Note = Omit<NoteEntry, 'id' | 'at' | 'stretch'>

/** Holds a recording's entries, files each under its invocation, and drops the oldest to stay within bounds. */
export class Journal {
  readonly recording: Recording = {
    startedAt: new Date(),
    entries: [],
    base: [],
    dropped: { turns: 0, calls: 0, notes: 0, failures: 0 },
  }

  readonly maxTurns: number
  readonly #origin: number
  readonly #sizes = new Map<Entry, number>()
  /** The newest stretch of each invocation, and its newest entry. A framework may run two invocations at once. */
  readonly #invocations = new Map<string, { readonly stretch: Stretch; last?: Entry }>()
  #newest: Stretch
  #invocationCount = 0
  #noteCount = 0
  #turns = 0
  #size = 0

  /** A subagent's journal shares its `parent`'s clock. */
  constructor(maxTurns: number, parent?: Journal) {
    this.maxTurns = maxTurns
    this.#origin = parent ? parent.#origin : performance.now()
    this.#newest = { invocationId: '', number: 0, resumed: false, at: this.now() }
  }

  /** Roughly the characters that the recording holds. */
  get size(): number {
    return this.#size
  }

  now(): number {
    return performance.now() - this.#origin
  }

  startStretch(invocationId: string, resumed: boolean): void {
    const earlier = this.#invocations.get(invocationId)?.stretch
    const number = earlier?.number ?? ++this.#invocationCount
    this.#newest = { invocationId, number, resumed, at: this.now(), userMessage: earlier?.userMessage }
    this.#invocations.set(invocationId, { stretch: this.#newest })
  }

  stretchOf({ invocationId = '' }: OfInvocation): Stretch {
    return this.#invocations.get(invocationId)?.stretch ?? this.#newest
  }

  /** The newest entry of an invocation's current stretch. */
  lastOf({ invocationId = '' }: OfInvocation): Entry | undefined {
    return this.#invocations.get(invocationId)?.last
  }

  has(entry: Entry): boolean {
    return this.#sizes.has(entry)
  }

  note(event: OfInvocation, note: Note): NoteEntry {
    const at = this.now() - (note.durationMs ?? 0)
    const entry = { ...note, id: `note-${++this.#noteCount}`, at, stretch: this.stretchOf(event) }
    this.add(entry, note.text?.length ?? 0)
    return entry
  }

  add(entry: Entry, chars: number): void {
    const invocation = this.#invocations.get(entry.stretch.invocationId)
    if (invocation) invocation.last = entry
    if (entry.type === 'turn' && entry.attempt === 1) this.#turns++
    this.recording.entries.push(entry)
    this.#sizes.set(entry, 0)
    this.grow(entry, CHARS_PER_ENTRY + chars)
  }

  /** Counts text that an entry has gained. */
  grow(entry: Entry, chars: number): void {
    const size = this.#sizes.get(entry)
    if (size === undefined) return
    this.#sizes.set(entry, size + chars)
    this.#size += chars
    const maxSize = CHARS_PER_TURN * Math.max(this.maxTurns, DEFAULT_MAX_TURNS)
    while (this.#sizes.size > 1 && (this.#turns > this.maxTurns || this.#size > maxSize)) this.#dropOldest()
  }

  #dropOldest(): void {
    const { entries, base, dropped } = this.recording
    const entry = entries.shift() as Entry
    const { stretch } = entry
    this.#size -= this.#sizes.get(entry) ?? 0
    this.#sizes.delete(entry)
    if (stretch.ending && this.lastOf(stretch) === entry) this.#invocations.delete(stretch.invocationId)
    if (isFailure(entry)) dropped.failures++
    if (entry.type === 'turn') {
      applyEdits(base, entry.request.edits)
      if (entry.attempt > 1) return
      this.#turns--
      dropped.turns++
    } else if (entry.type !== 'call') dropped.notes++
    else if (!entry.resumedAs) dropped.calls++
  }
}
