import { AgentError, type Awaitable, checkOptions, is, type Message, type Plugin } from '@org/agent-core'

export interface CompactionOptions {
  /** Usually a call to a cheap model. If it throws, nothing is removed, and the next turn tries again. */
  readonly summarize: (messages: readonly Message[], options: { cancelSignal: AbortSignal }) => Awaitable<string>
  /** Compact when the history is longer than this. 60 by default. */
  readonly maxMessages?: number
  /** Compact when the last request was larger than this. No limit by default. */
  readonly maxInputTokens?: number
  /** How many of the newest messages stay as they are. 10 by default. */
  readonly keepMessages?: number
}

const name = 'compaction'

/** Replaces the older part of a long conversation with a summary, in a host that can. */
export function compaction(options: CompactionOptions): Plugin {
  const rules = { summarize: is.function, maxMessages: is.limit, maxInputTokens: is.limit, keepMessages: is.count }
  checkOptions('compaction', options, rules, ['summarize'])
  const { summarize, maxMessages = 60, maxInputTokens = Infinity, keepMessages = 10 } = options
  if (keepMessages >= maxMessages) {
    const problem = `"keepMessages" (${keepMessages}) must be less than "maxMessages" (${maxMessages})`
    throw new AgentError('INVALID_OPTION', `compaction: ${problem}.`)
  }

  return {
    name,
    onAfterTurn({ agent, usage }): void {
      if (usage) agent.appState.set(name, usage.inputTokens)
    },
    async onBeforeTurn(event): Promise<void> {
      if (!event.canCompact) return
      const { agent, messages, isUserTurn, lastMessage, cancelSignal, compact } = event
      const inputTokens = agent.appState.get<number>(name) ?? 0
      if (messages.length <= maxMessages && inputTokens <= maxInputTokens) return
      let before = messages.length - keepMessages
      // The host would keep these results with their calls anyway. Doing it here keeps both out of the summary.
      if (messages[before]?.role === 'tool') before--
      if (before < 2) return

      const summary = await summarize(messages.slice(0, before), { cancelSignal })
      if (!summary?.trim()) throw new Error('summarize gave no text, so the history was kept')
      // In a long tool loop the ask itself is cut, and a summary may not do it justice.
      const ask = isUserTurn ? '' : `\n\nThe user's latest request, word for word:\n${lastMessage}`
      compact({ before, summary: `A summary of the conversation so far:\n${summary}${ask}` })
      agent.appState.delete(name)
    },
  }
}
