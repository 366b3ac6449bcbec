import { AgentError, type ToolContext } from '@org/agent-core'
import type { Invocation } from './invocation'

/** The call that a subagent is answering. */
export interface Parent {
  readonly invocation: Invocation
  readonly callId: string
  /** The subagent's name. */
  readonly subagent: string
  /** The subagent's tool runs that a cancel left running. The parent's call has really ended once they settle. */
  readonly lingering: unknown[]
}

/** An invocation whose tool hooks see a call. `subagent` is set when the call is not its own. */
export interface Scope {
  readonly invocation: Invocation
  readonly subagent: string | undefined
}

/** Holds the invocation in a tool's context. A registered symbol works across copies of this package. */
export const INVOCATION: unique symbol = Symbol.for('agent.invocation')

const MAX_DEPTH = 4

/** The `parent` option for a subagent that a tool starts. Throws if the parent's hooks could not reach its calls. */
export function parentOf(context: ToolContext, subagent: string): Parent {
  const invocation = (context as { [INVOCATION]?: Invocation })[INVOCATION]
  if (!invocation) {
    const message = `The subagent "${subagent}" cannot run here, because this host's plugins would not see its calls. Upgrade the host, or let a plugin's getTools provide the tool.`
    throw new AgentError('HOST_UNSUPPORTED', message)
  }
  if (invocation.scopes.length > MAX_DEPTH) {
    throw new AgentError(
      'INVALID_STATE',
      `Subagents may be nested ${MAX_DEPTH} deep. Do this task without "${subagent}".`,
    )
  }
  return { invocation, callId: context.callId, subagent, lingering: [] }
}
