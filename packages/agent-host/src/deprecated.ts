// Exports of 1.0 that a host no longer needs. They keep working, and the newer classes use most of them inside.
import { approvalOf as approval, resultPartOf as resultPart } from './calls/call-record'
import { ToolCall as Call } from './calls/tool-call'
import { ContextPlanner as Planner } from './requests/context-planner'
import { fingerprint as hash } from './requests/fingerprint'
import { traitsOf as traits } from './requests/providers'
import { type ModelUsage as Reported, readUsage as read } from './usage'

export type { Reply } from './invocation-types'
export { RequestBuilder } from './requests/request-builder'

/** @deprecated Use `CallBatch`, or `HostedAgent.answer` in a framework. */
export class ToolCall extends Call {}

/** @deprecated Use `RequestPlanner`, or `HostedAgent.attempt` in a framework. */
export class ContextPlanner extends Planner {}

/** @deprecated Use `approvalsOf`. */
export const approvalOf: typeof approval = approval

/** @deprecated Use `CallBatch.results`. */
export const resultPartOf: typeof resultPart = resultPart

/** @deprecated `HostedAgent` follows a framework's history by itself. */
export const fingerprint: typeof hash = hash

/** @deprecated The planners apply a model's traits by themselves. */
export const traitsOf: typeof traits = traits

/** @deprecated `ReplyReader` reads the usage with the rest of a reply. */
export const readUsage: typeof read = read

/** @deprecated The argument of `readUsage`. */
export type ModelUsage = Reported
