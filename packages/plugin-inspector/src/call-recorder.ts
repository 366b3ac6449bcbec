import type { AgentEvent, ToolArgs } from '@org/agent-core'
import { Journal, type OfInvocation } from './journal'
import { jsonOf, partsOfResult } from './parts'
import type { CallEntry, Part } from './recording'
import type { RequestLog } from './request-log'
import { withhold } from './withhold'

const OFFLOADER = 'context-offloader'
const PROGRESS_LINES = 20

/** The offloader declares this event, and a plugin imports no other plugin. */
export interface OffloadStored {
  readonly callId: string
  readonly start?: string | undefined
}

type Listener = { record(event: AgentEvent): void }

/** A call that has not ended. Its texts enter the recording only when it is known that no plugin hid them. */
interface OpenCall {
  readonly entry: CallEntry
  readonly progress: string[]
  /** Set once the offloader has stored a text of this call. */
  offloaded?: string[]
  /** A plugin warned after the offloader had stored the result, as a redactor does that is listed too late. */
  isDoubted?: boolean
  child?: { readonly journal: Journal; readonly listener: Listener }
}

/** Records tool calls, with what plugins did to them and the work of any subagent that answers one. */
export class CallRecorder {
  /** For each tool that a plugin provides, that plugin. */
  owners: Readonly<Record<string, string>> = {}

  readonly #journal: Journal
  readonly #requests: RequestLog
  readonly #listenerFor: (journal: Journal) => Listener
  readonly #open = new Map<string, OpenCall>()
  #count = 0

  /** `listenerFor` makes the recorder of a subagent. */
  constructor(journal: Journal, requests: RequestLog, listenerFor: (journal: Journal) => Listener) {
    this.#journal = journal
    this.#requests = requests
    this.#listenerFor = listenerFor
  }

  start(event: AgentEvent<'tool:start'>): void {
    const { entry } = this.#call(event, event.callId, event)
    entry.at = this.#journal.now()
    noteRewriting(entry, event)
  }

  retry(event: AgentEvent<'tool:retry'>): void {
    const { plugin, attempt } = event
    this.#call(event, event.callId, event).entry.actions.push({ verb: 'retried', plugin, detail: `attempt ${attempt}` })
  }

  progress({ callId, text }: AgentEvent<'tool:progress'>): void {
    const lines = this.#open.get(callId)?.progress
    if (lines && lines.push(text) > PROGRESS_LINES) lines.shift()
  }

  approval(event: AgentEvent<'approval:requested' | 'approval:decided'>): void {
    const { approval, plugin } = event
    const { actions } = this.#call(event, approval.id, approval).entry
    // After a pause or a restore, the decision is the first that this entry hears of the request.
    if (!actions.some(({ verb }) => verb === 'asked')) actions.push({ verb: 'asked', plugin, reason: approval.reason })
    if (event.type === 'approval:requested') return
    const { approved, reason, by } = event.decision
    actions.push({ verb: approved ? 'approved' : 'rejected', plugin, reason, by })
  }

  offloaded({ callId, start }: OffloadStored): void {
    const call = this.#open.get(callId)
    if (call) call.offloaded = [...(call.offloaded ?? []), ...(start === undefined ? [] : [start])]
  }

