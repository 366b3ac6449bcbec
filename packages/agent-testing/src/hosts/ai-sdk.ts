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
    const messages: Ai.ModelMessage[] = []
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
      const result = sdk.streamText({
        ...wrapped,
        instructions: systemPrompt,
        messages: [...messages],
        abortSignal: run.signal,
        stopWhen: sdk.isStepCount(MAX_TURNS),
        maxRetries: 0,
        // A file's address goes to the model as it is.
        experimental_download: async (files) => files.map(() => null),
        onError: ({ error }) => void errors.push(error),
      })
      for await (const part of result.fullStream) {
        if (part.type !== 'tool-approval-request' || part.isAutomatic) continue
        waiting.push({ approvalId: part.approvalId, toolName: part.toolCall.toolName })
      }
      if (errors.length > 0) throw errors[0]
      messages.push(...(await result.responseMessages))
    }
  }
}
