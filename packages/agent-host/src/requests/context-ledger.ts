import type { PluginText } from '@org/agent-core'

/** The arguments of one `addContext` call. `withdrawal` is the text to send when `text` no longer applies. */
export interface ContextEntry extends PluginText {
  readonly key: string
  readonly withdrawal?: string | undefined
}

/** The context that plugins added in `onBeforeTurn` for one turn. */
export interface TurnContext {
  readonly entries: readonly ContextEntry[]
  /**
   * Earlier context to keep although it was not added again: one key after `keepContext`, or all of a plugin's keys (no
   * `key`) because its hook threw.
   */
  readonly kept: readonly { readonly plugin: string; readonly key?: string }[]
}

/** Retained text, which follows the first `at` messages in every later request. */
export interface Note extends ContextEntry {
  readonly at: number
  /** The key's earlier text no longer applies. `text` is then the withdrawal text, or empty if there is none. */
  readonly withdrawn?: true
}

const idOf = ({ plugin, key }: ContextEntry): string => `${plugin.length}:${plugin}${key}`

/** Joins the entries that have the same plugin and key, in the order in which each pair first appears. */
export function joinEntries(entries: readonly ContextEntry[]): readonly ContextEntry[] {
  if (entries.length < 2) return entries
  const joined = new Map<string, ContextEntry>()
  for (const entry of entries) {
    const id = idOf(entry)
    const first = joined.get(id)
    joined.set(
      id,
      first
        ? { ...first, text: `${first.text}\n\n${entry.text}`, withdrawal: first.withdrawal ?? entry.withdrawal }
        : entry,
    )
  }
  return [...joined.values()]
}

/**
 * The retained context of a conversation, as an append-only list of notes. Each request then starts with the whole
 * previous request, which keeps the prompt cache and bound reasoning valid. Only a change adds a note:
 *
 *     turn 1  addContext('Frozen.', { withdrawal: 'Open.' })    adds the note "Frozen."
 *     turn 2  the same call                                     adds nothing
 *     turn 3  no call                                           adds the note "Open."
 */
export class ContextLedger {
  readonly notes: Note[] = []
  /** The newest note of each plugin and key, unless it was withdrawn. */
  readonly #standing = new Map<string, Note>()

  constructor(notes: readonly Note[] = []) {
    for (const note of notes) this.add(note)
  }

  /** Adds a note after the first `at` messages for each change since the last turn. Returns the new notes. */
  record(at: number, { entries, kept }: TurnContext): readonly Note[] {
    const from = this.notes.length
    const current = new Map(joinEntries(entries).map((entry) => [idOf(entry), entry]))
    for (const [id, { plugin, key, withdrawal = '' }] of this.#standing) {
      if (!current.has(id) && !kept.some((keep) => keep.plugin === plugin && (keep.key ?? key) === key))
        this.add({ at, plugin, key, text: withdrawal, withdrawn: true })
    }
    for (const [id, entry] of current) {
      if (this.#standing.get(id)?.text !== entry.text) this.add({ at, ...entry })
    }
    return this.notes.slice(from)
  }

  /** A new ledger for when a summary has replaced the first `cut` messages. Their notes are dropped. */
  compacted(cut: number): ContextLedger {
    return new ContextLedger(
      this.notes.filter(({ at }) => at > cut).map((note) => ({ ...note, at: note.at - cut + 1 })),
    )
  }

  add(note: Note): void {
    this.notes.push(note)
    if (note.withdrawn) this.#standing.delete(idOf(note))
    else this.#standing.set(idOf(note), note)
  }
}
