import {
  type AgentEvents,
  type Decision,
  errorMessage,
  type Tool,
  type ToolArgs,
  type ToolResult,
  type ToolStatus,
} from '@org/agent-core'
import { approvedArgs, askInPlace, makePause } from './approval'
import { approvalOf, type CallIdentity, type CallRecord, type CallState, type Pause } from './call-record'
import { CANCELLED } from './cancellation'
import { askGates, rewriteInput, type Verdict } from './gate'
import type { Invocation } from './invocation'
import { type Outcome, reviewResult } from './result-review'
import { validateArgs } from './tool-args'
import { makeResult, resultOf } from './tool-output'
import { isThenable } from './waiting'

const NOT_RUN = 'The run was cancelled before this call started. It did not run.'
const INTERRUPTED =
  'The run was cancelled while this call was running. Its outcome is unknown: check before repeating it.'

/** One call's way from the model to its result: `gate`, `decide` if it pauses, `run` if it is ready, then `finish`. */
export class ToolCall {
  /** What to store of this call. It is replaced, never changed. */
  record: CallRecord
  /** Set once the call has a result, which `finish` then puts before the plugins. */
  outcome: Outcome | undefined
  /** What the gate saw and the tool receives. */
  args: ToolArgs

  readonly #invocation: Invocation
  readonly #identity: CallIdentity
  readonly #tool: Tool | undefined
  #cleared = false

  /** A host whose framework picks the tool for each call passes it as `tool`. */
  constructor(invocation: Invocation, record: CallRecord, tool = invocation.runner.tools.byName.get(record.toolName)) {
    const { callId, toolCallId, toolName, input } = record
    this.record = record
    this.args = record.state === 'paused' ? record.pause.shown : input
    this.#invocation = invocation
    this.#identity = { callId, toolCallId, toolName, input }
    this.#tool = tool
    if (record.state === 'closed') this.close(record.status, record.message, record.blockedBy)
  }

  get sequential(): boolean {
    return this.#tool?.sequential === true
  }

  /** True when every gate and any approval has passed, and nothing stands in for the tool. */
  get ready(): boolean {
    return this.#cleared && !this.outcome
  }

