import {
  AgentError,
  type AgentEvent,
  type AgentHandle,
  type HostToolContext,
  type RequestContext,
  type Tool,
  type ToolOutput,
  type ToolResult,
  type ToolSchema,
} from '@org/agent'
import { outputOf } from './prompt'

/** A test's tool, ready to become a framework's own. */
export interface AppTool {
  readonly name: string
  readonly description: string
  /** Only a zod schema, which every framework validates by itself. */
  readonly zodSchema: ToolSchema | undefined
  readonly jsonSchema: Record<string, unknown>
  run(input: unknown, caller: { requestContext: RequestContext; cancelSignal: AbortSignal }): Promise<ToolOutput>
}

type Start = AgentEvent<'tool:start' | 'tool:retry'>

/** Runs our tools as a framework's. A framework does not know our ids, so the context takes them from the events. */
export class AppTools {
  #agent!: AgentHandle
  #starting: Start[] = []

  follow(agent: AgentHandle): void {
    this.#agent = agent
    agent.events.on('tool:start', (event) => this.#starting.push(event))
    agent.events.on('tool:retry', (event) => this.#starting.push(event))
    agent.events.on('tool:end', (ended) => {
      this.#starting = this.#starting.filter(({ callId }) => callId !== ended.callId)
    })
  }

  wrap(tool: Tool): AppTool {
    const { name, description, inputSchema } = tool
    const standard = inputSchema['~standard']
    const isZod = 'vendor' in standard && standard.vendor === 'zod'
    return {
      name,
      description,
      zodSchema: isZod ? inputSchema : undefined,
      jsonSchema: standard.jsonSchema.input({ target: 'draft-07' }),
      run: async (input, caller) => {
        const context = this.#contextFor(name, caller)
        const checked = isZod ? { value: input } : await standard.validate(input)
        if (checked.issues) throw new Error(checked.issues.map(({ message }) => message).join('\n'))
        return outputOfReturned(await tool.callback(checked.value, context))
      },
    }
  }

  #contextFor(toolName: string, caller: Parameters<AppTool['run']>[1]): HostToolContext {
    const agent = this.#agent
    const start = this.#starting.find((event) => event.toolName === toolName)
    if (!start) throw new Error('its call had ended before the framework started it')
    this.#starting = this.#starting.filter((event) => event !== start)
    const { invocationId, turn, callId } = start
    return {
      ...caller,
      agent,
      invocationId,
      turn,
      callId,
      progress: (text) => agent.events.emit({ type: 'tool:progress', invocationId, turn, callId, toolName, text }),
      async generate() {
        const message = `A framework's own tool has no generate. Let a plugin's getTools provide "${toolName}".`
        throw new AgentError('HOST_UNSUPPORTED', message)
      },
    }
  }
}

function outputOfReturned(returned: unknown): ToolOutput {
  if (typeof returned === 'string') return { type: 'text', value: returned }
  if (!(Symbol.for('agent.toolResult') in Object(returned)))
    return { type: 'text', value: JSON.stringify(returned) ?? '' }
  const { content, isError } = returned as ToolResult
  const parts = content.map((part) =>
    part.type === 'text' ? part : { ...part, data: { type: 'data' as const, data: part.data } },
  )
  return outputOf(parts, isError)
}
