import {
  AgentError,
  errorMessage,
  type RequestContext,
  type ResultPart,
  type ToolResult,
  type ToolSpec,
} from '@org/agent-core'
import { showArgs } from '@org/agent-host'
import { asSchema, dynamicTool, jsonSchema, type Schema, type Tool, type ToolExecutionOptions } from 'ai'
import type { Answer } from '../hosted/calls'
import { thaw, type Validate } from '../hosted/framework-tool'
import type { HostedAgent } from '../hosted/hosted-agent'
import { relay } from '../hosted/relay'
import { resultOfOutput, textOfParts } from '../hosted/results'
import { VERSION } from '../hosted/stored'
import { readOutput } from './messages'
import { gatedSchemaOf } from './offered-tools'
import type { Output } from './sdk-types'

type Options = ToolExecutionOptions<unknown>
type ToModelOutput = NonNullable<Tool['toModelOutput']>

/** A plugin's result, where a string would not do. Apps store it in their UI messages, so it has a version. */
interface PluginOutput {
  readonly pluginResult: number
  readonly content: readonly ResultPart[]
}

/** The SDK sends the model `toString()` of what a tool throws, which would put "Error:" before a plugin's words. */
class CallError extends Error {
  override toString(): string {
    return this.message
  }
}

/** Throws `INVALID_OPTION` for a tool that the SDK could not use. */
export function specOf(name: string, tool: Tool): ToolSpec {
  const { description } = tool
  if ('callback' in tool && !tool.execute) {
    const message = `withPlugins: the tool "${name}" has a callback and no execute. Make it with tool() from "ai", or have a plugin's getTools give it.`
    throw new AgentError('INVALID_OPTION', message)
  }
  const schema = jsonSchemaOf(name, tool)
  // What is only known later, the first turn fills in.
  return {
    name,
    description: typeof description === 'string' ? description : '',
    inputSchema: 'then' in schema ? {} : { ...schema },
  }
}

function jsonSchemaOf(name: string, { inputSchema }: Tool): Schema['jsonSchema'] {
  try {
    return asSchema(inputSchema).jsonSchema
  } catch (cause) {
    const message = `withPlugins: the inputSchema of the tool "${name}" gives no JSON Schema: ${errorMessage(cause)}. Use zod, or jsonSchema() from "ai".`
    throw new AgentError('INVALID_OPTION', message, { cause })
  }
}

export function pluginTool(hosted: HostedAgent, requestContext: RequestContext, spec: ToolSpec): Tool {
  return dynamicTool({
    description: spec.description,
    inputSchema: jsonSchema(thaw(spec.inputSchema)),
    toModelOutput: modelOutput(undefined),
    async execute(input, { toolCallId }) {
      const answer = await hosted.answer(
        { requestContext, signal: undefined },
        { toolCallId, toolName: spec.name, input },
      )
      return outputOfAnswer(answer, false)
    },
  })
}

/** The same tool, with the plugins around its `execute`. */
export function gateTool(hosted: HostedAgent, requestContext: RequestContext, toolName: string, tool: Tool): Tool {
  const schema = asSchema(tool.inputSchema)
  const toModelOutput = modelOutput(tool.toModelOutput?.bind(tool))
  const mayRewrite = hosted.runner.plugins.onToolInput.length > 0
  // The SDK hands `execute` the schema's output, and plugins start from what the model wrote.
  const written = new Map<string, unknown>()
  const keyOf = (parsed: unknown): string => JSON.stringify(showArgs(parsed ?? null))
  hosted.handle.events.on('turn:start', () => written.clear())

  const inputSchema = jsonSchema(() => gatedSchemaOf(schema), {
    async validate(value) {
      const outcome = (await schema.validate?.(value)) ?? { success: true, value }
      // A plugin may still mend invalid input, so the verdict waits until the plugins have had it.
      if (!outcome.success && !mayRewrite) return outcome
      const parsed = outcome.success ? outcome.value : value
      written.set(keyOf(parsed), value)
      return { success: true, value: parsed }
    },
  })

  async function answer(
    parsed: unknown,
    options: Options,
    emit?: (item: unknown) => Promise<boolean>,
  ): Promise<unknown> {
    const { toolCallId, abortSignal } = options
    let received = parsed
    // Once there is a turn, its signal is followed. This one also fires for the tool's own timeout.
    const caller = { requestContext, signal: hosted.turn && !abortSignal?.aborted ? undefined : abortSignal }
    const answered = await hosted.answer(caller, {
      toolCallId,
      toolName,
      input: written.get(keyOf(parsed)) ?? showArgs(parsed),
      tool: {
        validate: mayRewrite ? validatorOfSchema(schema) : () => ({ value: thaw(parsed) }),
        execute(args) {
          received = args
          return lastOf(tool.execute?.(args, options), emit)
        },
        read: async (output) =>
          resultOfOutput(readOutput((await toModelOutput({ toolCallId, input: received, output })) as Output)),
      },
    })
    return outputOfAnswer(answered, tool.toModelOutput !== undefined)
  }

  async function* stream(parsed: unknown, options: Options): AsyncGenerator<unknown> {
    yield yield* relay((emit) => answer(parsed, options, emit))
  }

  const streams = Object.prototype.toString.call(tool.execute) === '[object AsyncGeneratorFunction]'
  const execute = streams ? stream : (parsed: unknown, options: Options) => answer(parsed, options)
  // A plugin may replace the output, so the tool's schema for it no longer holds.
  return { ...tool, inputSchema, outputSchema: undefined, toModelOutput, execute } as Tool
}

function validatorOfSchema(schema: Schema): Validate {
  return async (value) => {
    const outcome = (await schema.validate?.(thaw(value))) ?? { success: true, value }
    if (outcome.success) return { value: outcome.value }
    const { issues } = outcome.error as { issues?: { message: string }[] }
    return { issues: issues ?? [{ message: errorMessage(outcome.error) }] }
  }
}

/** A tool may give a series of outputs, of which the last is its result. */
async function lastOf(returned: unknown, emit: ((item: unknown) => Promise<boolean>) | undefined): Promise<unknown> {
  if (typeof returned !== 'object' || returned === null || !(Symbol.asyncIterator in returned)) return returned
  let last: unknown
  for await (last of returned as AsyncIterable<unknown>) if ((await emit?.(last)) === false) break
  return last
}

function outputOfAnswer({ result, ran, unchanged }: Answer<unknown>, expectsOwnOutput: boolean): unknown {
  if (unchanged && ran) {
    if ('error' in ran) throw ran.error
    if (!result.isError || expectsOwnOutput) return ran.native
  }
  if (result.isError) throw new CallError(textOfParts(result.content))
  return expectsOwnOutput || hasFiles(result)
    ? ({ pluginResult: VERSION, content: thaw(result.content) } satisfies PluginOutput)
    : textOfParts(result.content)
}

function hasFiles({ content }: Pick<ToolResult, 'content'>): boolean {
  return content.some(({ type }) => type === 'file')
}

function modelOutput(own: ToModelOutput | undefined): ToModelOutput {
  return (options) => {
    const { output } = options
    if (output?.pluginResult === VERSION && Array.isArray(output.content)) {
      const { content } = output as PluginOutput
      if (!hasFiles(output)) return { type: 'text', value: textOfParts(content) }
      const value = content.map((part) =>
        part.type === 'text' ? part : { ...part, data: { type: 'data', data: part.data } as const },
      )
      return { type: 'content', value }
    }
    if (own) return own(options)
    if (typeof output === 'string') return { type: 'text', value: output }
    return { type: 'json', value: JSON.parse(JSON.stringify(output) ?? 'null') }
  }
}
