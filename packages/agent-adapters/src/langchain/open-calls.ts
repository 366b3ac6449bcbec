import { type AIMessage, type BaseMessage, ToolMessage } from '@langchain/core/messages'

const NO_RESULT =
  'This call has no result, because its run was paused or stopped, and a new message came first. If it needed approval, it got none.'

/**
 * Adds an error result for each call that has none. LangChain keeps such a call when a new user message ends a paused
 * or cancelled run, and providers then refuse every request of that thread.
 */
export function withEveryResult(messages: readonly BaseMessage[]): BaseMessage[] {
  const whole: BaseMessage[] = []
  let open: { readonly id: string; readonly name: string }[] = []
  for (const [index, message] of messages.entries()) {
    if (message.type !== 'tool') {
      for (const { id, name } of open)
        whole.push(new ToolMessage({ tool_call_id: id, name, status: 'error', content: NO_RESULT }))
      const calls = (message as AIMessage).tool_calls ?? []
      const answered = calls.length > 0 ? resultsAfter(messages, index) : []
      open = calls.flatMap(({ id = '', name }) => (answered.includes(id) ? [] : { id, name }))
    }
    whole.push(message)
  }
  return whole
}

/** The call ids of the results between a reply and the next one. A tool may have added other messages among them. */
function resultsAfter(messages: readonly BaseMessage[], reply: number): string[] {
  const ids: string[] = []
  for (let index = reply + 1; index < messages.length && messages[index]?.type !== 'ai'; index++) {
    const message = messages[index]
    if (message?.type === 'tool') ids.push((message as ToolMessage).tool_call_id ?? '')
  }
  return ids
}
