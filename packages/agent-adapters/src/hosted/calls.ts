import type { AssistantMessage, Message, ToolArgs, ToolResult } from '@org/agent-core'
import { type CallRecord, type Invocation, ToolCall } from '@org/agent-host'
import { CallQueue } from './call-queue'
import { frameworkTool, thaw, type Validate } from './framework-tool'
import { newestResults, readArgs } from './history'
import { resultOfOutput } from './results'

/** A call that the framework is about to run. */
export interface FrameworkCall<Native> {
  readonly toolCallId: string
  readonly toolName: string
  readonly input: unknown
  /** Our id for it, where the reply may have come in another process. */
  readonly callId?: string | undefined
  /** Runs beside the turn, and holds no other call up. */
  readonly inBackground?: boolean
  /** Missing for a plugin's tool and for an unknown one. */
  readonly tool?: {
    readonly validate: Validate | undefined
    /** `args` are what the gate saw. A framework that validates for itself takes `input`, which gave them. */
    execute(args: ToolArgs, input: ToolArgs): Promise<Native>
    read(native: Native): ToolResult | Promise<ToolResult>
  }
}

export interface Answer<Native> {
  /** What the model is to get. */
  readonly result: ToolResult
  /** What the framework's tool returned or threw, if it ran. */
  readonly ran?: { readonly native: Native } | { readonly native?: undefined; readonly error: unknown } | undefined
  /** True if `result` is still what the tool gave, so that the framework can have the original. */
  readonly unchanged: boolean
}

const CUT_SHORT = 'This call did not run, because the reply was cut short and it may be incomplete.'

/**
 * The calls of the newest reply. Frameworks hand them over one by one, and keep some to themselves, so they are gated
 * and answered in the order in which they come. They run side by side, unless their tool is `sequential`.
 */
export class Calls {
  readonly #queue = new CallQueue()
  readonly #isInterrupt: (error: unknown) => boolean
  readonly #interrupters = new Map<string, (error: unknown) => void>()
  /** Those that the framework has not handed over, or has interrupted. */
  #waiting: CallRecord[] = []
  /** The input that a call had come to when it was interrupted, if it needed approval. It goes on from there. */
  readonly #rewritten = new WeakMap<CallRecord, ToolArgs>()
  /** How many tools are at work. */
  #executing = 0

  constructor(isInterrupt: (error: unknown) => boolean) {
    this.#isInterrupt = isInterrupt
  }

  /** True while one is between its gate and its result, and not in the background. */
  get running(): boolean {
    return this.#queue.size > 0
  }

  get waiting(): boolean {
    return this.#waiting.length > 0
  }

  get waitingIds(): string[] {
    return this.#waiting.map(({ callId }) => callId)
  }

  /** Settles once every call that has come has its result. */
  get settled(): Promise<void> {
    return this.#queue.emptied
  }

