import type { StateStore } from '@org/agent-core'

/**
 * The store behind `appState`, and its order of precedence: what was restored or given wins over what `initAgent`
 * sets. Plugins and the caller write through the same object, so the runner says whose turn it is.
 */
export class AgentState implements StateStore {
  /** The JSON text of each key. A host that restores state writes here, past the rules. */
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

  /** From here on, writes are the invocation's and not the caller's. A pending `initAgent` keeps its turn. */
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
