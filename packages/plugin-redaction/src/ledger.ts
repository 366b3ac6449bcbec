import { randomUUID } from 'node:crypto'
import { AgentError, type AppState } from '@org/agent-core'
import type { Settings } from './options'
import { placeholderFor } from './placeholder'

/** How many values were hidden, by kind. */
export type RedactionCounts = Readonly<Record<string, number>>

interface State {
  readonly version: 1
  /** Random, so that a placeholder means nothing in another conversation, and a provider cannot test guesses. */
  readonly salt: string
  readonly counts: RedactionCounts
  /** The placeholders of secrets that are to be recognised when they appear again. */
  readonly secrets: readonly string[]
  /** The placeholders whose values a tool has received. */
  readonly restored: readonly string[]
}

export interface KeptValue {
  readonly kind: string
  readonly value: string
  /** Left out where it equals the value. */
  readonly identity?: string | undefined
}

const STATE_KEY = 'redaction'
/** Apart from the rest, which is read far more often. Only written with `restoreFor`. */
const VALUES_KEY = 'redaction:values'

/** What a conversation remembers of its placeholders. One hook reads it, changes it and saves it, without waiting. */
export class Ledger {
  readonly #appState: AppState
  readonly #settings: Settings
  readonly #state: State
  readonly #secrets: Set<string>
  readonly #restored: Set<string>
  readonly #counts = new Map<string, number>()
  readonly #placeholders = new Map<string, string>()
  #values: Map<string, KeptValue> | undefined

  constructor(appState: AppState, settings: Settings) {
    this.#appState = appState
    this.#settings = settings
    this.#state = appState.get(STATE_KEY) ?? { version: 1, salt: randomUUID(), counts: {}, secrets: [], restored: [] }
    if (this.#state.version !== 1) {
      const message = `RedactionPlugin: appState "${STATE_KEY}" is not in a format that this version reads. Upgrade the plugin, or use another key for your own state.`
      throw new AgentError('INVALID_STATE', message)
    }
    this.#secrets = new Set(this.#state.secrets)
    this.#restored = new Set(this.#state.restored)
  }

  /** Counts a value and returns its placeholder. */
  hide(kind: string, value: string, identity: string): string {
    const placeholder = this.#placeholderFor(kind, identity)
    this.#counts.set(kind, (this.#counts.get(kind) ?? 0) + 1)
    if (this.#settings.restoreFor.size > 0) {
      // A secret is kept as it is, and not as it was escaped. Other values are kept as they were last written.
      const isPlain = kind === 'secrets' || value === identity
      this.#keptValues().set(placeholder, isPlain ? { kind, value: identity } : { kind, value, identity })
    }
    return placeholder
  }

  get hasSecrets(): boolean {
    return this.#secrets.size > 0
  }

  rememberSecret(value: string): void {
    this.#secrets.add(this.#placeholderFor('secrets', value))
  }

  isSecret(word: string): boolean {
    return this.#secrets.has(this.#placeholderFor('secrets', word))
  }

  /** Returns a placeholder's value for a tool, or `undefined` if this conversation never made the placeholder. */
  restore(placeholder: string): string | undefined {
    const value = this.#keptValues().get(placeholder)?.value
    if (value !== undefined) this.#restored.add(placeholder)
    return value
  }

  /** The values that tools have received. */
  restoredValues(): KeptValue[] {
    return [...this.#restored].flatMap((placeholder) => this.#keptValues().get(placeholder) ?? [])
  }

  /** Stores what has changed, and returns what was hidden since this object was made. */
  save(): RedactionCounts {
    if (this.#counts.size === 0 && this.#restored.size === this.#state.restored.length) return {}
    const totals = new Map(Object.entries(this.#state.counts))
    for (const [kind, count] of this.#counts) totals.set(kind, (totals.get(kind) ?? 0) + count)
    const counts = Object.fromEntries(totals)
    this.#appState.set(STATE_KEY, {
      ...this.#state,
      counts,
      secrets: [...this.#secrets],
      restored: [...this.#restored],
    })
    if (this.#values && this.#counts.size > 0) this.#appState.set(VALUES_KEY, [...this.#values])
    return Object.fromEntries(this.#counts)
  }

  #placeholderFor(kind: string, identity: string): string {
    const id = `${kind} ${identity}`
    const placeholder =
      this.#placeholders.get(id) ?? placeholderFor(kind, identity, this.#state.salt + this.#settings.hashKey)
    this.#placeholders.set(id, placeholder)
    return placeholder
  }

  #keptValues(): Map<string, KeptValue> {
    this.#values ??= new Map(this.#appState.get<[placeholder: string, KeptValue][]>(VALUES_KEY))
    return this.#values
  }
}
