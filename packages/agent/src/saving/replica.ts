import type { AgentError } from '@org/agent-core'
import type { Change, LogRecord } from './change'
import { Checkpoints, type Head } from './checkpoint'
import { SavedState } from './saved-state'
import type { SessionFolder } from './session-folder'
import { applyRecords, findNewest, recordName } from './session-log'

/** One worker's copy of a session's log. Each record is written once, on condition that its number is still free. */
export class Replica {
  readonly writer = crypto.randomUUID()
  readonly #folder: SessionFolder
  readonly #checkpoints: Checkpoints
  #state = new SavedState()
  /** A record whose write failed. The store may have saved it anyway, so it must be retried before any other record. */
  #unconfirmed: { readonly record: LogRecord; readonly text: Promise<string> } | undefined

  constructor(folder: SessionFolder) {
    this.#folder = folder
    this.#checkpoints = new Checkpoints(folder)
  }

  get state(): SavedState {
    return this.#state
  }

  get hasUnconfirmed(): boolean {
    return this.#unconfirmed !== undefined
  }

  /** Reads what other workers have written. Throws `SESSION_DELETED` if the conversation that it holds is gone. */
  async catchUp(): Promise<void> {
    try {
      await (this.#state.last.seq === 0 ? this.#load() : this.#loadNewer())
    } catch (error) {
      // Missing records are not damage if another worker is deleting the session.
      if ((error as AgentError).code === 'RECORD_DAMAGED') await this.#folder.checkAlive()
      throw error
    }
  }

  /** Appends a record. Resolves to false if another worker wrote first. If it rejects, `flush` can try again. */
  append(change: Change): Promise<boolean> {
    const record: LogRecord = { seq: this.#state.last.seq + 1, writer: this.writer, at: Date.now(), change }
    this.#unconfirmed = { record, text: this.#folder.seal(record) }
    return this.flush()
  }

  /** Writes the record whose write failed, if there is one. */
  async flush(): Promise<boolean> {
    if (!this.#unconfirmed) return true
    const { record } = this.#unconfirmed
    const text = await this.#unconfirmed.text
    const wrote = await this.#folder.write(recordName(record.seq), text, true)
    this.#unconfirmed = undefined
    if (!wrote) return false
    this.#state.apply(record)
    this.#checkpoints.addRecords(text.length)
    // The record is safe, and the next one will try the checkpoint again.
    await this.#checkpoints.update(this.#state).catch((error: AgentError) => {
      if (error.code !== 'STORAGE_FAILED') throw error
    })
    return true
  }

  async #load(): Promise<void> {
    // Most sessions were never deleted, so read the checkpoint in parallel with the tombstones.
    const [head, hasMoved] = await Promise.all([this.#checkpoints.readHead(), this.#folder.findGeneration()])
    await this.#loadFrom(hasMoved ? await this.#checkpoints.readHead() : head)
  }

  async #loadNewer(): Promise<void> {
    const folder = this.#folder
    const { seq } = this.#state.last
    const [head, next] = await Promise.all([
      this.#checkpoints.readHead(),
      folder.read(recordName(seq + 1)),
      folder.checkAlive(),
    ])
    if (head && head.seq > seq) return this.#loadFrom(head)
    if (next) this.#checkpoints.addRecords(await applyRecords(folder, this.#state, await findNewest(folder, seq)))
  }

  async #loadFrom(head: Head | undefined): Promise<void> {
    const opening = this.#checkpoints.open(head)
    try {
      const [state, newest] = await Promise.all([opening, findNewest(this.#folder, head?.seq ?? 0)])
      this.#checkpoints.addRecords(await applyRecords(this.#folder, state, newest))
      this.#state = state
    } catch (error) {
      // `open` may have adopted the new checkpoint, which does not match the old state that this replica keeps.
      await opening.catch(() => {})
      this.#checkpoints.adopt(undefined)
      throw error
    }
  }
}
