import { AgentError } from '@org/agent-core'
import type { SessionOptions } from '../options'
import type { SavedState } from './saved-state'
import type { SessionFolder } from './session-folder'

/** How long a silent worker keeps a session while none of its calls is running. */
const IDLE_LEASE_MS = 30_000
const RENEW_EVERY_MS = 10_000
const MIN_RENEW_MS = 20

/**
 * A worker's hold on a session while it answers. A record takes it and releases it. In between, the worker renews it
 * under a key of its own, so that waiting adds nothing to the log. The claim only spares wasted work: what keeps two
 * workers apart is the conditional write of each record.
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

  /** Renews the claim until `release`. A renewal that fails is let go, since the next record reports the cause. */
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