  /** Rewrites, validates and gates the call. With `approve`, a pause is decided here too. */
  async gate(): Promise<void> {
    const invocation = this.#invocation
    const tool = this.#tool
    if (this.record.problem) return this.close('error', this.record.problem)
    if (!tool) return this.#closeUnknown()

    const verdict: Verdict = {}
    const input = await rewriteInput(invocation, this.#identity, verdict)
    const validated = validateArgs(tool, input)
    const checked = isThenable(validated) ? await invocation.cancellation.race(validated) : validated
    if (checked === CANCELLED) return this.close('cancelled', NOT_RUN)
    if (checked.problem !== undefined)
      return verdict.block ? this.#settle(verdict) : this.close('error', checked.problem)

    this.args = checked.args
    await askGates(invocation, this.#identity, { args: this.args, resumed: false }, verdict)
    if (!verdict.ask || verdict.block || invocation.cancellation.cancelled) return this.#settle(verdict)
    await this.#pause({ ...verdict.ask, response: verdict.response }, input)
  }

  /** Applies a decision to a paused call. An approved call meets the gate again. */
  async decide(decision: Decision): Promise<void> {
    if (this.record.state !== 'paused') return
    const { pause } = this.record
    const invocation = this.#invocation
    invocation.agent.events.emit({
      type: 'approval:decided',
      ...this.#about(pause),
      decision: Object.freeze({ ...decision }),
    })
    if (!decision.approved) {
      const why = decision.reason ? ` Reason: ${decision.reason}` : ''
      return this.close('blocked', `This call was not approved, and did not run.${why}`, pause.plugin)
    }
    if (!this.#tool) return this.#closeUnknown()
    try {
      this.args = await approvedArgs(invocation, this.#tool, pause)
    } catch (error) {
      return this.close(
        'error',
        `The approved arguments could not be used: ${errorMessage(error)}. The call did not run.`,
      )
    }
    const verdict: Verdict = {}
    await askGates(invocation, this.#identity, { args: this.args, resumed: true }, verdict)
    this.#settle({ ...verdict, response: pause.response ?? verdict.response })
  }

  /** Marks a ready call as started. A host with a session stores the record before it calls `run`. */
  claim(): void {
    this.#become({ state: 'running' })
  }

  /** Runs a ready call: by its tool's callback, or by `execute`. Never rejects, and does not outwait a cancel. */
  async run(execute?: (args: ToolArgs) => unknown): Promise<void> {
    if (!this.ready) return
    const { agent, id: invocationId, turn, requestContext, cancellation } = this.#invocation
    const { callId, toolName } = this.#identity
    const { args } = this
    if (!cancellation.cancelled) agent.events.emit({ type: 'tool:start', invocationId, turn, callId, toolName, args })
    // Checked after the event too, because a listener may be what cancels.
    if (cancellation.cancelled) return this.close('cancelled', NOT_RUN)

    const startedAt = performance.now()
    let status: ToolStatus
    let result: ToolResult
    let failure = `The tool ${toolName} failed`
    try {
      const context = { agent, invocationId, turn, callId, requestContext, cancelSignal: cancellation.signal }
      const started = execute ? execute(args) : this.#tool?.callback(args, context)
      const returned = isThenable(started) ? await cancellation.race(started) : started
      failure = `The tool ${toolName} ran, but its result could not be sent`
      result = returned === CANCELLED ? makeResult(INTERRUPTED, true) : resultOf(returned)
      status = returned === CANCELLED ? 'cancelled' : result.isError ? 'error' : 'ok'
    } catch (error) {
      result = makeResult(`${failure}: ${errorMessage(error)}`, true)
      status = 'error'
    }
    this.outcome = { status, result, answered: status !== 'cancelled', durationMs: performance.now() - startedAt }
  }

  /** Ends the call with an error message for the model, unless it already has an outcome. */
  close(status: ToolStatus, message: string, blockedBy?: string): void {
    if (this.outcome || this.record.state === 'done') return
    this.outcome = { status, result: makeResult(message, true), blockedBy }
    // Stored with the claim of the calls beside it, so that a refusal outlives a crash.
    this.#become({ state: 'closed', status, message, blockedBy })
  }

  /** Puts the outcome before the plugins, once, and gives the result that the model gets. */
  async finish(): Promise<ToolResult> {
    if (this.record.state === 'done') return this.record.result
    this.outcome ??= { status: 'cancelled', result: makeResult(NOT_RUN, true) }
    const end = await reviewResult(this.#invocation, this.#identity, this.args, this.outcome)
    this.#become({ state: 'done', result: end.result })
    this.#invocation.agent.events.emit(end)
    return end.result
  }

  #become(state: CallState): void {
    const { callId, toolCallId, toolName, input } = this.#identity
    this.record = Object.assign({ callId, toolCallId, toolName, input }, state)
  }

  #settle({ block, response }: Verdict): void {
    if (block) this.close('blocked', block.message, block.plugin)
    else if (this.#invocation.cancellation.cancelled) this.close('cancelled', NOT_RUN)
    else if (!response) this.#cleared = true
    else {
      const { plugin, result } = response
      this.outcome = { status: result.isError ? 'error' : 'ok', result, answered: true, respondedBy: plugin }
    }
  }

  #closeUnknown(): void {
    const names = [...this.#invocation.runner.tools.byName.keys()]
    const offer = names.length > 0 ? `The tools are: ${names.join(', ')}.` : 'There are no tools.'
    this.close('error', `There is no tool named "${this.#identity.toolName}". ${offer}`)
  }

  async #pause(asked: Omit<Pause, 'shown'>, input: ToolArgs): Promise<void> {
    let pause: Pause
    try {
      pause = makePause(asked, this.args, input)
    } catch (error) {
      return this.close(
        'blocked',
        `The arguments could not be shown for approval: ${errorMessage(error)}`,
        asked.plugin,
      )
    }
    this.#become({ state: 'paused', pause })
    this.#invocation.requestApproval({ type: 'approval:requested', ...this.#about(pause) })
    await this.ask(pause)
  }

  /** Puts a paused call before `approve`, if there is one, and applies its decision. */
  async ask(pause: Pause): Promise<void> {
    const { approve } = this.#invocation
    if (!approve) return
    const decision = await askInPlace(this.#invocation, approve, this.#identity, pause)
    if (decision === CANCELLED) this.close('cancelled', NOT_RUN)
    else await this.decide(decision)
  }

  #about(pause: Pause): AgentEvents['approval:requested'] {
    const { id: invocationId, turn } = this.#invocation
    return { invocationId, turn, approval: approvalOf(this.#identity, pause), plugin: pause.plugin }
  }
}
