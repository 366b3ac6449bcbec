import { type AssistantMessage, checkOptions } from '@org/agent-core'
import { type CallRecord, isOwnCall } from '@org/agent-host'
import type { Agent } from '../agent'
import type { TranscriptMessage } from '../saving/transcript'
import {
  type CallPart,
  type ChatMessage,
  callOf,
  endedCall,
  outputOf,
  type Part,
  partsOf,
  pausedCall,
  replyIdOf,
  VIEW_OPTIONS,
  type ViewOptions,
} from './parts'

/** The reply whose calls do not all have results yet, as a snapshot holds it. */
interface Pending {
  readonly message: AssistantMessage
  readonly calls: readonly CallRecord[]
}

/** The session's whole conversation, for the `messages` option of `useChat`. What plugins wrote is left out. */
export async function chatMessages(agent: Agent, view: ViewOptions = {}): Promise<ChatMessage[]> {
  checkOptions('chatMessages', view, VIEW_OPTIONS)
  await agent.load()
  const { pending } = agent.snapshot() as { pending?: Pending | null }
  const transcript = await agent.transcript()

  const messages: ChatMessage[] = []
  function addStep(parts: readonly Part[]): void {
    const last = messages.at(-1)
    const step: Part[] = [{ type: 'step-start' }, ...parts]
    if (last?.role === 'assistant') last.parts.push(...step)
    else messages.push({ id: replyIdOf(last?.id ?? agent.id), role: 'assistant', parts: step })
  }

  for (const [index, message] of transcript.entries()) {
    if (message.role === 'assistant') addStep(answeredReply(message, transcript[index + 1], view))
    else if (message.role === 'user' && !message.plugin)
      messages.push({ id: message.id, role: 'user', parts: partsOf(message, view) })
  }
  // Another worker may have finished the open reply between our two reads.
  if (pending && !transcript.some(({ callIds }) => callIds && callIds[0] === pending.calls[0]?.callId))
    addStep(partsOf(pending.message, view, (index) => openCall(pending.calls[index], view)))
  return messages
}

function answeredReply(
  reply: TranscriptMessage & AssistantMessage,
  results: TranscriptMessage | undefined,
  view: ViewOptions,
): Part[] {
  const calls = reply.content.filter(isOwnCall)
  return partsOf(reply, view, (index) => {
    const [call, result] = [calls[index], results?.content[index]]
    if (!call || result?.type !== 'tool-result') return undefined
    return endedCall(callOf(reply.callIds?.[index] ?? call.toolCallId, call.toolName, call.input), result.output, view)
  })
}

function openCall(record: CallRecord | undefined, view: ViewOptions): CallPart | undefined {
  // `useChat` sends decisions only once every call that it shows is decided or done, so a queued call stays hidden.
  if (!record || record.state === 'waiting') return undefined
  const { callId, toolName, input } = record
  const call = callOf(callId, toolName, input)
  if (record.state === 'done') return endedCall(call, outputOf(record.result), view)
  if (record.state !== 'paused') return { ...call, state: 'input-available' }
  // Not `agent.approvals`, which holds the private arguments.
  const { publicArgs, shown, reason } = record.pause
  return pausedCall({ id: callId, toolName, args: publicArgs ?? shown, reason })
}
