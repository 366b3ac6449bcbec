import type { Approval, Message, Tool, ToolArgs, ToolResult } from '@org/agent-core'
import { CANCELLED } from '../cancellation'
import { isSameValue, thaw } from '../freeze'
import type { Invocation } from '../invocation'
import { decisionOf, refuseEdit } from './approval'
import { abandonCall } from './call-batch'
import { CallQueue } from './call-queue'
import { approvalOf, approvalsOf, type CallRecord } from './call-record'
import {
  type Answer,
  argsToRevalidate,
  type FrameworkCall,
  frameworkTool,
  type GateState,
  reasonFor,
} from './framework-call'
import { copyArgs, showArgs } from './tool-args'
import { ToolCall } from './tool-call'
import { resultOfOutput } from './tool-output'
import { type Execute, withError } from './tool-run'

/** A call that has no result yet. It has a `ToolCall` once the gate has seen it in this invocation. */
interface Entry {
  record: CallRecord
  call?: ToolCall | undefined
  tool?: Tool | undefined
  /** True once the framework has passed the call to `answer`. An interrupt resets it. */
  isHandedOver?: boolean
  /** True if the newest reply has no such call, or the call has had its result. */
  isUnexpected?: boolean
}

const UNVERIFIED =
  'This call did not run, because its approval is no longer on record and the tool would get other arguments than were shown. Call it again.'
const NOT_PENDING =
  'This approval was ignored, because the call was not waiting for one. The call may have run earlier: check before repeating it.'

/**
 * The tool calls of the newest reply, when a framework runs the tools. Each call takes the same steps as in
 * `CallBatch`, but the framework decides when:
 *
 * 1. `expect` records the reply's calls.
 * 2. `gate` (optional) checks a call early, if the framework must know about approvals before it runs any tool.
 * 3. `answer` gates and runs one call, when the framework hands it over. Calls are gated, and get their results, in the
 * order in which they arrive.
 * 4. `catchUp` and `abandon` end the calls that never reached `answer`, for example because the framework answered them
 * itself.
 */
export class FrameworkBatch {
  readonly #queue = new CallQueue()
  readonly #hasSeenReply: () => boolean
  #entries: Entry[]
  /** How many tools are running. */
  #executing = 0

  /** `hasSeenReply` is false while nothing is known of the conversation, as in an app that stores no state for us. */
  constructor(records: readonly CallRecord[] | undefined, hasSeenReply: () => boolean) {
    this.#entries = (records ?? []).map((record) => ({ record }))
    this.#hasSeenReply = hasSeenReply
  }

  /** True while a call is between its gate and its result, and not in the background. */
  get isRunning(): boolean {
    return this.#queue.size > 0
  }

  /** True if the framework has yet to hand over a call, or has interrupted one. */
  get isWaiting(): boolean {
    return this.#entries.some(({ isHandedOver }) => !isHandedOver)
  }

  /** Settles once every queued call has its result. */
  get settled(): Promise<void> {
    return this.#queue.emptied
  }

  get approvals(): readonly Approval[] {
    return approvalsOf(this.toJSON())
  }

  /** The calls that have no result yet, in the same form as `CallBatch` stores them. */
  toJSON(): CallRecord[] {
    return this.#entries.map(({ record, call }) => call?.record ?? record)
  }

  /** Replaces the tracked calls with those of a new reply. */
  expect(records: readonly CallRecord[]): void {
    this.#entries = records.map((record) => ({ record }))
  }

  /**
   * Keeps only the stored records when the invocation ends. A call that passed the gate but never ran is gated again.
   */
  suspend(): void {
    this.expect(this.toJSON())
  }

  /** Gates a call without running it or asking `approve`. The verdict is kept for `answer`. */
  async gate(invocation: Invocation, given: FrameworkCall<unknown>): Promise<GateState> {
    const entry = this.#entryFor(invocation, given)
    const call = this.#callOf(invocation, entry, given)
    await this.#check(entry, call, given)
    const { pause, record } = call
    if (pause) return { state: 'paused', approval: approvalOf(record, pause), reason: reasonFor(pause) }
    return { state: call.ready ? 'ready' : 'answered' }
  }

