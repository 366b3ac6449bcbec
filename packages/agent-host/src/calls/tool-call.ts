import {
  type AgentEvents,
  type Decision,
  errorMessage,
  type Tool,
  type ToolArgs,
  type ToolResult,
  type ToolStatus,
} from '@org/agent-core'
import { CANCELLED } from '../cancellation'
import type { Invocation } from '../invocation'
import { misuse } from '../misuse'
import { isThenable } from '../waiting'
import { approvedArgs, askInPlace, makePause, refuseEdit } from './approval'
import {
  approvalOf,
  type CallIdentity,
  type CallRecord,
  type CallState,
  type Pause,
  publicApproval,
  type Rewriting,
  unknownTool,
} from './call-record'
import { askGates, type CallView, rewriteInput, type Verdict } from './gate'
import { type Outcome, reviewResult } from './result-review'
import { validateArgs } from './tool-args'
import { makeResult } from './tool-output'
import { type Execute, NOT_RUN, type Suspension, ToolRun } from './tool-run'

/** What a framework adds to the gate's verdict. */
export interface CheckOptions {
  /** The app itself wants this call approved. */
  readonly ask?: Verdict['ask']
  /** The arguments that the framework will show to the approver. */
  readonly displayed?: ToolArgs | undefined
}

/**
 * One tool call, from the model's reply to its result: `gate`, `decide` if it pauses, `run` if it is ready, then
 * `finish`. The "gate" is the `onToolCall` hook, where plugins may block the call, ask for approval or respond in the
 * tool's place. A call that has passed the gate is "cleared".
 */
export class ToolCall {
  /** What to store of this call. It is replaced, never changed. */
  record: CallRecord
  /** Set once the call has a result. `finish` then passes the result to `onToolResult`. */
  outcome: Outcome | undefined
  /** What the gate saw and the tool receives. */
  args: ToolArgs

  readonly #invocation: Invocation
  readonly #identity: CallIdentity
  readonly #tool: Tool | undefined
  #input: ToolArgs
  #rewriting: Rewriting = {}
  #phase: 'new' | 'gating' | 'cleared' | 'started' = 'new'
  #unclaimed: CallRecord | undefined
  #suspension: Suspension | undefined
  #finishing: Promise<ToolResult> | undefined

  /** A host whose framework picks the tool for each call passes it as `tool`. */
  constructor(invocation: Invocation, record: CallRecord, tool = invocation.runner.tools.byName.get(record.toolName)) {
    const { callId, toolCallId, toolName, input } = record
    const pause = record.state === 'paused' ? record.pause : undefined
    this.record = record
    this.args = pause?.shown ?? input
    this.#input = pause?.rewritten ?? pause?.input ?? this.args
    this.#invocation = invocation
    this.#identity = { callId, toolCallId, toolName, input }
    this.#tool = tool
    if (pause) this.#rewriting = pause
    if (record.state === 'closed') this.close(record.status, record.message, record.blockedBy)
  }

  get sequential(): boolean {
    return this.#tool?.sequential === true
  }

