import { type AgentEvent, errorMessage, type ToolArgs } from '@org/agent-core'
import { jsonOf, partsOfMessage, partsOfResult } from './parts'
import type { CallEntry, Entry, NoteEntry, Part, Recording, Stretch, TurnEntry } from './recording'
import { RequestLog } from './request-log'

/** Turns one agent's events into a recording. It copies what it keeps, so later changes to an event do not show. */
export class Recorder {
  readonly #requests = new RequestLog()
  readonly #stretches: Stretch[] = []
  readonly #origin = performance.now()
  /** The newest stretch and turn of each invocation, by its id. A framework may run two at once. */
  readonly #invocations = new Map<string, { stretch: Stretch; turn?: TurnEntry }>()
  readonly #openCalls = new Map<string, CallEntry>()
  #turns = 0

  readonly recording: Recording = { startedAt: new Date(), parts: this.#requests.parts, stretches: this.#stretches }

  record(event: AgentEvent): void {
    switch (event.type) {
      case 'invoke:start':
        this.#startStretch(event)
        break
      case 'invoke:end':
        this.#endStretch(event)
        break
      case 'turn:start':
        this.#startTurn(event)
        break
      case 'turn:retry':
        this.#updateTurn(event, () => ({ streamed: '' }))
        this.#note(event, { type: 'warning', title: `Retry ${event.attempt}`, text: errorMessage(event.error) })
        break
      case 'text:delta':
        this.#updateTurn(event, ({ streamed }) => ({ streamed: streamed + event.text }))
        break
      case 'reasoning:delta':
        break
      case 'turn:end': {
        const { message, usage, durationMs } = event
        this.#updateTurn(event, () => ({ streamed: '', reply: partsOfMessage(message), usage, durationMs }))
        break
      }
      case 'turn:abort':
        this.#updateTurn(event, () => ({ durationMs: event.durationMs }))
        break
      case 'tool:start':
        this.#call(event, event.callId, event).at = this.#now()
        break
      case 'tool:end':
        this.#endCall(event)
        break
      case 'approval:requested':
      case 'approval:decided':
        this.#approval(event)
        break
      case 'messages:compacted': {
        const { plugin, removed, summary: text } = event
        this.#requests.credit({ kind: 'user', text }, { plugin })
        this.#note(event, { type: 'action', title: `Compacted ${removed} messages`, plugin, text })
        break
      }
      case 'plugin:error':
        this.#note(event, { type: 'warning', title: `${event.hook} failed`, plugin: event.plugin, text: event.message })
        break
      case 'warning':
        this.#note(event, { type: 'warning', title: 'Warning', plugin: event.plugin, text: String(event.message) })
        break
      default:
        this.#ownEvent(event)
    }
  }

  #startStretch({ invocationId, resumed }: AgentEvent<'invoke:start'>): void {
    const earlier = this.#invocations.get(invocationId)?.stretch
    const number = earlier?.number ?? this.#invocations.size + 1
    const stretch: Stretch = { number, resumed, at: this.#now(), entries: [], ask: earlier?.ask }
    this.#stretches.push(stretch)
    this.#invocations.set(invocationId, { stretch })
  }

  #endStretch(event: AgentEvent<'invoke:end'>): void {
    const { result, error } = event
    if (!result) this.#note(event, { type: 'warning', title: 'Failed', text: errorMessage(error) })
    else if (result.stoppedBy) {
      const { plugin, reason } = result.stoppedBy
      this.#note(event, { type: 'action', title: 'Stopped the run', plugin, text: String(reason) })
    }
    const stretch = this.#stretchOf(event)
    stretch.ending = result?.stopReason ?? 'failed'
    stretch.durationMs = this.#now() - stretch.at
  }

  #startTurn(event: AgentEvent<'turn:start'>): void {
    const { provider, modelId } = event.model
    const request = this.#requests.add(event)
    const number = ++this.#turns
    const turn: TurnEntry = {
      type: 'turn',
      number,
      at: this.#now(),
      model: { provider, modelId },
      request,
      streamed: '',
    }
    const stretch = this.#stretchOf(event)
    stretch.entries.push(turn)
    stretch.ask ??= this.#requests.ask
    this.#invocations.set(event.invocationId, { stretch, turn })
  }

  #updateTurn({ invocationId }: { invocationId: string }, update: (turn: TurnEntry) => Partial<TurnEntry>): void {
    const turn = this.#invocations.get(invocationId)?.turn
    if (turn) Object.assign(turn, update(turn))
  }

  #call(event: AgentEvent, callId: string, { toolName, args }: { toolName: string; args: ToolArgs }): CallEntry {
    let call = this.#openCalls.get(callId)
    if (!call) {
      call = { type: 'call', at: this.#now(), toolName, args: jsonOf(args), actions: [] }
      this.#openCalls.set(callId, call)
      this.#add(event, call)
    }
    return call
  }

  #approval(event: AgentEvent<'approval:requested' | 'approval:decided'>): void {
    const { approval, plugin } = event
    const { actions } = this.#call(event, approval.id, approval)
    // After a restore, the decision is the first that this recorder hears of the request.
    if (actions.length === 0) actions.push({ verb: 'asked', plugin, reason: approval.reason })
    if (event.type === 'approval:requested') return
    const { approved, reason, by } = event.decision
    actions.push({ verb: approved ? 'approved' : 'rejected', plugin, reason, by })
  }

  #endCall(event: AgentEvent<'tool:end'>): void {
    const { callId, toolName, status, originalChars, blockedBy, respondedBy, replacedBy = [] } = event
    const call = this.#call(event, callId, event)
    this.#openCalls.delete(callId)
    const result = partsOfResult(event.result.content, toolName)
    const textPart = result.at(-1) as Part
    const chars = textPart.text.length

    if (blockedBy && call.actions.at(-1)?.verb !== 'rejected') {
      call.actions.push({ verb: 'blocked', plugin: blockedBy, reason: textPart.text })
    }
    if (respondedBy) call.actions.push({ verb: 'answered', plugin: respondedBy })
    for (const plugin of replacedBy) call.actions.push({ verb: 'replaced', plugin })
    call.durationMs = event.durationMs
    call.outcome = { status, result, chars, originalChars }

    const plugin = replacedBy.at(-1) ?? respondedBy ?? blockedBy
    this.#requests.credit(textPart, { plugin, savedChars: replacedBy.length && Math.max(0, originalChars - chars) })
  }

  #ownEvent(event: object): void {
    const { type, invocationId, turn, callId, ...fields } = event as Record<string, unknown>
    const plugin = typeof fields.plugin === 'string' ? fields.plugin : undefined
    if (plugin) delete fields.plugin
    this.#note(event, { type: 'event', title: String(type), plugin, text: jsonOf({ ...fields, callId }) })
  }

  #note(event: object, note: Omit<NoteEntry, 'at'>): void {
    this.#add(event, { ...note, at: this.#now() })
  }

  #add(event: object, entry: Entry): void {
    this.#stretchOf(event).entries.push(entry)
  }

  #stretchOf({ invocationId = '' }: { readonly invocationId?: string | undefined }): Stretch {
    if (this.#stretches.length === 0) this.#stretches.push({ number: 0, resumed: false, at: this.#now(), entries: [] })
    return this.#invocations.get(invocationId)?.stretch ?? (this.#stretches.at(-1) as Stretch)
  }

  #now(): number {
    return performance.now() - this.#origin
  }
}