  /** Takes a call through the plugins. Rejects with the framework's interrupt, after which the call may come again. */
  async answer<Native>(invocation: Invocation, given: FrameworkCall<Native>): Promise<Answer<Native>> {
    const isQueued = !given.inBackground && !this.#isNested(given)
    const entry = this.#entryFor(invocation, given)
    const call = this.#callOf(invocation, entry, given)
    const wasCleared = call.ready
    const place = isQueued ? this.#queue.join(call.sequential) : undefined
    const run = runnerOf(call, given, entry.tool)
    entry.isHandedOver = true
    try {
      await place?.mayGate
      // `gate` checked this call early. Calls that it had to wait for have run since then, so check it again.
      if (wasCleared && place?.waitsForResults) await call.recheck()
      await this.#check(entry, call, given)
      await this.#resolvePause(invocation, call, given)
      place?.gated()
      this.#executing++
      await call.run(run.execute).finally(() => this.#executing--)
      if (call.suspension) throw call.suspension.interrupt
      await place?.mayAnswer
      const result = await call.finish()
      this.#entries = this.#entries.filter((other) => other !== entry)
      const ran = call.outcome?.answered ? run.ran : undefined
      return { result, ran, unchanged: ran !== undefined && result === call.outcome?.result }
    } catch (error) {
      Object.assign(entry, { record: call.record, call: undefined, isHandedOver: false })
      throw error
    } finally {
      place?.leave()
    }
  }

  /** Runs `onToolResult` for calls that the framework answered itself, such as a call that a person rejected. */
  async catchUp(invocation: Invocation, messages: readonly Message[]): Promise<void> {
    if (!this.isWaiting) return
    const after = messages.slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1)
    const results = after.flatMap((message) => (message.role === 'tool' ? message.content : []))
    for (const call of this.#takeWaiting(invocation)) {
      const found = results.find(({ toolCallId }) => toolCallId === call.record.toolCallId)
      const result = found && resultOfOutput(found.output)
      if (!result && !call.pause) continue
      if (!result) await abandonCall(call)
      else if (call.pause && result.isError) await call.decide({ id: call.record.callId, approved: false })
      else call.accept(result)
      await call.finish()
    }
  }

  /**
   * Ends the calls that the framework never handed over. After a cancel, plugins get a result for all of them.
   * Otherwise they get one only for calls that were paused, invalid or already answered at the gate.
   */
  async abandon(invocation: Invocation): Promise<void> {
    await this.settled
    const { cancelled } = invocation.cancellation
    for (const call of this.#takeWaiting(invocation)) {
      const { problem } = call.record
      if (!cancelled && problem) call.close('error', problem)
      if (!cancelled && call.pause) await abandonCall(call)
      if (cancelled || call.outcome) await call.finish()
    }
  }