  expect({ callPrefix, turn }: Invocation, { content }: AssistantMessage, isCut: boolean): void {
    const calls = content.flatMap((part) => (part.type === 'tool-call' && !part.providerExecuted ? part : []))
    this.#waiting = calls.map(({ toolCallId, toolName, input }, index) => ({
      callId: `${callPrefix}-${turn}-${index + 1}`,
      toolCallId,
      toolName,
      input: input as ToolArgs,
      problem: isCut ? CUT_SHORT : undefined,
      state: 'waiting',
    }))
  }

  /** Rejects only with the framework's own interrupt, after which the call may come again. */
  async answer<Native>(invocation: Invocation, given: FrameworkCall<Native>): Promise<Answer<Native>> {
    const { toolName, tool } = given
    const isQueued = !given.inBackground && !this.#isNested(given)
    const record = this.#take(invocation, given)
    let input = this.#rewritten.get(record) ?? record.input
    const validate: Validate = (value) => {
      input = value as ToolArgs
      return tool?.validate ? tool.validate(value) : { value }
    }
    const call = new ToolCall(
      invocation,
      record,
      tool && frameworkTool({ name: toolName, description: '', inputSchema: {} }, validate),
    )
    const interrupted = new Promise<never>((_, reject) => this.#interrupters.set(record.callId, reject))
    let ran: Answer<Native>['ran']
    const execute = async (args: ToolArgs): Promise<ToolResult | undefined> => {
      try {
        const native = (await tool?.execute(thaw(args), thaw(input))) as Native
        ran = { native }
        return await tool?.read(native)
      } catch (error) {
        ran = { error }
        return this.rethrow(record.callId, error)
      }
    }

    const place = isQueued ? this.#queue.join(call.sequential) : undefined
    try {
      await place?.mayGate
      await Promise.race([record.state === 'paused' ? call.ask(record.pause) : call.gate(), interrupted])
      place?.gated()
      this.#executing++
      await Promise.race([call.run(tool && execute), interrupted]).finally(() => this.#executing--)
      await place?.mayAnswer
      const result = await call.finish()
      const answered = call.outcome?.answered === true && ran !== undefined
      return { result, ran: answered ? ran : undefined, unchanged: answered && result === call.outcome?.result }
    } catch (error) {
      this.#waiting.push(call.record)
      if (call.record.state === 'paused') this.#rewritten.set(call.record, input)
      throw error
    } finally {
      this.#interrupters.delete(record.callId)
      place?.leave()
    }
  }

  /** Throws `error`, unless it is the framework's interrupt: that goes to the framework, past the host and its plugins. */
  rethrow(callId: string, error: unknown): Promise<never> {
    if (!this.#isInterrupt(error)) throw error
    this.#interrupters.get(callId)?.(error)
    return new Promise(() => {})
  }

  /** Shows the plugins how the calls ended that the framework answered itself, such as one of an unknown tool. */
  async catchUp(invocation: Invocation, messages: readonly Message[]): Promise<void> {
    if (!this.waiting) return
    const results = newestResults(messages)
    for (const record of this.#waiting.splice(0)) {
      const found = results.find(({ toolCallId }) => toolCallId === record.toolCallId)
      if (!found) continue
      const call = new ToolCall(invocation, record)
      const result = resultOfOutput(found.output)
      call.outcome = { status: result.isError ? 'error' : 'ok', result }
      await call.finish()
    }
  }

  /** Ends the calls that can no longer come: all after a cancel, else those of a reply that was cut short. */
  async abandon(invocation: Invocation): Promise<void> {
    await this.settled
    const { cancelled } = invocation.cancellation
    if (!cancelled && !this.#waiting[0]?.problem) return
    for (const record of this.#waiting.splice(0)) {
      const call = new ToolCall(invocation, record)
      if (!cancelled) call.close('error', CUT_SHORT)
      await call.finish()
    }
  }

  /** A call that no reply asked for, while a tool is at work, is that tool's. Queued behind it, both would wait forever. */
  #isNested({ toolCallId, callId }: FrameworkCall<unknown>): boolean {
    return this.#executing > 0 && !callId && !this.#waiting.some((record) => record.toolCallId === toolCallId)
  }

  #take({ id, turn }: Invocation, given: FrameworkCall<unknown>): CallRecord {
    const { toolCallId, toolName, input } = given
    const index = this.#waiting.findIndex((record) => record.toolCallId === toolCallId)
    const [expected] = index < 0 ? [] : this.#waiting.splice(index, 1)
    const read = readArgs(input)
    const isSame = expected?.toolName === toolName && JSON.stringify(expected.input) === JSON.stringify(read.input)
    if (isSame && expected.state === 'paused') return expected
    const callId = expected?.callId ?? given.callId ?? `${id}-${turn}-${crypto.randomUUID().slice(0, 8)}`
    return {
      callId,
      toolCallId,
      toolName,
      input: read.input,
      problem: expected?.problem ?? read.problem,
      state: 'waiting',
    }
  }
}
