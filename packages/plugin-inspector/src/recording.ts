import type { ModelInfo, StopReason, ToolStatus, Usage } from '@org/agent-core'

export type PartKind =
  'tools' | 'system' | 'instructions' | 'user' | 'context' | 'summary' | 'reply' | 'reasoning' | 'call' | 'result'

/** A stretch of a request or a reply that has one author. */
export interface Part {
  readonly kind: PartKind
  readonly text: string
  /** The tool of a call or a result, or what stands here in place of text, such as a file's media type. */
  readonly name?: string | undefined
  /** The provider's id of a call or its result. */
  readonly toolCallId?: string | undefined
  /** The plugin that wrote the text. */
  readonly plugin?: string | undefined
  /** How many characters longer a result was before a plugin replaced it. */
  readonly savedChars?: number | undefined
}

/** A part as the recording holds it: once, however many requests it is in. */
export interface StoredPart extends Part {
  readonly id: number
}

/** A step in building a request: a stretch of the request before it, or the id of a part that is new. */
export type Edit = [start: number, length: number] | number

/** Whose characters they are: a plugin's, one of the conversation's own sources, or those kept out of the request. */
export type Source = 'tools' | 'system' | 'user' | 'model' | 'results' | 'saved' | `plugin:${string}`

export interface RecordedRequest {
  readonly edits: readonly Edit[]
  readonly added: readonly StoredPart[]
  /** What the request before held, and this one does not. */
  readonly dropped: readonly StoredPart[]
  readonly chars: ReadonlyMap<Source, number>
}

interface Timed {
  /** Milliseconds since the recording began. */
  at: number
  /** Missing for what has not ended, or never will. */
  durationMs?: number | undefined
}

export interface TurnEntry extends Timed {
  readonly type: 'turn'
  /** Counts from 1 over the whole recording. */
  readonly number: number
  readonly model: ModelInfo
  readonly request: RecordedRequest
  /** The text that has streamed in, until the whole reply is there. */
  streamed: string
  reply?: readonly Part[]
  usage?: Usage | undefined
}

/** What a plugin, or a person that it asked, did to a call. */
export interface Action {
  readonly verb: 'asked' | 'approved' | 'rejected' | 'blocked' | 'answered' | 'replaced'
  readonly plugin: string
  readonly reason?: string | undefined
  readonly by?: string | undefined
}

export interface CallEntry extends Timed {
  readonly type: 'call'
  readonly toolName: string
  readonly actions: Action[]
  args: string
  outcome?: {
    readonly status: ToolStatus
    readonly result: readonly Part[]
    readonly chars: number
    readonly originalChars: number
  }
}

/** Anything else that happened: a warning or a failure, a plugin's action on the run, or a plugin's own event. */
export interface NoteEntry extends Timed {
  readonly type: 'warning' | 'action' | 'event'
  readonly title: string
  readonly plugin?: string | undefined
  readonly text: string
}

export type Entry = TurnEntry | CallEntry | NoteEntry

/** From an `invoke:start` to the next. A pause for approval splits an invocation into two of these. */
export interface Stretch extends Timed {
  /** Counts invocations from 1. It is 0 for what came before the first. */
  readonly number: number
  readonly resumed: boolean
  readonly entries: Entry[]
  ask?: string | undefined
  ending?: StopReason | 'failed'
}

export interface Recording {
  readonly startedAt: Date
  readonly parts: readonly StoredPart[]
  readonly stretches: readonly Stretch[]
}

export function sourceOf({ kind, plugin }: Part): Source {
  if (kind === 'result') return 'results'
  if (plugin !== undefined) return `plugin:${plugin}`
  return kind === 'tools' || kind === 'system' || kind === 'user' ? kind : 'model'
}
