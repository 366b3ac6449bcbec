import type { AgentError, InvokeResult, UserMessage } from '@org/agent-core'
import type { PluginRunner } from '@org/agent-host'
import type { SessionOptions } from '../options'
import type { Thread } from '../thread'
import type { Change, Receipt } from './change'
import { busyError, Claim } from './claim'
import { Journal } from './journal'
import { answerIn, digestOf, fileReceipt, findReceipt, UNANSWERED } from './receipts'
import { Replica } from './replica'
import type { SavedState } from './saved-state'
import { deletedError, SessionFolder } from './session-folder'
import { findNewest } from './session-log'
import { readTranscript, rewindTo, type TranscriptMessage } from './transcript'

/** A user message with the id that its caller chose. */
export interface Delivery {
  readonly id: string
  readonly message: UserMessage
}

/**
 * Keeps an agent's conversation (`Thread`) and `appState` in sync with an append-only log that other workers may also
 * write. One invocation calls `acquire`, then `accept` or `claim`, then `save` after each step, and last `release`.
 *
 * - `Journal` collects the changes since the last record.
 * - `Replica` reads and appends the records, and replays them into a `SavedState`.
 * - `Claim` tells other workers that this one is answering.
 * - `SessionFolder` handles the keys, checksums and deletion.
 */
export class Session {
  readonly #thread: Thread
  readonly #runner: PluginRunner
  readonly #folder: SessionFolder
  readonly #replica: Replica
  readonly #journal: Journal
  readonly #claim: Claim
  /** The point in the log that the thread last matched. It is `undefined` after another worker wrote first. */
  #shown: { readonly state: SavedState; readonly seq: number } | undefined
  /** The state before anything was loaded, for the keys that the log does not have. */
  #initialValues: ReadonlyMap<string, string> | undefined
  /** A new receipt for the next record. */
  #receipt: Receipt | null | undefined
  /**
   * True from the start of a rewind's write until the thread is reset. A write that failed may still be saved later.
   */
  #isRewinding = false
  #isDeleted = false
  #queue: Promise<unknown> = Promise.resolve()

  constructor(options: SessionOptions, thread: Thread, runner: PluginRunner) {
    this.#thread = thread
    this.#runner = runner
    this.#folder = new SessionFolder(options.id, options.storage)
    this.#replica = new Replica(this.#folder)
    this.#journal = new Journal(thread)
    this.#claim = new Claim(this.#folder, this.#replica.writer, options)
    this.#shown = { state: this.#replica.state, seq: 0 }
  }

  /** True once this worker has found out that its conversation is gone. */
  get isDeleted(): boolean {
    return this.#isDeleted
  }

  /** Catches up with the log. */
  load(): Promise<void> {
    return this.#exclusively(() => this.#load())
  }

  /**
   * Loads, and fails with `SESSION_BUSY` if another worker is answering. If the session has seen `delivery` before,
   * resolves to its receipt. A receipt without a result means that this worker must finish that message's invocation.
   */
  acquire(delivery?: Delivery): Promise<Receipt | undefined> {
    return this.#exclusively(async () => {
      await this.#load()
      const { state } = this.#replica
      const receipt =
        delivery &&
        (await findReceipt(this.#folder, state, delivery.id, await digestOf(this.#folder, delivery.message)))
      if (receipt && receipt !== state.receipt) return { ...receipt, result: receipt.result ?? UNANSWERED }
      if (receipt?.result) return receipt
      await this.#folder.checkStorage()
      await this.#claim.checkFree(state)
      return receipt
    })
  }

