import { AgentError } from '@org/agent-core'

/** The error for a host that calls this package's methods out of order. */
export function misuse(problem: string): AgentError {
  return new AgentError('INVALID_STATE', `${problem}. The README of @org/agent-host shows the order of calls.`)
}
