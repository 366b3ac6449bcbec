import { AgentError, type Approval, type AssistantMessage, type Usage } from '@org/agent-core'
import { approvalOf, type CallRecord, Conversation } from '@org/agent-host'
import type { Decisions } from './input'

/** A reply whose calls do not all have results yet, and the invocation that it belongs to. */
export interface OpenReply {
  readonly invocationId: string
  readonly turn: number
  readonly usage: Usage
  readonly message: AssistantMessage
}

/** Where a conversation stands: its history, and the turn that has not entered it yet. */
export class Thread {
  readonly conversation = new Conversation()
  reply: OpenReply | undefined
  /** The open reply's calls. While they run these are the `ToolCall`s themselves, so a snapshot is never behind. */
  calls: readonly { readonly record: CallRecord }[] = []

  get records(): CallRecord[] {
    return this.calls.map(({ record }) => record)
  }

  get approvals(): readonly Approval[] {
    return Object.freeze(this.records.flatMap((call) => (call.state === 'paused' ? approvalOf(call, call.pause) : [])))
  }

  /** The open reply that `decisions` go on with. Throws `UNKNOWN_APPROVAL` unless each is for a pending call. */
  awaiting(decisions: Decisions): OpenReply | undefined {
    const pending = this.approvals.map(({ id }) => id)
    const unknown = [...decisions.keys()].find((id) => !pending.includes(id))
    if (unknown === undefined && (this.reply || this.conversation.log.at(-1)?.role === 'tool')) return this.reply
    const problem =
      unknown === undefined ? 'There is nothing to go on with' : `No call is waiting for the decision "${unknown}"`
    const hint = pending.length > 0 ? `Pending: ${pending.join(', ')}.` : 'It may have been decided or closed already.'
    throw new AgentError('UNKNOWN_APPROVAL', `${problem}. ${hint}`)
  }

  open(reply: OpenReply | undefined, records: readonly CallRecord[] = []): void {
    this.reply = reply
    this.calls = records.map((record) => ({ record }))
  }
}
