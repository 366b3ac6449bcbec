import {
  AgentError,
  type Awaitable,
  checkOptions,
  type HostToolContext,
  type InvokeResult,
  is,
  type Tool,
  type ToolSchema,
  tool,
  toolResult,
} from '@org/agent-core'
import { parentOf } from '@org/agent-host'
import { Agent } from './agent'
import { asChildOf } from './input'

export interface SubagentOptions {
  /** The tool's name, which the parent's tool hooks get as `subagent`. */
  readonly name: string
  /** Tells the parent's model what to hand over. */
  readonly description: string
  /** Makes the agent for one task. `context` is that of the parent's call. */
  readonly agent: (context: HostToolContext) => Awaitable<Agent>
}

const TASK: ToolSchema<{ task: string }> = {
  '~standard': {
    validate(value) {
      const { task } = value as { task?: unknown }
      return is.text[1](task)
        ? { value: { task: task as string } }
        : { issues: [{ path: ['task'], message: 'It must be a non-empty string.' }] }
    },
    jsonSchema: {
      input: () => ({
        type: 'object',
        properties: {
          task: { type: 'string', description: 'The whole task. The agent sees nothing of this conversation.' },
        },
        required: ['task'],
      }),
    },
  },
}

/**
 * A tool that hands a task to another agent and returns its answer. That agent's calls also pass the parent's tool
 * hooks, and its usage counts towards the parent's.
 */
export function subagent(options: SubagentOptions): Tool<{ task: string }> {
  checkOptions('subagent', options, { name: is.text, description: is.text, agent: is.function }, [
    'name',
    'description',
    'agent',
  ])
  const { name, description, agent: create } = options

  async function callback({ task }: { readonly task: string }, context: HostToolContext): Promise<unknown> {
    const { agent, invocationId, turn, callId, requestContext, cancelSignal } = context
    const parent = parentOf(context, name)
    const child = await create(context)
    // Any other object would ignore its parent, and run calls that the parent's guards forbid.
    if (!(child instanceof Agent)) {
      throw new AgentError(
        'INVALID_OPTION',
        `subagent "${name}": "agent" must return an Agent from the same copy of @org/agent.`,
      )
    }
    const invocation = child.stream(task, asChildOf(parent, { requestContext, cancelSignal }))
    let result: InvokeResult | undefined
    for await (const event of invocation) {
      agent.events.emit({ type: 'subagent:event', invocationId, turn, callId, subagent: name, event })
      if (event.type === 'invoke:end') result = event.result
    }
    // A cancelled parent no longer waits for this call, but a plugin that would run it again does.
    await Promise.allSettled(parent.lingering)
    return answerOf(result as InvokeResult)
  }

  return tool({ name, description, inputSchema: TASK, callback })
}

function answerOf({ text, stopReason, stoppedBy }: InvokeResult): unknown {
  if (stopReason === 'endTurn') return text
  const why = stoppedBy ? `${stopReason}: ${stoppedBy.reason}` : stopReason
  const partial = text && text !== stoppedBy?.reason ? ` Its last words were:\n${text}` : ''
  return toolResult({ content: `The subagent did not finish (${why}).${partial}`, isError: true })
}
