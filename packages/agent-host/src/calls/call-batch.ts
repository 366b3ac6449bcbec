import {
  AgentError,
  type Approval,
  type Awaitable,
  type Decision,
  type ToolMessage,
  type ToolResultPart,
} from '@org/agent-core'
import type { Invocation } from '../invocation'
import { misuse } from '../misuse'
import { refuseEdit } from './approval'
import { approvalsOf, type CallRecord, OUTCOME_UNKNOWN, resultPartOf } from './call-record'
import { ToolCall } from './tool-call'

export interface AnswerOptions {
  /** Decisions for paused calls. */
  readonly decisions?: readonly Decision[] | undefined
  /**
   * Stores `toJSON()`. It is awaited before any tool starts, to record those calls as running (the "claim"). If it
   * rejects, those tools do not start. It is called again as results arrive, perhaps before an earlier save has
   * settled.
   */
  readonly save?: (() => Promise<void>) | undefined
  /** Awaited between the gate and the claim, as a last chance to cancel. */
  readonly beforeRun?: (() => Awaitable<unknown>) | undefined
}

/**
 * One reply's tool calls, for a host that runs the tools itself: gated in order, run in parallel, answered in order.
 */
export class CallBatch {
  readonly #invocation: Invocation
  readonly #calls: readonly ToolCall[]
  #isAnswering = false

  /** `records` come from a turn's result, or from the `toJSON()` of a batch that was stored. */
  constructor(invocation: Invocation, records: readonly CallRecord[]) {
    this.#invocation = invocation
    this.#calls = records.map((record) => new ToolCall(invocation, record))
    for (const call of this.#calls) {
      // A call that is already running was started by a worker that is gone, or before a snapshot was taken.
      if (call.record.state === 'running') call.close('cancelled', lostResult(call.record.ended))
    }
  }

  /** Throws `UNKNOWN_APPROVAL` unless each decision is for a paused call, and `INVALID_INPUT` if one edits its call. */
  static checkDecisions(records: readonly CallRecord[], decisions: readonly Decision[]): void {
    for (const decision of decisions) {
      const record = records.find(({ callId }) => callId === decision.id)
      if (record?.state === 'paused') {
        refuseEdit(record, record.pause, decision)
        continue
      }
      const pending = approvalsOf(records).map(({ id }) => id)
      const hint =
        pending.length > 0 ? `Pending: ${pending.join(', ')}.` : 'It may have been decided or closed already.'
      throw new AgentError('UNKNOWN_APPROVAL', `No call is waiting for the decision "${decision.id}". ${hint}`)
    }
  }

  /** The calls that wait for a decision. */
  get approvals(): readonly Approval[] {
    return approvalsOf(this.toJSON())
  }

  /** The results, in the calls' order, once every call has one. Add them to history together with their reply. */
  get results(): ToolMessage | undefined {
    const content: ToolResultPart[] = []
    for (const { record } of this.#calls) {
      if (record.state !== 'done') return undefined
      content.push(resultPartOf(record, record.result))
    }
    return { role: 'tool', content }
  }

  /** The form in which every host stores calls. */
  toJSON(): CallRecord[] {
    return this.#calls.map(({ record }) => record)
  }

  /**
   * Takes the calls as far as they can go. Resolves to `results`, which is `undefined` while some wait for a decision.
   */
  async answer(options: AnswerOptions = {}): Promise<ToolMessage | undefined> {
    if (this.#isAnswering) throw misuse('CallBatch.answer() was called again before it had settled')
    if (options.decisions) CallBatch.checkDecisions(this.toJSON(), options.decisions)
    this.#isAnswering = true
    try {
      if (!this.#invocation.isReady) await this.#invocation.ready()
      return await this.#answerGroups(options)
    } finally {
      this.#isAnswering = false
    }
  }

  /** Closes the calls without running any, because the user has sent a new message. Resolves to `results`. */
  async abandon(): Promise<ToolMessage> {
    for (const call of this.#calls) await abandonCall(call)
    return this.#finishAll()
  }

  async #answerGroups(options: AnswerOptions): Promise<ToolMessage | undefined> {
    const invocation = this.#invocation
    const calls = this.#calls
    try {
      for (const group of groupsOf(calls)) {
        await this.#answerGroup(group, options)
        if (invocation.cancellation.cancelled) break
        if (group.some(({ pause }) => pause)) return undefined
        if (options.save && group.at(-1) !== calls.at(-1)) await options.save()
      }
      return this.results ?? (await this.#finishAll())
    } catch (error) {
      // Only saving can fail here. A call that a person must decide stays pending, so the decision can be sent again.
      if (!invocation.approve && calls.some(({ pause }) => pause)) throw error
      for (const call of calls)
        call.close('cancelled', 'This call did not run, because the session could not be saved.')
      await this.#finishAll()
      throw error
    }
  }

  async #answerGroup(group: readonly ToolCall[], { decisions, save, beforeRun }: AnswerOptions): Promise<void> {
    for (const call of group) {
      const decision = decisions?.findLast(({ id }) => id === call.record.callId)
      if (decision) await call.decide(decision)
      else if (call.isUnchecked) await call.check()
      if (call.pause) await call.ask(call.pause)
    }
    if (beforeRun) await beforeRun()
    if (this.#invocation.cancellation.cancelled) return

    const ready = group.filter((call) => call.ready)
    for (const call of ready) call.claim()
    if (save && ready.length > 0) {
      await save().catch(async (error: unknown) => {
        for (const call of ready) call.unclaim()
        for (const call of group) if (call.outcome) await call.finish()
        throw error
      })
    }

    // Save a finished call without waiting for slower ones. If this save fails, the next save reports the error.
    const saveEarly = (): Promise<void> | undefined =>
      ready.some((call) => call.ready) ? save?.().catch(() => {}) : undefined
    const running = group.map((call, index) => {
      if (!call.ready) return undefined
      if (!save) return call.run()
      return call.run().then(() => {
        // Results pass `onToolResult` in order. Until this one may, only the fact that it ended is stored.
        if (!group.slice(0, index).some((earlier) => earlier.ready)) return
        call.noteEnd()
        void saveEarly()
      })
    })
    for (const [index, call] of group.entries()) {
      await running[index]
      if (call.outcome) await call.finish()
      if (save && running[index]) await saveEarly()
    }
  }

  async #finishAll(): Promise<ToolMessage> {
    for (const call of this.#calls) if (call.record.state !== 'done') await call.finish()
    return this.results as ToolMessage
  }
}

export async function abandonCall(call: ToolCall): Promise<void> {
  await call.decide({ id: call.record.callId, approved: false, reason: 'The user sent a new message instead.' })
  call.close('cancelled', 'This call did not run, because the user sent a new message first.')
}

function lostResult(ended: string | undefined): string {
  if (!ended) return OUTCOME_UNKNOWN
  const how = ended === 'ok' ? 'finished successfully' : 'finished with an error'
  return `This call ${how}, but its result was lost in a crash. Do not run it again to see the result.`
}

/** The calls that may run together: each sequential call alone, and the stretches between them. */
export function groupsOf(calls: readonly ToolCall[]): ToolCall[][] {
  const groups: ToolCall[][] = []
  for (const call of calls) {
    const last = groups.at(-1)
    if (last && !call.sequential && !last[0]?.sequential) last.push(call)
    else groups.push([call])
  }
  return groups
}
