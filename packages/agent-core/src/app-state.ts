import { AgentError, errorMessage } from './errors'

/** An agent's JSON state, saved with its conversation and never sent to the model. `get` and `set` copy. */
export interface AppState {
  // biome-ignore lint/suspicious/noExplicitAny: `get(key).n++` has to compile without a type argument
  get<T = any>(key: string): T | undefined
  /** Stores what `JSON.stringify` keeps. Throws `INVALID_STATE` on `undefined`, a BigInt or a cycle. */
  set(key: string, value: unknown): void
  has(key: string): boolean
  delete(key: string): void
  keys(): string[]
  getAll(): Record<string, unknown>
}

/** Where an `AppState` keeps each key's JSON text. A `Map` will do. */
export interface StateStore {
  get(key: string): string | undefined
  set(key: string, json: string): unknown
  delete(key: string): unknown
  keys(): Iterable<string>
}

export function createAppState(store: StateStore = new Map()): AppState {
  const get = <T>(key: string): T | undefined => {
    const json = store.get(key)
    return json === undefined ? undefined : JSON.parse(json)
  }
  const keys = (): string[] => [...store.keys()]
  return {
    get,
    keys,
    set: (key, value) => void store.set(key, toJson(key, value)),
    has: (key) => store.get(key) !== undefined,
    delete: (key) => void store.delete(key),
    getAll: () => Object.fromEntries(keys().map((key) => [key, get(key)])),
  }
}

function toJson(key: string, value: unknown): string {
  try {
    const json: string | undefined = JSON.stringify(value)
    if (json === undefined) throw new TypeError(`it is of type ${typeof value}. To remove the key, use delete()`)
    return json
  } catch (cause) {
    throw new AgentError('INVALID_STATE', `appState "${key}" must be JSON: ${errorMessage(cause)}`, { cause })
  }
}
