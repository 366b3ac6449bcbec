import type { PluginText } from '@org/agent-core'

/** What one `addContext` call said. */
export interface ContextEntry extends PluginText {
  readonly key: string
  readonly withdrawal?: string | undefined
}

/** What the plugins said before one turn. */
export interface TurnContext {
  readonly entries: readonly ContextEntry[]
  /** Text that must not be withdrawn: one key's, or with no key all of a plugin's, because its hook threw. */
  readonly kept: readonly { readonly plugin: string; readonly key?: string }[]
}

/** Retained text, which follows the first `at` messages in every later request. */
export interface Note extends ContextEntry {
  readonly at: number
  /** Marks the end of the key's earlier text. `text` is then its withdrawal, or empty if it had none. */
  readonly withdrawn?: true
}

const idOf = ({ plugin, key }: ContextEntry): string => `${plugin.length}:${plugin}${key}`

/** One entry for each plugin and key, in the order of their first text. */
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

/** The retained text of a conversation. It only grows, so that each request starts with the whole of the one before. */
export class ContextLedger {
  readonly notes: Note[] = []
  readonly #standing = new Map<string, Note>()

  constructor(notes: readonly Note[] = []) {
    for (const note of notes) this.add(note)
  }

  /** Notes what has changed since the last turn, after the first `at` messages. Gives the new notes. */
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

  /** The ledger after the first `cut` messages have become one summary. Their notes go with them. */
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