  /** True when every gate and any approval has passed, and the call has no outcome yet. */
  get ready(): boolean {
    return (this.#phase === 'cleared' || this.#phase === 'started') && !this.outcome
  }

  /** True until the call goes to the gate. */
  get isUnchecked(): boolean {
    return this.#phase === 'new' && this.record.state === 'waiting' && !this.outcome
  }

  /** The pause that waits for a decision, if there is one. */
  get pause(): Pause | undefined {
    return this.record.state === 'paused' && this.#phase === 'new' && !this.outcome ? this.record.pause : undefined
  }

  /** The model's input after `onToolInput` and before validation. */
  get input(): ToolArgs {
    return this.#input
  }

  /** Set when `approve` or the tool threw the framework's interrupt. */
  get suspension(): Suspension | undefined {
    return this.#suspension
  }

  /** `check`, and then `ask` if the call pauses. Throws for a call that has already run or passed the gate. */
  async gate(): Promise<void> {
    if (this.record.state !== 'closed' && !this.pause) await this.check()
    if (this.pause) await this.ask(this.pause)
  }

  /** Rewrites, validates and gates the call. */
  async check({ ask, displayed }: CheckOptions = {}): Promise<void> {
    const invocation = this.#invocation
    const tool = this.#tool
    const { toolName, callId, problem, state } = this.record
    if (!this.isUnchecked)
      throw misuse(
        `The call "${callId}" is ${state === 'waiting' ? 'past the gate' : state}, and cannot be gated again`,
      )
    this.#phase = 'gating'
    if (problem) return this.close('error', problem)
    if (!tool) return this.close('error', unknownTool(toolName, invocation.runner.tools.specs))

    const verdict: Verdict = {}
    const { input, publicArgs, rewrittenBy } = await rewriteInput(invocation, this.#identity, verdict)
    const validated = validateArgs(tool, input)
    const checked = isThenable(validated) ? await invocation.cancellation.race(validated) : validated
    if (checked === CANCELLED) return this.close('cancelled', NOT_RUN)
    this.#rewriting = { publicArgs, rewrittenBy }
    if (checked.problem !== undefined)
      return verdict.block ? this.#settle(verdict) : this.close('error', checked.problem)

    this.args = checked.args
    this.#input = input
    await askGates(invocation, this.#view, { originalArgs: this.#identity.input, resumed: false }, verdict)
    const asked = verdict.ask ?? ask
    if (!asked || verdict.block || invocation.cancellation.cancelled) return this.#settle(verdict)
    this.#pause({ ...asked, response: verdict.response, publicArgs, rewrittenBy, displayed })
  }

  /**
   * Asks `approve` about a paused call and applies the decision. Does nothing if the invocation should pause instead.
   */
  async ask(pause: Pause): Promise<void> {
    if (!this.#invocation.approve && this.#invocation.canPause) return
    const answer = await askInPlace(this.#invocation, this.#identity, pause)
    if (answer === CANCELLED) this.close('cancelled', NOT_RUN)
    else if ('approved' in answer) await this.decide(answer)
    else this.#suspension = answer
  }

  /** Applies a decision to a paused call. An approved call is gated again. Throws if the decision edits the call. */
  async decide(decision: Decision): Promise<void> {
    const { pause } = this
    if (!pause) return
    const invocation = this.#invocation
    refuseEdit(this.#identity, pause, decision)
    this.#phase = 'gating'
    const about = this.#about(pause)
    const args = 'args' in decision && { args: about.approval.args }
    invocation.decideApproval({ type: 'approval:decided', ...about, decision: Object.freeze({ ...decision, ...args }) })
    if (decision.approved !== true) return this.reject(decision.reason, pause.plugin)
    if (!this.#tool) return this.close('error', unknownTool(this.#identity.toolName, invocation.runner.tools.specs))
    try {
      this.args = await approvedArgs(invocation, this.#tool, pause)
    } catch (error) {
      return this.close(
        'error',
        `The approved arguments could not be used: ${errorMessage(error)}. The call did not run.`,
      )
    }
    await this.#gateAgain(pause.response)
  }

  /** Lets the gate see a cleared call once more, with `resumed` set, because things have changed since it passed. */
  async recheck(): Promise<void> {
    if (this.#phase === 'cleared' && !this.outcome) await this.#gateAgain(undefined)
  }

  /** Ends the call as not approved. */
  reject(reason: string | undefined, askedBy?: string): void {
    this.close('blocked', `This call was not approved, and did not run.${reason ? ` Reason: ${reason}` : ''}`, askedBy)
  }

  /** Marks a ready call as started. A host with a session stores the record before it calls `run`. */
  claim(): void {
    this.#unclaimed = this.record
    this.#become({ state: 'running' })
  }

  /** Undoes `claim` when the record could not be stored. A call that was approved is pending again. */
  unclaim(): void {
    this.record = this.#unclaimed ?? this.record
    this.#phase = this.record.state === 'paused' ? 'new' : 'gating'
  }

  /** Notes in the record how a claimed call ended, while its result still waits for `onToolResult`. */
  noteEnd(): void {
    if (this.record.state === 'running' && this.outcome?.answered)
      this.#become({ state: 'running', ended: this.outcome.status })
  }

  /**
   * Runs a ready call once, with its tool's callback or with `execute`. Never rejects. After a cancel, it resolves
   * without waiting for the tool.
   */
  async run(execute?: Execute): Promise<void> {
    if (this.#phase !== 'cleared' || this.outcome) return
    this.#phase = 'started'
    const callback: Execute = execute ?? ((args, context) => this.#tool?.callback(args, context))
    const ended = await new ToolRun(this.#invocation, this.#view, callback).start()
    if ('interrupt' in ended) this.#suspension = ended
    else this.outcome = ended
  }

  /** Ends the call with an error message for the model, unless it already has an outcome. */
  close(status: ToolStatus, message: string, blockedBy?: string): void {
    if (this.outcome || this.record.state === 'done') return
    this.outcome = { status, result: makeResult(message, true), blockedBy }
    // This state is saved when the other calls of the group start, so a refused call stays refused after a crash.
    this.#become({ state: 'closed', status, message, blockedBy })
  }

  /** Ends the call with a result that the framework made by itself. */
  accept(result: ToolResult): void {
    this.outcome ??= { status: result.isError ? 'error' : 'ok', result }
  }

  /** Runs `onToolResult` on the outcome, once, and returns the result that the model gets. */
  finish(): Promise<ToolResult> {
    this.#finishing ??= this.#finish()
    return this.#finishing
  }

  async #finish(): Promise<ToolResult> {
    if (this.record.state === 'done') return this.record.result
    this.outcome ??= { status: 'cancelled', result: makeResult(NOT_RUN, true) }
    const end = await reviewResult(this.#invocation, this.#view, this.outcome, this.#tool?.keepResult === true)
    this.#become({ state: 'done', result: end.result })
    this.#invocation.agent.events.emit(end)
    return end.result
  }

  get #view(): CallView {
    const { callId, toolCallId, toolName } = this.#identity
    const { publicArgs = this.args, rewrittenBy } = this.#rewriting
    return { callId, toolCallId, toolName, args: this.args, publicArgs, rewrittenBy }
  }

  #become(state: CallState): void {
    const { callId, toolCallId, toolName, input } = this.#identity
    this.record = Object.assign({ callId, toolCallId, toolName, input }, state)
  }

  async #gateAgain(response: Verdict['response']): Promise<void> {
    const verdict: Verdict = {}
    this.#phase = 'gating'
    await askGates(this.#invocation, this.#view, { originalArgs: this.#identity.input, resumed: true }, verdict)
    this.#settle({ ...verdict, response: response ?? verdict.response })
  }

  #settle({ block, response }: Verdict): void {
    if (block) this.close('blocked', block.message, block.plugin)
    else if (this.#invocation.cancellation.cancelled) this.close('cancelled', NOT_RUN)
    else if (!response) this.#phase = 'cleared'
    else {
      const { plugin, result } = response
      this.outcome = { status: result.isError ? 'error' : 'ok', result, answered: true, respondedBy: plugin }
    }
  }

  #pause(asked: Omit<Pause, 'shown'>): void {
    let pause: Pause
    try {
      pause = makePause(asked, this.args, this.#input)
    } catch (error) {
      this.close('blocked', `The arguments could not be shown for approval: ${errorMessage(error)}`, asked.plugin)
      return
    }
    this.#phase = 'new'
    this.#become({ state: 'paused', pause })
    this.#invocation.requestApproval({ type: 'approval:requested', ...this.#about(pause) })
  }

  #about(pause: Pause): AgentEvents['approval:requested'] {
    const { id: invocationId, turn } = this.#invocation
    return {
      invocationId,
      turn,
      toolCallId: this.#identity.toolCallId,
      approval: publicApproval(approvalOf(this.#identity, pause)),
      plugin: pause.plugin,
    }
  }
}
