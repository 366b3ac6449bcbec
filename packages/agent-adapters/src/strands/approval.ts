import type { Approval } from '@org/agent-core'
import type { FrameworkCall } from '@org/agent-host'
import type { ExecuteToolContext } from '@strands-agents/sdk'
import { findInterrupt } from './unexported'

const NOT_AS_SHOWN = 'The tool would now get other arguments than were shown for approval. Call it again.'

/** Strands keeps one response for each name, so a call that is asked about again needs a new one. */
const nameOf = (round: number): string => (round === 0 ? 'approval' : `approval-${round + 1}`)

const callOf = (approval: Approval | undefined): string => JSON.stringify([approval?.toolName, approval?.args])

/**
 * Asks for approval through a Strands interrupt, whose `reason` is the `Approval`. Strands stores the interrupt and its
 * response separately from our record. So a call that has asked once always waits for its response, even if no plugin
 * asks for approval now.
 */
export function approvalOf(
  { agent, toolUse, interrupt }: ExecuteToolContext,
  mayPause: boolean,
): Pick<FrameworkCall<unknown>, 'askedByApp' | 'interrupt' | 'response' | 'displayed'> {
  const raisedIn = (round: number): { readonly reason?: Approval; readonly response?: unknown } =>
    findInterrupt(agent, toolUse.toolUseId, nameOf(round)) ?? {}
  const first = raisedIn(0)
  const askedByApp = first.reason?.reason
  // A process that does not pause may still resume a run that another has paused.
  if (!mayPause) return { askedByApp, response: first.response, displayed: first.reason?.args }
  return {
    askedByApp,
    interrupt(approval, round) {
      const { response } = interrupt({ name: nameOf(round), reason: JSON.parse(JSON.stringify(approval)) })
      return callOf(raisedIn(round).reason) === callOf(approval) ? response : { approved: false, reason: NOT_AS_SHOWN }
    },
  }
}