  warned(plugin: string | undefined): void {
    if (plugin === OFFLOADER) return
    for (const call of this.#open.values()) if (call.offloaded) call.isDoubted = true
  }

  subagent({ callId, subagent: name, event }: AgentEvent<'subagent:event'>): void {
    const call = this.#open.get(callId)
    if (!call) return
    if (!call.child) {
      const journal = new Journal(this.#journal.maxTurns, this.#journal)
      call.child = { journal, listener: this.#listenerFor(journal) }
      // Rewritten arguments may be private, and they are the subagent's user message.
      call.entry.subagent = { name, recording: journal.recording, isWithheld: isRewritten(call.entry) }
    }
    call.child.listener.record(event)
  }

  end(event: AgentEvent<'tool:end'>): void {
    const { callId, toolName, status, originalChars, blockedBy, respondedBy, replacedBy = [] } = event
    const call = this.#call(event, callId, event)
    const { entry, offloaded, isDoubted } = call
    this.#open.delete(callId)
    const result = partsOfResult(event.result.content, toolName)
    const { text } = result.at(-1) as Part

    noteRewriting(entry, event)
    if (blockedBy && !entry.actions.some(({ verb }) => verb === 'rejected')) {
      entry.actions.push({ verb: 'blocked', plugin: blockedBy, reason: text })
    }
    if (respondedBy) entry.actions.push({ verb: 'answered', plugin: respondedBy })
    for (const plugin of replacedBy) entry.actions.push({ verb: 'replaced', plugin })

    // The offloader saw what earlier plugins left. Progress and a subagent's work passed no plugin at all.
    const showsOffloaded = replacedBy.at(-1) === OFFLOADER && !isDoubted
    const showsRaw = !isRewritten(entry) && !isDoubted && replacedBy.every((plugin) => plugin === OFFLOADER)
    const original = showsOffloaded ? offloaded?.[0] : undefined
    const progress = showsRaw ? call.progress.join('\n') : ''
    const outcome: CallEntry['outcome'] = {
      status,
      result,
      chars: text.length,
      originalChars,
      original,
      progress,
      trace: traceOf(event.error),
    }
    entry.outcome = outcome
    entry.durationMs = event.durationMs
    if (entry.subagent && !showsRaw) {
      entry.subagent.isWithheld = true
      withhold(entry.subagent.recording)
    }
    this.#journal.grow(entry, text.length + progress.length + (original?.length ?? 0) + (call.child?.journal.size ?? 0))

    this.#requests.expect(text, {
      kind: 'result',
      name: toolName,
      toolCallId: event.toolCallId,
      plugin: replacedBy.at(-1) ?? respondedBy ?? blockedBy,
      savedChars: replacedBy.length && Math.max(0, originalChars - text.length),
      onSent: (turn, sentText) => {
        outcome.sentIn = turn
        outcome.result = result.with(-1, { kind: 'result', name: toolName, text: sentText })
      },
    })
  }

  /** Forgets open calls that the journal has dropped, such as those whose approval nobody ever decided. */
  prune(): void {
    for (const [callId, { entry }] of this.#open) {
      if (this.#journal.has(entry)) return
      this.#open.delete(callId)
    }
  }

  /** Finds or adds a call. One that resumes after a pause gets a second entry, where it really ran. */
  #call(event: OfInvocation, callId: string, { toolName, args }: { toolName: string; args: ToolArgs }): OpenCall {
    const stretch = this.#journal.stretchOf(event)
    const known = this.#open.get(callId)
    if (known && (known.entry.stretch === stretch || !known.entry.stretch.ending)) return known

    const id = known ? `${known.entry.id}-resumed` : `call-${++this.#count}`
    const owner = Object.hasOwn(this.owners, toolName) ? this.owners[toolName] : undefined
    const at = this.#journal.now()
    const entry: CallEntry = { type: 'call', id, stretch, at, toolName, owner, args: jsonOf(args), actions: [] }
    if (known) known.entry.resumedAs = id
    const call: OpenCall = { entry, progress: [] }
    this.#open.delete(callId)
    this.#open.set(callId, call)
    this.#journal.add(entry, entry.args.length)
    return call
  }
}

function isRewritten({ actions }: CallEntry): boolean {
  return actions.some(({ verb }) => verb === 'rewritten')
}

function noteRewriting(entry: CallEntry, { rewrittenBy = [] }: AgentEvent<'tool:start' | 'tool:end'>): void {
  if (!isRewritten(entry))
    entry.actions.unshift(...rewrittenBy.map((plugin) => ({ verb: 'rewritten', plugin }) as const))
}

/** Only the frames: an error's cause and fields have passed no plugin, so they may hold what one would hide. */
function traceOf(error: unknown): string | undefined {
  if (!(error instanceof Error) || !error.stack?.includes(error.message)) return undefined
  const frames = error.stack.slice(error.stack.indexOf(error.message) + error.message.length)
  return frames.match(/(?<=^ {4})at .*/gm)?.join('\n')
}
