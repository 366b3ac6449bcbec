import { ToolMessage } from '@langchain/core/messages'
import { Command, isCommand } from '@langchain/langgraph'
import { type ToolResult, toolResult } from '@org/agent-core'
import type { Answer } from '@org/agent-host'
import { messageOfResult, resultOfMessage } from './messages'
import type { ThreadUpdate } from './thread-state'

/** What a tool returns: its message, or a command whose update holds it. */
export type ToolReply = ToolMessage | Command

interface Call {
  readonly id?: string
  readonly name: string
}

function updateOf({ update }: Command): Record<string, unknown> {
  return Array.isArray(update) ? Object.fromEntries(update) : { ...update }
}

const messagesOf = (command: Command): unknown[] => [updateOf(command).messages ?? []].flat()

const answers = (call: Call, message: unknown): boolean => (message as ToolMessage | null)?.tool_call_id === call.id

function ownMessage(reply: ToolReply, call: Call): ToolMessage | undefined {
  if (!isCommand(reply)) return reply
  const found = messagesOf(reply).find((message) => answers(call, message)) as ToolMessage | undefined
  // An update may hold a message as a plain object.
  return !found || ToolMessage.isInstance(found) ? found : new ToolMessage(found)
}

export function resultOfReply(reply: ToolReply, call: Call): ToolResult {
  const message = ownMessage(reply, call)
  return message ? resultOfMessage(message) : toolResult({ content: '' })
}

/** The tool's reply with the plugins' result in it, and with their changes to the thread's state. */
export function replyOf(
  { result, ran, unchanged }: Answer<ToolReply>,
  call: Call,
  changes: ThreadUpdate | undefined,
): ToolReply {
  const native = ran?.native
  const own = native && ownMessage(native, call)
  const message = unchanged && own ? own : messageOfResult(result, call, own)
  if (!isCommand(native)) return changes ? new Command({ update: { messages: [message], _plugins: changes } }) : message

  const { graph, goto, resume } = native
  const update = updateOf(native)
  if (own) update.messages = messagesOf(native).map((each) => (answers(call, each) ? message : each))
  // A command to the parent graph updates that graph's state, which is not ours.
  if (changes && !graph) update._plugins = changes
  return new Command({ graph, goto, resume, update })
}
