import type { RequestContext, ToolArgs, ToolSpec } from '@org/agent-core'
import { type FrameworkCall, type HostedAgent, isSameValue, resultOfOutput, showArgs, thaw } from '@org/agent-host'
import { dynamicTool, jsonSchema, type Tool, type ToolExecutionOptions } from 'ai'
import { relay } from '../shared/relay'
import { resumedApproval } from './approval-messages'
import { readOutput } from './messages'
import type { Output, PromptMessage } from './sdk-types'
import type { Steps } from './steps'
import { ToolInput } from './tool-input'
import { modelOutput, outputOfAnswer } from './tool-output'

type Options = ToolExecutionOptions<unknown>
type Emit = (item: unknown) => Promise<boolean>

/** A tool for the SDK, whose calls go through the plugins. */
export interface GatedTool {
  readonly tool: Tool
  /** One of its calls, as the host takes it. Only a call with all of the SDK's `options` can be run. */
  callOf(parsed: unknown, options: Pick<Options, 'toolCallId' | 'messages'>, emit?: Emit): FrameworkCall<unknown>
}

/** Makes one conversation's gated tools. */
export class ToolGate {
  readonly #hosted: HostedAgent<PromptMessage>
  readonly #steps: Steps
  readonly #requestContext: RequestContext

  constructor(hosted: HostedAgent<PromptMessage>, steps: Steps, requestContext: RequestContext) {
    this.#hosted = hosted
    this.#steps = steps
    this.#requestContext = requestContext
  }

  /** A plugin's tool, which the host runs. */
  pluginTool({ name: toolName, description, inputSchema }: ToolSpec): GatedTool {
    const callOf: GatedTool['callOf'] = (input, { toolCallId }) => ({ toolCallId, toolName, input })
    const tool = dynamicTool({
      description,
      inputSchema: jsonSchema(thaw(inputSchema)),
      toModelOutput: modelOutput(undefined),
      execute: (input, options) => this.#answer(callOf(input, options), options, false),
    })
    return { tool, callOf }
  }

  /** The app's tool, with the plugins around its `execute`. `mayRewrite` is true if one has `onToolInput`. */
  appTool(toolName: string, own: Tool, mayRewrite: boolean): GatedTool {
    const input = new ToolInput(own, mayRewrite)
    const toModelOutput = modelOutput(own.toModelOutput?.bind(own))

    const callOf: GatedTool['callOf'] = (parsed, options, emit) => {
      const { toolCallId } = options
      let received = parsed
      const execute = (args: ToolArgs, signal: AbortSignal): Promise<unknown> => {
        const given = options as Options
        const abortSignal = given.abortSignal ? AbortSignal.any([given.abortSignal, signal]) : signal
        received = args
        return lastOf(own.execute?.(args, { ...given, abortSignal }), signal, emit)
      }
      return {
        toolCallId,
        toolName,
        input: input.writtenFor(parsed) ?? this.#earlierInput(parsed, options) ?? showArgs(parsed ?? null),
        tool: {
          validate: input.validatorFor(parsed),
          execute,
          read: async (output) =>
            resultOfOutput(readOutput((await toModelOutput({ toolCallId, input: received, output })) as Output)),
        },
      }
    }
    const answer = (parsed: unknown, options: Options, emit?: Emit): Promise<unknown> =>
      this.#answer(callOf(parsed, options, emit), options, own.toModelOutput !== undefined)

    async function* stream(parsed: unknown, options: Options): AsyncGenerator<unknown> {
      yield yield* relay((emit) => answer(parsed, options, emit))
    }

    const streams = Object.prototype.toString.call(own.execute) === '[object AsyncGeneratorFunction]'
    const execute = streams ? stream : (parsed: unknown, options: Options) => answer(parsed, options)
    // A plugin may replace the output, so the tool's schema for it no longer holds.
    const tool = { ...own, inputSchema: input.schema, outputSchema: undefined, toModelOutput, execute } as Tool
    return { tool, callOf }
  }

  /** What the model wrote, for a call that is resumed, or whose schema returns no object to recognise it by. */
  #earlierInput(parsed: unknown, { toolCallId, messages = [] }: Pick<Options, 'toolCallId' | 'messages'>): unknown {
    const resumed = resumedApproval(messages, toolCallId)
    if (resumed) {
      // If the app refined the input, the refined one is what the gate saw and what is on record.
      const stored = this.#hosted.toJSON().pending?.calls.find((call) => call.toolCallId === toolCallId)
      return isSameValue(stored?.input, showArgs(parsed ?? null)) ? stored?.input : resumed.request.inputSchemaInput
    }
    if (typeof parsed === 'object' && parsed) return undefined
    return this.#steps.reply?.calls.find((call) => call.toolCallId === toolCallId)?.input
  }

  async #answer(call: FrameworkCall<unknown>, options: Options, expectsOwnOutput: boolean): Promise<unknown> {
    const hosted = this.#hosted
    const { toolCallId, abortSignal, messages = [] } = options
    const resumed = resumedApproval(messages, toolCallId)
    // A call that arrives while others are running may come from a tool, and not from a model.
    const isAccountedFor =
      this.#steps.reply?.calls.some((asked) => asked.toolCallId === toolCallId) || hosted.calls.isRunning || resumed
    if (!isAccountedFor) this.#steps.warnOfMissedTurn()
    // `abortSignal` also fires for the tool's own timeout, which must not cancel the invocation. Once the run has a
    // turn, the host already follows the run's signal, so pass this one only if the call is resumed or already aborted.
    const signal = hosted.turn && !resumed && !abortSignal?.aborted ? undefined : abortSignal
    const answer = await hosted.answer({ requestContext: this.#requestContext, signal }, call)
    return outputOfAnswer(answer, expectsOwnOutput)
  }
}

/** If a tool returns an async iterable, its last output is the result. An aborted attempt emits no more outputs. */
async function lastOf(returned: unknown, signal: AbortSignal, emit: Emit | undefined): Promise<unknown> {
  if (typeof returned !== 'object' || returned === null || !(Symbol.asyncIterator in returned)) return returned
  let last: unknown
  for await (last of returned as AsyncIterable<unknown>) if (signal.aborted || (await emit?.(last)) === false) break
  return last
}
