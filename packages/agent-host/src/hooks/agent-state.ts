import type { StateStore } from '@org/agent-core'

/**
 * The store behind `appState`. It enforces one rule: restored values and the caller's values win over what `initAgent`
 * sets. Plugins and the caller write through the same object, so the runner sets `writer` to say who is writing now.
 */
export class AgentState implements StateStore {
  /** The JSON text of each key. A host that restores state writes here directly, which skips that rule. */
  readonly values: StateStore
  /** Keys that the caller changed between invocations. A host that saves state clears it. */
  readonly touched = new Set<string>()
  writer: 'caller' | 'init' | 'invocation' = 'caller'
  readonly #given: Set<string>

  constructor(values: StateStore) {
    this.values = values
    this.#given = new Set(values.keys())
  }

  get(key: string): string | undefined {
    return this.values.get(key)
  }

  keys(): Iterable<string> {
    return this.values.keys()
  }

  set(key: string, json: string): void {
    if (this.#mayChange(key)) this.values.set(key, json)
  }

  delete(key: string): void {
    if (this.#mayChange(key)) this.values.delete(key)
  }

  copy(): Map<string, string> {
    return new Map(Array.from(this.values.keys(), (key) => [key, this.values.get(key) as string]))
  }

  /** Sets every key to what a host has loaded, except those that the caller has changed since. */
  restore(loaded: ReadonlyMap<string, string>): void {
    for (const key of new Set([...this.values.keys(), ...loaded.keys()])) {
      const json = loaded.get(key)
      if (this.touched.has(key)) continue
      if (json === undefined) this.values.delete(key)
      else this.values.set(key, json)
    }
  }

  /** Forgets the caller's changes that are now saved, so that a later load may overwrite those keys. */
  noteSaved(saved: ReadonlyMap<string, string>): void {
    for (const key of this.touched) if (this.values.get(key) === saved.get(key)) this.touched.delete(key)
  }

  /** Runs `load`. What the caller set before it wins over that load, and no longer over later ones. */
  async whileLoading(load: () => Promise<void>): Promise<void> {
    const setBefore = [...this.touched]
    await load()
    for (const key of setBefore) this.touched.delete(key)
  }

  clear(): void {
    this.touched.clear()
    this.restore(new Map())
  }

  /** Counts later writes as the invocation's and not the caller's, unless an async `initAgent` is still running. */
  enterInvocation(): void {
    if (this.writer === 'caller') this.writer = 'invocation'
  }

  leaveInvocation(): void {
    if (this.writer === 'invocation') this.writer = 'caller'
  }

  enterInit(): void {
    this.writer = 'init'
  }

  leaveInit(): void {
    if (this.writer === 'init') this.writer = 'caller'
  }

  #mayChange(key: string): boolean {
    if (this.writer === 'caller') this.touched.add(key)
    return this.writer !== 'init' || !(this.#given.has(key) || this.touched.has(key))
  }
}
