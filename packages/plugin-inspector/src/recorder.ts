import { type AgentEvent, errorMessage } from '@org/agent-core'
import { CallRecorder, type OffloadStored } from './call-recorder'
import type { Journal } from './journal'
import { counted } from './page/format'
import { jsonOf } from './parts'
import type { Entry, NoteEntry } from './recording'
import { RequestLog } from './request-log'
import { TurnRecorder } from './turn-recorder'

/** Endings that leave the user without a whole answer. */
const BAD_ENDINGS: Readonly<Record<string, string>> = {
  limit: 'Reached a limit',
  maxTokens: 'Reached the output limit',
  contentFiltered: 'Filtered by the provider',
}

/** Turns one agent's events into a recording. It copies what it keeps, so later changes to an event do not show. */
export class Recorder {
  readonly #journal: Journal
  readonly #requests = new RequestLog()
  readonly #turns: TurnRecorder
  readonly #calls: CallRecorder
  #masks: { readonly note: NoteEntry; count: number; chars: number } | undefined

  constructor(journal: Journal) {
    this.#journal = journal
    this.#turns = new TurnRecorder(journal, this.#requests)
    this.#calls = new CallRecorder(journal, this.#requests, (child) => new Recorder(child))
  }

  record(event: AgentEvent): void {
    if (Object.hasOwn(this.#handlers, event.type)) this.#handlers[event.type]?.(event as never)
    else this.#ownEvent(event)
  }

  readonly #handlers: { readonly [Type in AgentEvent['type']]?: (event: AgentEvent<Type>) => unknown } = {
    'invoke:start': ({ invocationId, resumed }) => {
      this.#calls.prune()
      this.#journal.startStretch(invocationId, resumed)
    },
    'invoke:end': (event) => this.#endStretch(event),
    'input:changed': (event) => this.#inputChanged(event),
    'turn:start': (event) => {
      this.#calls.owners = event.toolOwners ?? {}
      this.#turns.start(event)
    },
    'turn:attempt': (event) => this.#turns.attempt(event),
    'turn:retry': (event) => this.#turns.retry(event),
    'text:delta': (event) => this.#turns.delta(event),
    'reasoning:delta': () => {},
    'output:changed': (event) => this.#turns.outputChanged(event),
    'turn:end': (event) => this.#turns.end(event),
    'turn:abort': (event) => this.#turns.abort(event),
    'turn:continue': (event) => {
      this.#journal.note(event, { type: 'action', title: 'Continued', plugin: event.plugin, text: event.text })
    },
    usage: (event) => this.#usage(event),
    'tool:start': (event) => this.#calls.start(event),
    'tool:retry': (event) => this.#calls.retry(event),
    'tool:progress': (event) => this.#calls.progress(event),
    'tool:end': (event) => this.#calls.end(event),
    'approval:requested': (event) => this.#calls.approval(event),
    'approval:decided': (event) => this.#calls.approval(event),
    'subagent:event': (event) => this.#calls.subagent(event),
    'messages:compacted': (event) => {
      const { plugin, removed, summary: text } = event
      this.#requests.expect(text, { kind: 'summary', plugin })
      this.#journal.note(event, { type: 'action', title: `Compacted ${counted(removed, 'message')}`, plugin, text })
    },
    'messages:masked': (event) => this.#masked(event),
    'plugin:error': (event) => {
      const { plugin, hook, message: text } = event
      this.#journal.note(event, { type: 'failure', title: `${hook} failed`, plugin, text })
    },
    warning: (event) => {
      const { plugin, message } = event
      this.#calls.warned(plugin)
      this.#journal.note(event, { type: 'warning', title: 'Warning', plugin, text: String(message) })
    },
  }

  #endStretch(event: AgentEvent<'invoke:end'>): void {
    const { result, error } = event
    const journal = this.#journal
    const stretch = journal.stretchOf(event)
    const ownEntries = (): Entry[] => journal.recording.entries.slice(-20).filter((entry) => entry.stretch === stretch)
    const badEnding = result && BAD_ENDINGS[result.stopReason]

    if (!result) {
      const text = errorMessage(error)
      // A framework throws the provider's own error, which the turn's error quotes.
      const isKnown = ownEntries().some((entry) => entry.type === 'turn' && entry.error?.includes(text))
      if (!isKnown) journal.note(event, { type: 'failure', title: 'Invocation failed', text })
    } else if (badEnding) journal.note(event, { type: 'failure', title: badEnding })
    else if (result.stoppedBy) {
      const { plugin, reason } = result.stoppedBy
      if (!ownEntries().some(isBlockedText)) {
        journal.note(event, { type: 'block', title: 'Stopped the run', plugin, text: String(reason) })
      }
    }
    if (!journal.lastOf(event)) journal.note(event, { type: 'event', title: 'Ended before a model call' })
    stretch.ending = result?.stopReason ?? 'failed'
    stretch.durationMs = journal.now() - stretch.at
  }

  #inputChanged(event: AgentEvent<'input:changed'>): void {
    const { replacedBy, blockedBy } = event
    for (const plugin of replacedBy) this.#journal.note(event, { type: 'action', title: 'Input replaced', plugin })
    if (!blockedBy) return
    const { plugin, message: text } = blockedBy
    this.#journal.note(event, { type: 'block', title: 'Input blocked', plugin, text })
  }

  /** A subagent's usage is recorded with its own turns. */
  #usage(event: AgentEvent<'usage'>): void {
    const { source, plugin, model, usage, durationMs } = event
    if (source === 'turn') this.#turns.paid(event)
    if (source !== 'plugin') return
    const title = plugin === undefined ? "A tool's model call" : 'Own model call'
    this.#journal.note(event, { type: 'action', title, plugin, detail: model.modelId, usage, durationMs })
  }

  /** A plugin masks many parts at once, and they share one entry. */
  #masked(event: AgentEvent<'messages:masked'>): void {
    const { plugin, text, removedChars } = event
    this.#requests.expect(text, { plugin, isMask: true })
    let masks = this.#masks
    if (!masks || masks.note !== this.#journal.lastOf(event) || masks.note.plugin !== plugin) {
      masks = { note: this.#journal.note(event, { type: 'action', title: '', plugin, text }), count: 0, chars: 0 }
    }
    masks.chars += removedChars
    masks.note.title = `Masked ${counted(++masks.count, 'part')}`
    masks.note.detail = `${counted(masks.chars, 'character')} removed`
    this.#masks = masks
  }

  #ownEvent(event: object): void {
    const { type, invocationId, turn, callId, ...fields } = event as Record<string, unknown>
    if (type === 'offload:stored') {
      this.#calls.offloaded(event as OffloadStored)
      // A redactor that is listed later has not seen it yet. The call shows what the model got.
      delete fields.summary
    }
    const plugin = typeof fields.plugin === 'string' ? fields.plugin : undefined
    if (plugin) delete fields.plugin
    this.#journal.note(event, { type: 'event', title: String(type), plugin, text: jsonOf({ ...fields, callId }) })
  }
}

function isBlockedText(entry: Entry): boolean {
  return entry.type === 'turn' ? entry.actions.at(-1)?.verb === 'replyBlocked' : entry.type === 'block'
}