  /**
   * Call it just before a user's message enters the thread. The next `save` stores the message and claims the session.
   */
  accept(delivery: Delivery | undefined): Promise<void> {
    return this.#exclusively(async () => {
      const { receipt, last } = this.#replica.state
      await fileReceipt(this.#folder, this.#replica.state)
      const digest = delivery && (await digestOf(this.#folder, delivery.message))
      if (delivery && digest) this.#receipt = { id: delivery.id, digest, seq: last.seq + 1 }
      else if (receipt) this.#receipt = null
      this.#journal.nameInput(delivery?.id)
      this.claim()
    })
  }

  /** Makes the next `save` claim the session, until `release`. */
  claim(): void {
    this.#claim.hold()
  }

  /** Appends what has changed. Fails with `SESSION_BUSY` if another worker wrote first. */
  save(): Promise<void> {
    return this.#exclusively(() => this.#save())
  }

  /**
   * The last save of an invocation, however it ended. It gives up the claim, and keeps `result` for a repeated
   * `messageId`.
   */
  release(result: InvokeResult | undefined): Promise<void> {
    const answer = this.#claim.isHeld && result ? answerIn(result) : undefined
    this.#claim.release()
    return this.#exclusively(async () => {
      const receipt = this.#receipt === undefined ? this.#replica.state.receipt : this.#receipt
      if (receipt && answer) this.#receipt = { ...receipt, result: answer }
      await this.#save()
    })
  }

  /** Reads the log without changing the thread, so it is safe while an invocation runs. */
  transcript(): Promise<TranscriptMessage[]> {
    const { seq } = this.#replica.state.last
    // An agent that holds nothing yet reads whichever conversation is the newest.
    const folder = seq > 0 ? this.#folder : this.#folder.reopened()
    return this.#unlessDeleted(async () => {
      if (seq === 0) await folder.findGeneration()
      // A delete during the read leaves a part of the log, or gaps in it.
      return readTranscript(folder, await findNewest(folder, seq)).finally(() => folder.checkAlive())
    })
  }

  async rewind(messageId: string): Promise<void> {
    await this.acquire()
    await this.#exclusively(async () => {
      const change = await rewindTo(this.#folder, this.#replica.state, messageId)
      this.#isRewinding = true
      await this.#append(() => this.#replica.append(change))
      this.#show()
    })
  }

  /** Works whoever holds the session, and whatever state its log is in. If it fails, call it again. */
  async delete(): Promise<void> {
    // Use a separate folder object: `endGeneration` moves to the newest generation, and this worker must keep its own.
    const folder = this.#folder.reopened()
    await folder.endGeneration()
    this.#isDeleted = true
    try {
      await this.#runner.deleted()
    } finally {
      await folder.removeEnded()
    }
  }

  /**
   * Runs `onDelete` again, because plugins may have stored more in an invocation that was running during the delete.
   */
  async removeLeftovers(): Promise<void> {
    // `onDelete` deletes by id, so it would also remove the data of a newer conversation with that id.
    if (!(await this.#folder.hasSuccessor())) await this.#runner.deleted()
  }

  /** Queues `work`, so that session operations run one at a time. This is unrelated to a model's turn. */
  #exclusively<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(() => this.#unlessDeleted(work))
    this.#queue = done.catch(() => {})
    return done
  }

  /** Once the session turns out to be deleted, nothing runs any more. */
  async #unlessDeleted<T>(work: () => Promise<T>): Promise<T> {
    if (this.#isDeleted) throw deletedError(this.#folder.id)
    try {
      return await work()
    } catch (error) {
      this.#isDeleted ||= (error as AgentError).code === 'SESSION_DELETED'
      throw error
    }
  }

  async #save(): Promise<void> {
    const replica = this.#replica
    await this.#append(() => replica.flush())
    const { state } = replica
    const isMine = state.last.writer === replica.writer
    const { isHeld } = this.#claim
    const change: Change = {
      ...this.#journal.take(state, this.#runner.state),
      claimed: isHeld === state.claimed && (isMine || !isHeld) ? undefined : isHeld,
      receipt: this.#receipt,
    }
    this.#receipt = undefined
    if (Object.values(change).some((field) => field !== undefined)) await this.#append(() => replica.append(change))
  }

  async #append(write: () => Promise<boolean>): Promise<void> {
    // After another worker wrote first, this worker's unsaved changes are invalid.
    if (!this.#shown || !(await write())) {
      this.#shown = this.#receipt = undefined
      throw busyError(this.#folder.id, 'another worker wrote to it first. Nothing more was started. Try again.')
    }
    const { state } = this.#replica
    this.#shown = { state, seq: state.last.seq }
    this.#runner.state.noteSaved(state.values)
  }

  async #load(): Promise<void> {
    const replica = this.#replica
    this.#initialValues ??= this.#runner.state.copy()
    // A result that the store refused is saved as soon as the store is back.
    if (replica.hasUnconfirmed) {
      await this.#save().catch((error: unknown) => {
        if (this.#shown) throw error
      })
    }
    await replica.catchUp()
    const { state } = replica
    const isCurrent = this.#shown?.state === state && this.#shown.seq === state.last.seq && !this.#isRewinding
    if (state.last.seq > 0 && !isCurrent) this.#show()
  }

  /** Sets the thread and `appState` to what the log says. */
  #show(): void {
    const { state } = this.#replica
    const initial = [...(this.#initialValues ?? [])].filter(([key]) => !state.deletedKeys.has(key))
    this.#thread.conversation.reset(state.conversation)
    this.#thread.open(state.reply, state.calls)
    this.#runner.state.restore(new Map([...initial, ...state.values]))
    this.#journal.clear()
    this.#isRewinding = false
    this.#shown = { state, seq: state.last.seq }
  }
}
