import type { SteeringRule } from '../rule'

/** Stored, because compaction may remove the message that had the mention. */
interface MentionState {
  readonly version: 1
  readonly rules: readonly string[]
}

const STATE_KEY = 'steering:mentioned'

/** Holds once a user message has `@style` or `#style`, for a rule whose file is `style.md`. */
export function mentions(name: string): NonNullable<SteeringRule['when']> {
  const word = name.slice(name.lastIndexOf('/') + 1).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
  const mention = new RegExp(`(?<!\\w)[@#]${word}(?![\\w/-])`, 'i')
  return ({ lastMessage, messages, appState }) => {
    const rules = appState.get<MentionState>(STATE_KEY)?.rules ?? []
    if (rules.includes(name)) return true
    const isMentioned =
      mention.test(lastMessage) ||
      messages.some(
        ({ role, content }) =>
          role === 'user' && content.some((part) => part.type === 'text' && mention.test(part.text)),
      )
    if (isMentioned) appState.set(STATE_KEY, { version: 1, rules: [...rules, name] } satisfies MentionState)
    return isMentioned
  }
}