  #takeWaiting(invocation: Invocation): ToolCall[] {
    const waiting = this.#entries.filter(({ isHandedOver }) => !isHandedOver)
    this.#entries = this.#entries.filter(({ isHandedOver }) => isHandedOver)
    return waiting.map(({ record, call }) => call ?? new ToolCall(invocation, record))
  }

  /**
   * True if a running tool makes this call, which the model never requested. A nested call must skip the queue: behind
   * the tool that waits for it, both would wait forever.
   */
  #isNested({ toolCallId, callId }: FrameworkCall<unknown>): boolean {
    return (
      this.#executing > 0 &&
      !callId &&
      !this.#entries.some((entry) => !entry.isHandedOver && entry.record.toolCallId === toolCallId)
    )
  }

  /** Finds or adds the entry for a call. If the name or arguments changed since the reply, the call is gated again. */
  #entryFor({ id, turn }: Invocation, given: FrameworkCall<unknown>): Entry {
    const { toolCallId, toolName, response } = given
    const read = copyArgs(given.input)
    const input: ToolArgs = read.problem === undefined ? read.args : Object.freeze({})
    const candidates = this.#entries.filter(
      ({ record, isHandedOver }) => !isHandedOver && record.toolCallId === toolCallId,
    )
    const isSame = (entry: Entry): boolean => {
      const record = entry.call?.record ?? entry.record
      const displayed = record.state === 'paused' ? record.pause.displayed : undefined
      return record.toolName === toolName && (isSameValue(record.input, input) || isSameValue(displayed, input))
    }
    const same = candidates.find(isSame)
    if (same && (read.problem === undefined || same.record.problem)) return same

    const [expected] = same ? [same] : candidates
    const before = expected?.call?.record ?? expected?.record
    if (before?.state === 'paused' && response !== undefined)
      refuseEdit(before, before.pause, { toolName, args: input })
    const callId = before?.callId ?? given.callId ?? `${id}-${turn}-${crypto.randomUUID().slice(0, 8)}`
    // The framework may have repaired arguments that could not be read.
    const problem = (expected?.record.isUnreadable ? undefined : expected?.record.problem) ?? read.problem
    const entry: Entry = {
      record: { callId, toolCallId, toolName, input, problem, state: 'waiting' },
      isUnexpected: true,
    }
    this.#entries = expected
      ? this.#entries.map((other) => (other === expected ? entry : other))
      : [...this.#entries, entry]
    return entry
  }

  #callOf(invocation: Invocation, entry: Entry, { toolName: name, tool }: FrameworkCall<unknown>): ToolCall {
    if (entry.call) return entry.call
    const known = invocation.runner.tools.byName.get(name)
    entry.tool = tool
      ? frameworkTool({ name, description: '', inputSchema: {}, keepResult: known?.keepResult }, tool.validate)
      : known
    entry.call = new ToolCall(invocation, entry.record, entry.tool)
    return entry.call
  }

  /** Gates a call that has not been gated yet, and applies the approval response if the framework has one. */
  async #check({ isUnexpected }: Entry, call: ToolCall, given: FrameworkCall<unknown>): Promise<void> {
    const decision = given.response === undefined ? undefined : decisionOf(call.record.callId, given.response)
    const displayed = given.displayed === undefined ? undefined : showArgs(given.displayed)
    if (call.isUnchecked && decision?.approved === false) call.reject(decision.reason)
    // The state would hold this call if it still had to run, so the approval is a repeat or made up.
    if (call.isUnchecked && decision && isUnexpected && this.#hasSeenReply()) call.close('blocked', NOT_PENDING)
    if (call.isUnchecked) {
      const ask = given.askedByApp === undefined ? undefined : { plugin: 'app', reason: given.askedByApp }
      await call.check({ ask, displayed })
      // There is a decision but no stored pause. The approver saw the framework's arguments, or else at best the
      // model's, so refuse the call if the tool would get different ones.
      if (decision && !isSameValue(showArgs(call.args), displayed ?? call.record.input))
        call.close('blocked', UNVERIFIED)
    }
    if (decision) await call.decide(decision)
  }

  /**
   * Gets the decision for a paused call, from `approve` or the framework's interrupt. A call that gets none is refused.
   */
  async #resolvePause(invocation: Invocation, call: ToolCall, { interrupt }: FrameworkCall<unknown>): Promise<void> {
    if (call.pause) await call.ask(call.pause)
    if (call.suspension) throw call.suspension.interrupt
    let note = ''
    for (let round = 0; call.pause && interrupt; round++) {
      const { record, pause } = call
      const approval = { ...approvalOf(record, pause), reason: note + pause.reason }
      const response = await invocation.cancellation.race(Promise.resolve(interrupt(thaw(approval), round)))
      if (response === CANCELLED) return
      await call.decide(decisionOf(record.callId, response)).catch((error: Error) => {
        note = `${error.message}\n`
        invocation.agent.events.emit({ type: 'warning', invocationId: invocation.id, message: error.message, error })
      })
    }
    if (call.pause) call.reject('It needs approval, and the run could not be paused here.', call.pause.plugin)
  }
}

/** Runs a framework's tool, and remembers what its last attempt returned or threw. */
function runnerOf<Native>(
  call: ToolCall,
  { tool }: FrameworkCall<Native>,
  known: Tool | undefined,
): { readonly execute: Execute | undefined; ran: Answer<Native>['ran'] } {
  let attempts = 0
  const execute: Execute = async (args, { cancelSignal }): Promise<ToolResult | undefined> => {
    const attempt = ++attempts
    runner.ran = undefined
    const sent = tool?.validatesAgain && known ? await argsToRevalidate(call, known) : args
    try {
      const native = (await tool?.execute(thaw(sent), cancelSignal)) as Native
      if (attempt === attempts) runner.ran = { native }
      const result = (await tool?.read(native)) as ToolResult
      return withError(result, tool?.errorOf?.(native))
    } catch (error) {
      if (attempt === attempts) runner.ran = { error }
      throw error
    }
  }
  const runner = { execute: tool && execute, ran: undefined as Answer<Native>['ran'] }
  return runner
}
