import type { Approval, AssistantMessage, Usage } from '@org/agent-core'
import { approvalOf, type CallRecord, Conversation } from '@org/agent-host'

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

  open(reply: OpenReply | undefined, records: readonly CallRecord[] = []): void {
    this.reply = reply
    this.calls = records.map((record) => ({ record }))
  }
}
