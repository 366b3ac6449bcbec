import {
  AgentError,
  type Approval,
  type AssistantMessage,
  type Decision,
  type PluginText,
  type ToolMessage,
} from '@org/agent-core'
import {
  approvalsOf,
  CallBatch,
  type CallRecord,
  Conversation,
  type ConversationEdit,
  type Progress,
  userMessage,
} from '@org/agent-host'

/** A reply whose calls do not all have results yet, and the invocation that it belongs to. */
export interface OpenReply extends Progress {
  readonly message: AssistantMessage
}

/**
 * A conversation's history, plus the open reply: the reply that waits for its tool results before it enters history.
 */
export class Thread {
  readonly conversation = new Conversation((edit) => this.#listener?.(edit))
  #listener: ((edit: ConversationEdit) => void) | undefined
  #reply: OpenReply | undefined
  #calls: readonly CallRecord[] | CallBatch = []

  get reply(): OpenReply | undefined {
    return this.#reply
  }

  /** The open reply's calls. */
  get records(): readonly CallRecord[] {
    return this.#calls instanceof CallBatch ? this.#calls.toJSON() : this.#calls
  }

  get approvals(): readonly Approval[] {
    return approvalsOf(this.records)
  }

  /** True if the conversation stopped before the model's final reply. */
  get isUnfinished(): boolean {
    return this.#reply !== undefined || (this.conversation.log.at(-1)?.role ?? 'assistant') !== 'assistant'
  }

  /** Tells `listener` of each change to the messages. */
  listen(listener: (edit: ConversationEdit) => void): void {
    this.#listener = listener
  }

  clear(): void {
    this.conversation.reset({ messages: [] })
    this.open(undefined)
  }

  /** The open reply that `decisions` resume. Throws unless each is a plain yes or no to a pending call. */
  awaiting(decisions: readonly Decision[]): OpenReply | undefined {
    CallBatch.checkDecisions(this.records, decisions)
    if (this.isUnfinished) return this.#reply
    throw new AgentError('UNKNOWN_APPROVAL', 'There is nothing to resume. It may have been decided or closed already.')
  }

  open(reply: OpenReply | undefined, records: readonly CallRecord[] = []): void {
    this.#reply = reply
    this.#calls = records
  }

  /** Reads the calls from `batch` from now on, so that a snapshot taken while they run is never behind. */
  hold(batch: CallBatch): CallBatch {
    this.#calls = batch
    return batch
  }

  /** Moves the open reply into history, together with its results. */
  commit(results: ToolMessage): void {
    if (this.#reply) this.conversation.addReply(this.#reply.message, results)
    this.open(undefined)
  }

  addText({ plugin, text }: PluginText): void {
    this.conversation.append(userMessage(text), plugin)
  }
}
