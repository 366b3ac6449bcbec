import type { FinishReason, ModelInfo, StopReason, ToolStatus, Usage } from '@org/agent-core'

export type PartKind =
  | 'tools'
  | 'system'
  | 'instructions'
  | 'user'
  | 'context'
  | 'summary'
  | 'continuation'
  | 'reply'
  | 'reasoning'
  | 'call'
  | 'result'

/** A piece of a request or a reply that has one author. Requests that share a part share the object. */
export interface Part {
  readonly kind: PartKind
  readonly text: string
  /** The tool of a definition, a call or a result, or what stands here in place of text, such as a file's media type. */
  readonly name?: string | undefined
  /** The provider's id of a call or its result. */
  readonly toolCallId?: string | undefined
  /** The plugin that wrote the text. */
  readonly plugin?: string | undefined
  /** True if `plugin` put this text in place of a part that was already in the conversation. */
  readonly isMask?: boolean | undefined
  /** How many characters longer a result was before a plugin replaced it. */
  readonly savedChars?: number | undefined
}

/** A step in building a request: a range of the request before it, or a part that is new. */
export type Edit = [start: number, length: number] | Part

/** Whose characters they are: a plugin's, one of the conversation's own sources, or those kept out of the request. */
export type Source = 'tools' | 'system' | 'user' | 'model' | 'results' | 'saved' | `plugin:${string}`

/** Why a request does not start with the model's last one, which is what a provider's prompt cache needs. */
export interface CacheMiss {
  /** The plugins that made the change. Empty if the app or the framework did. */
  readonly plugins: readonly string[]
  /** For a model's first request, the model before it. `before` and `after` are then missing. */
  readonly earlierModel?: ModelInfo | undefined
  /** The first part that differs, in the request before and in this one. */
  readonly before?: Part | undefined
  readonly after?: Part | undefined
}

export interface RecordedRequest {
  readonly edits: readonly Edit[]
  readonly added: readonly Part[]
  /** What the request before held, and this one does not. */
  readonly dropped: readonly Part[]
  readonly chars: ReadonlyMap<Source, number>
  /** How many leading characters are the same as in the model's last request. Missing for the first request. */
  readonly repeatedChars: number | undefined
  readonly miss: CacheMiss | undefined
}

interface Timed {
  /** Milliseconds since the recording began. */
  at: number
  /** Missing for what has not ended, or never will. */
  durationMs?: number | undefined
}

interface BaseEntry extends Timed {
  /** The entry's address on the page, such as `call-12`. It stays the same as the run grows. */
  readonly id: string
  readonly stretch: Stretch
}

/** What a plugin, or a person that it asked, did to a turn or a call. */
export interface Action {
  readonly verb:
    | 'asked'
    | 'approved'
    | 'rejected'
    | 'blocked'
    | 'answered'
    | 'replaced'
    | 'rewritten'
    | 'retried'
    | 'chosen'
    | 'narrowed'
    | 'replyReplaced'
    | 'replyBlocked'
  /** Missing when the host retried by itself. */
  readonly plugin: string | undefined
  readonly reason?: string | undefined
  readonly by?: string | undefined
  /** Names and numbers, such as the model that was chosen. It is shown even when contents are left out. */
  readonly detail?: string | undefined
}

/** One request to a model. A turn has several if a retry changed the request. */
export interface TurnEntry extends BaseEntry {
  readonly type: 'turn'
  /** Counts from 1 over the whole recording. */
  readonly number: number
  readonly attempt: number
  readonly request: RecordedRequest
  readonly actions: Action[]
  model: ModelInfo
  /** The text that has streamed in, until the whole reply is there. */
  streamed: string
  reply?: readonly Part[]
  usage?: Usage | undefined
  finishReason?: FinishReason | undefined
  /** Why the model call failed for good. */
  error?: string | undefined
}

export interface CallOutcome {
  readonly status: ToolStatus
  /** The files, and then the text: as a request held it, once one has. */
  result: readonly Part[]
  readonly chars: number
  readonly originalChars: number
  /** The start of the text that the offloader stored. */
  readonly original?: string | undefined
  /** The stack frames of what the tool threw. */
  readonly trace?: string | undefined
  /** The tool's last `progress` lines. */
  readonly progress?: string | undefined
  /** The first turn whose request held this result. */
  sentIn?: number
}

export interface CallEntry extends BaseEntry {
  readonly type: 'call'
  readonly toolName: string
  /** The plugin that provides the tool. */
  readonly owner: string | undefined
  readonly actions: Action[]
  args: string
  outcome?: CallOutcome
  /** For a call that paused its invocation, the id of the entry in which it resumed. */
  resumedAs?: string
  subagent?: { readonly name: string; readonly recording: Recording; isWithheld: boolean }
}

/** Anything else: a failure or a warning, a plugin's action on the run, or a plugin's own event. */
export interface NoteEntry extends BaseEntry {
  readonly type: 'failure' | 'warning' | 'block' | 'action' | 'event'
  readonly plugin?: string | undefined
  title: string
  /** Names and numbers, as in an `Action`. */
  detail?: string | undefined
  text?: string | undefined
  /** For a plugin's own model call. */
  readonly usage?: Usage | undefined
}

export type Entry = TurnEntry | CallEntry | NoteEntry

/** From an `invoke:start` to its `invoke:end`. A pause for approval splits an invocation into two of these. */
export interface Stretch extends Timed {
  readonly invocationId: string
  /** Counts invocations from 1. It is 0 for what came before the first. */
  readonly number: number
  readonly resumed: boolean
  userMessage?: string | undefined
  ending?: StopReason | 'failed'
}

export interface Recording {
  readonly startedAt: Date
  /** Oldest first. */
  readonly entries: Entry[]
  /** The request that the first turn's edits apply to. It is empty until a turn has been dropped. */
  readonly base: Part[]
  /** What was removed from the front to keep the recording within its bounds. */
  readonly dropped: { turns: number; calls: number; notes: number; failures: number }
}

export function sourceOf({ kind, plugin }: Part): Source {
  if (kind === 'result') return 'results'
  if (plugin !== undefined) return `plugin:${plugin}`
  return kind === 'tools' || kind === 'system' || kind === 'user' ? kind : 'model'
}

export function isFailure(entry: Entry): boolean {
  if (entry.type === 'turn') return entry.error !== undefined
  return entry.type === 'call' ? entry.outcome?.status === 'error' : entry.type === 'failure'
}

export function charsOf(parts: readonly Part[]): number {
  return parts.reduce((sum, { text }) => sum + text.length, 0)
}
