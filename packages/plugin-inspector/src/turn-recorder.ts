import { type AgentEvent, errorMessage } from '@org/agent-core'
import type { Journal, OfInvocation } from './journal'
import { partsOfMessage } from './parts'
import { type Action, charsOf, type Stretch, type TurnEntry } from './recording'
import type { RequestLog, Sent } from './request-log'

interface CurrentTurn {
  readonly entry: TurnEntry
  /** What `turn:start` said about plugins' texts. A later attempt's event does not repeat it. */
  readonly texts: Omit<Sent, 'request' | 'model'> | undefined
}

/** Records model calls: each request, what plugins chose for it, and how it ended. */
export class TurnRecorder {
  readonly #journal: Journal
  readonly #requests: RequestLog
  readonly #current = new WeakMap<Stretch, CurrentTurn>()
  #count = 0

  constructor(journal: Journal, requests: RequestLog) {
    this.#journal = journal
    this.#requests = requests
  }

  start(event: AgentEvent<'turn:start'>): void {
    const stretch = this.#journal.stretchOf(event)
    const isFirst = !stretch.resumed && !this.#current.has(stretch)
    this.#add(event, ++this.#count, 1, isFirst)
    stretch.userMessage ??= this.#requests.userMessage
  }

  attempt(event: AgentEvent<'turn:attempt'>): void {
    const current = this.#current.get(this.#journal.stretchOf(event))
    if (!current?.texts) return
    const { entry, texts } = current
    entry.durationMs = this.#journal.now() - entry.at
    this.#add({ ...texts, ...event }, entry.number, event.attempt, false)
  }

  retry(event: AgentEvent<'turn:retry'>): void {
    const { plugin, attempt, error } = event
    const entry = this.#entryOf(event)
    if (!entry) return
    entry.streamed = ''
    entry.actions.push({ verb: 'retried', plugin, detail: `attempt ${attempt} failed`, reason: errorMessage(error) })
  }

  delta(event: AgentEvent<'text:delta'>): void {
    const entry = this.#entryOf(event)
    if (entry) entry.streamed += event.text
  }

  /** A reply that failed is paid for too, and has no `turn:end`. */
  paid(event: AgentEvent<'usage'>): void {
    const entry = this.#entryOf(event)
    if (entry) entry.usage = event.usage
  }

  outputChanged(event: AgentEvent<'output:changed'>): void {
    const { replacedBy, blockedBy } = event
    const actions = this.#entryOf(event)?.actions
    for (const plugin of replacedBy) actions?.push({ verb: 'replyReplaced', plugin })
    if (blockedBy) actions?.push({ verb: 'replyBlocked', plugin: blockedBy.plugin, reason: blockedBy.message })
  }

  end(event: AgentEvent<'turn:end'>): void {
    const entry = this.#close(event)
    if (!entry) return
    const { provider, modelId } = event.model
    const reply = partsOfMessage(event.message)
    const { usage, finishReason } = event
    Object.assign(entry, { streamed: '', reply, usage, finishReason, model: { provider, modelId } })
    this.#journal.grow(entry, charsOf(reply))
  }

  abort(event: AgentEvent<'turn:abort'>): void {
    const entry = this.#close(event)
    if (entry && event.status === 'error') entry.error = errorMessage(event.error)
  }

  /** The invocation's newest turn. */
  #entryOf(event: OfInvocation): TurnEntry | undefined {
    return this.#current.get(this.#journal.stretchOf(event))?.entry
  }

  #close(event: AgentEvent<'turn:end' | 'turn:abort'>): TurnEntry | undefined {
    const entry = this.#entryOf(event)
    if (!entry) return undefined
    // The event's duration includes the earlier attempts.
    entry.durationMs = entry.attempt > 1 ? this.#journal.now() - entry.at : event.durationMs
    this.#current.set(entry.stretch, { entry, texts: undefined })
    return entry
  }

  #add(sent: Sent & OfInvocation, number: number, attempt: number, endsWithInput: boolean): void {
    const { model, modelChosenBy, toolsNarrowedBy = [], instructions, context, standing, toolOwners } = sent
    const request = this.#requests.add(sent, number, endsWithInput)
    const offered = `${sent.request.tools?.length ?? 0} on offer`
    const actions = toolsNarrowedBy.map((plugin): Action => ({ verb: 'narrowed', plugin, detail: offered }))
    if (modelChosenBy !== undefined) actions.unshift({ verb: 'chosen', plugin: modelChosenBy, detail: model.modelId })
    const entry: TurnEntry = {
      type: 'turn',
      id: attempt > 1 ? `turn-${number}-attempt-${attempt}` : `turn-${number}`,
      stretch: this.#journal.stretchOf(sent),
      at: this.#journal.now(),
      number,
      attempt,
      model: { provider: model.provider, modelId: model.modelId },
      request,
      actions,
      streamed: '',
    }
    this.#current.set(entry.stretch, { entry, texts: { instructions, context, standing, toolOwners } })
    this.#journal.add(entry, charsOf(request.added))
  }
}
