import { type AIMessage, type BaseMessage, ToolMessage } from '@langchain/core/messages'

const NO_RESULT =
  'This call has no result, because its run was paused or stopped, and a new message came first. If it needed approval, it got none.'

/**
 * Adds an error result for each call that has none. LangChain keeps such a call when a new user message ends a paused
 * or cancelled run, and providers then refuse every request of that thread.
 */
export function withEveryResult(messages: readonly BaseMessage[]): BaseMessage[] {
  const whole: BaseMessage[] = []
  let open: NonNullable<AIMessage['tool_calls']> = []
  for (const message of messages) {
    if (message.type === 'tool') open = open.filter(({ id }) => id !== (message as ToolMessage).tool_call_id)
    else {
      for (const { id = '', name } of open)
        whole.push(new ToolMessage({ tool_call_id: id, name, status: 'error', content: NO_RESULT }))
      open = (message as AIMessage).tool_calls ?? []
    }
    whole.push(message)
  }
  return whole
}
