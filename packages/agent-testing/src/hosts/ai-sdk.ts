import type { ToolOutput } from '@org/agent'
import type * as Adapter from '@org/agent-adapters/ai-sdk'
import type * as Ai from 'ai'
import type { AppTool } from './app-tools'
import { type Framework, MAX_TURNS, type Run } from './framework-agent'

type Sdk = typeof Ai & typeof Adapter

export function aiSdk(sdk: Sdk): Framework {
  return ({ model, models, tools, plugins, systemPrompt, adapter }) => {
    // The adapter takes one object for the conversation, so each run refills it.
    const requestContext: Record<string, unknown> = {}
    const toolOf = ({ description, zodSchema, jsonSchema, run }: AppTool): Ai.Tool => ({
      description,
      inputSchema: (zodSchema as Ai.FlexibleSchema | undefined) ?? sdk.jsonSchema(jsonSchema),
      execute: (input, { abortSignal }) => run(input, { requestContext, cancelSignal: abortSignal as AbortSignal }),
      toModelOutput: ({ output }) => output as ToolOutput as never,
    })
    const { agent, snapshot, ...wrapped } = sdk.withPlugins({
      ...adapter,
      ...({ model, models } as unknown as Pick<Adapter.WithPluginsOptions, 'model'>),
      tools: Object.fromEntries(tools.map((tool) => [tool.name, toolOf(tool)])),
      plugins,
      requestContext,
    })
    let messages: Ai.ModelMessage[] = []
    let waiting: { readonly approvalId: string; readonly toolName: string }[] = []

    /** The SDK has its own ids for approvals. Those of one tool are in the same order as ours. */
    function responseTo({ toolName, approved, reason }: Run['decisions'][number]): Ai.ToolApprovalResponse {
      const [request] = waiting.splice(
        waiting.findIndex((each) => each.toolName === toolName),
        1,
      )
      return { type: 'tool-approval-response', approvalId: request?.approvalId ?? '', approved, reason }
    }

    return async (run) => {
      for (const key of Object.keys(requestContext)) delete requestContext[key]
      Object.assign(requestContext, run.requestContext)
      messages.push(...(run.messages as readonly unknown[] as Ai.ModelMessage[]))
      if (run.decisions.length > 0) messages.push({ role: 'tool', content: run.decisions.map(responseTo) })
      waiting = []

      const errors: unknown[] = []
      let sent = messages
      const result = sdk.streamText({
        ...wrapped,
        instructions: systemPrompt,
        messages: [...messages],
        abortSignal: run.signal,
        stopWhen: sdk.isStepCount(MAX_TURNS),
        maxRetries: 0,
        prepareStep(step) {
          sent = step.messages
          return undefined
        },
        // A file's address goes to the model as it is.
        experimental_download: async (files) => files.map(() => null),
        onError: ({ error }) => void errors.push(error),
      })
      for await (const part of result.fullStream) {
        if (part.type !== 'tool-approval-request' || part.isAutomatic) continue
        waiting.push({ approvalId: part.approvalId, toolName: part.toolCall.toolName })
      }
      const isWhole = errors.length === 0 && !run.signal.aborted
      messages = isWhole ? [...messages, ...(await result.responseMessages)] : withCallsClosed(sent)
      if (errors.length > 0) throw errors[0]
    }
  }
}

/** The SDK refuses a history in which a call has no result, as an approved one has none after a cancel. */
function withCallsClosed(messages: readonly Ai.ModelMessage[]): Ai.ModelMessage[] {
  const sinceReply = messages.slice(messages.findLastIndex(({ role }) => role === 'assistant'))
  const parts = sinceReply.flatMap(({ content }): { readonly type: string }[] =>
    Array.isArray(content) ? content : [],
  )
  const answered = parts.filter((part): part is Ai.ToolResultPart => part.type === 'tool-result')
  const output = { type: 'error-text', value: 'The run was cancelled. The outcome of this call is unknown.' } as const
  const content = parts
    .filter((part): part is Ai.ToolCallPart => part.type === 'tool-call')
    .filter((call) => !answered.some(({ toolCallId }) => toolCallId === call.toolCallId))
    .map(({ toolCallId, toolName }) => ({ type: 'tool-result' as const, toolCallId, toolName, output }))
  return content.length > 0 ? [...messages, { role: 'tool', content }] : [...messages]
}
