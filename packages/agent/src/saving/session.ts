import { AgentError } from '@org/agent-core'
import type { PluginRunner } from '@org/agent-host'
import type { SessionOptions } from '../options'
import type { Thread } from '../thread'
import { applyChanges, type Change, changeBetween, copyState, type Mark, markOf, NOTHING_SAVED } from './change'
import { SessionLog } from './session-log'

/** Keeps a thread and its state in step with a log that other workers may also write. */
export class Session {
  readonly #options: SessionOptions
  readonly #thread: Thread
  readonly #state: PluginRunner['state']
  readonly #log: SessionLog<Change>

  /** The last record that this worker has read or written. */
  #last = { seq: 0, at: 0, mark: NOTHING_SAVED }
  /** A record whose write failed. It may have landed, so nothing else can take its number. */
  #unconfirmed: { readonly text: string; readonly mark: Mark } | undefined
  /** Another worker wrote first, so what this one holds beyond the log is void. */
  #outrun = false
  /** The state before anything was loaded, to start again from. */
  #initialState: ReadonlyMap<string, string> | undefined
  #saving: Promise<unknown> = Promise.resolve()
  #loading: Promise<unknown> = Promise.resolve()

  constructor(options: SessionOptions, thread: Thread, state: PluginRunner['state']) {
    this.#options = { ...options }
    this.#thread = thread
    this.#state = state
    this.#log = new SessionLog(options.id, options.storage)
  }

  /** Catches up with the log. Loads take turns. */
  load(): Promise<void> {
    const loaded = this.#loading.then(() => this.#load())
    this.#loading = loaded.catch(() => {})
    return loaded
  }

  /** Loads, and fails with `SESSION_BUSY` if the log ends in a call that a live worker may be running. */
  async acquire(): Promise<void> {
    await this.load()
    await this.#log.checkStorage()
    const { leaseMs = 600_000, takeOver } = this.#options
    const states = this.#thread.records.map(({ state }) => state)
    const unfinished = states.length > 0 && (states.includes('running') || !states.includes('paused'))
    const leftMs = this.#last.at + leaseMs - Date.now()
    if (unfinished && leftMs > 0 && !takeOver) {
      const remedy = `Try again later, or set session.takeOver if that worker is dead. The lease ends in ${Math.ceil(leftMs / 1000)} s.`
      throw this.#busy(`another worker may be running one of its calls. ${remedy}`)
    }
  }

  /** Appends what has changed. Fails with `SESSION_BUSY` if another worker wrote first. */
  save(): Promise<void> {
    const saved = this.#saving.then(() => this.#save())
    this.#saving = saved.catch(() => {})
    return saved
  }

  async #save(): Promise<void> {
    await this.#flush()
    const mark = markOf(this.#thread, copyState(this.#state.values))
    const change = changeBetween(this.#last.mark, mark, this.#thread)
    if (Object.values(change).every((field) => field === undefined)) return
    this.#unconfirmed = { text: await this.#log.seal(this.#last.seq + 1, change), mark }
    await this.#flush()
  }

  async #flush(): Promise<void> {
    if (this.#unconfirmed) {
      const { text, mark } = this.#unconfirmed
      const seq = this.#last.seq + 1
      this.#outrun = !(await this.#log.write(seq, text))
      this.#unconfirmed = undefined
      if (!this.#outrun) {
        this.#last = { seq, at: Date.now(), mark }
        const { touched, values } = this.#state
        for (const key of touched) if (values.get(key) === mark.state.get(key)) touched.delete(key)
      }
    }
    if (this.#outrun) throw this.#busy('another worker wrote to it first. Nothing more was started. Try again.')
  }

  async #load(): Promise<void> {
    this.#initialState ??= copyState(this.#state.values)
    if (this.#unconfirmed) {
      await this.save().catch((error: unknown) => {
        if (!this.#outrun) throw error
      })
    }

    const from = this.#outrun ? { seq: 0, mark: NOTHING_SAVED } : this.#last
    const entries = await this.#log.readAfter(from.seq)
    const last = entries.at(-1)
    if (!last) return

    if (from.seq === 0) this.#startOver(this.#initialState)
    const saved = new Map(from.mark.state)
    for (const [key, json] of applyChanges(
      entries.map(({ change }) => change),
      this.#thread,
    )) {
      if (json === undefined) saved.delete(key)
      else saved.set(key, json)
      this.#restoreKey(key, json)
    }
    this.#last = { seq: last.seq, at: last.at, mark: markOf(this.#thread, saved) }
    this.#outrun = false
  }

  #startOver(state: ReadonlyMap<string, string>): void {
    this.#thread.conversation.reset({ messages: [] })
    this.#thread.open(undefined)
    for (const key of new Set([...this.#state.keys(), ...state.keys()])) this.#restoreKey(key, state.get(key))
  }

  /** Keys that the caller has set since the last save win over the log's. */
  #restoreKey(key: string, json: string | undefined): void {
    if (this.#state.touched.has(key)) return
    if (json === undefined) this.#state.values.delete(key)
    else this.#state.values.set(key, json)
  }

  #busy(why: string): AgentError {
    return new AgentError('SESSION_BUSY', `Session "${this.#options.id}" is busy: ${why}`)
  }
}
