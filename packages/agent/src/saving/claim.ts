import { AgentError } from '@org/agent-core'
import type { SessionOptions } from '../options'
import type { SavedState } from './saved-state'
import type { SessionFolder } from './session-folder'

/** How long a claim lasts without renewal while no tool call is running. */
const IDLE_LEASE_MS = 30_000
const RENEW_EVERY_MS = 10_000
const MIN_RENEW_MS = 20

/**
 * A worker's lease on a session while it answers. One log record takes the claim, and a later one releases it. In
 * between, the worker renews the claim under a separate key, so that waiting adds nothing to the log. The claim only
 * avoids wasted work. Safety comes from the conditional write of each record, which only one worker can win.
 */
export class Claim {
  readonly #folder: SessionFolder
  readonly #writer: string
  readonly #leaseMs: number
  readonly #takeOver: boolean
  #timer: ReturnType<typeof setInterval> | undefined

  constructor(folder: SessionFolder, writer: string, { leaseMs = 600_000, takeOver = false }: SessionOptions) {
    this.#folder = folder
    this.#writer = writer
    this.#leaseMs = leaseMs
    this.#takeOver = takeOver
  }

  get isHeld(): boolean {
    return this.#timer !== undefined
  }

  /** Throws `SESSION_BUSY` if another worker may still be answering. */
  async checkFree({ last, claimed, calls }: SavedState): Promise<void> {
    const states = calls.map(({ state }) => state)
    const isRunning = states.includes('running')
    // Version 1 had no claims. There, an open reply that waits for no decision belongs to a worker.
    const isHeld = claimed || isRunning || (states.length > 0 && !states.includes('paused'))
    if (!isHeld || this.#takeOver || last.writer === this.#writer) return

    const renewal = await this.#folder.read<{ at: number }>(nameOf(last.writer))
    const leftMs = Math.max(last.at, renewal?.entry.at ?? 0) + (isRunning ? this.#leaseMs : IDLE_LEASE_MS) - Date.now()
    if (leftMs <= 0) return
    const doing = isRunning ? 'may be running one of its calls' : 'is answering'
    const remedy = `Try again later, or set session.takeOver if that worker is dead. The lease ends in ${Math.ceil(leftMs / 1000)} s.`
    throw busyError(this.#folder.id, `another worker ${doing}. ${remedy}`)
  }

  /**
   * Renews the claim until `release`. A failed renewal is ignored, because the next record's write reports the cause.
   */
  hold(): void {
    const everyMs =
      this.#leaseMs > 0 ? Math.max(MIN_RENEW_MS, Math.min(RENEW_EVERY_MS, this.#leaseMs / 3)) : RENEW_EVERY_MS
    this.#timer ??= setInterval(() => this.#renew().catch(() => {}), everyMs)
    // An invocation that nothing else keeps alive will never end, and must not keep its process alive either.
    this.#timer.unref?.()
  }

  release(): void {
    clearInterval(this.#timer)
    this.#timer = undefined
  }

  async #renew(): Promise<void> {
    await this.#folder.write(nameOf(this.#writer), await this.#folder.seal({ at: Date.now() }))
  }
}

const nameOf = (writer: string): string => `claims/${writer}.json`

export function busyError(id: string, why: string): AgentError {
  return new AgentError('SESSION_BUSY', `Session "${id}" is busy: ${why}`)
}
