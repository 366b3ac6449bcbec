import type { Message, ModelInfo, ModelRequest, PluginText, ProviderOptions } from '@org/agent-core'
import type { Plan, Turn } from '../turn'
import { type ContextDelivery, ContextPlanner } from './context-planner'
import type { Dialect, Part } from './dialect'
import type { FrameworkHistory, Source } from './framework-history'
import { addReplacements } from './history-view'
import { closeProviderCalls, INTERRUPTED, needsReplyBeforeUser, textPlace } from './prompt-layout'
import { type ModelTraits, type RequestSettings, traitsOf } from './providers'

/** A model call as the framework is about to make it. */
export interface FrameworkAttempt {
  /** The model that `turn.modelName` names. */
  readonly model: ModelInfo
  /** The framework's system text. */
  readonly system: string
  /** Pass it only where the adapter can send provider options. Elsewhere stale reasoning is left out. */
  readonly settings?: RequestSettings | undefined
}

/** The request to send instead of the framework's own. Its tools are `turn.tools`. */
export interface FrameworkPlan<Native> extends Plan {
  /** To go at the end of the system text. It starts with a blank line if there is such text. */
  readonly instructions: string
  readonly messages: Native[]
  /** How many texts at the very end belong to this request alone. */
  readonly ephemeral: number
  readonly providerOptions: ProviderOptions | undefined
}

/** Which provider wrote the newest reply. Replies before the index `since` came from another provider. */
export interface Origin {
  readonly provider: string
  readonly since: number
}

/** Plans each attempt's request in a framework's own messages, by the same rules as `RequestPlanner`. */
export class FrameworkPlanner<Native> {
  readonly #history: FrameworkHistory<Native>
  readonly #dialect: Dialect<Native>
  readonly #context: ContextPlanner
  /** Edited messages, kept while the framework passes the same object and the edits stay the same. */
  readonly #edited = new WeakMap<Source<Native>, { from: Native; basis: string; native: Native | undefined }>()

  constructor(history: FrameworkHistory<Native>, dialect: Dialect<Native>, delivery: ContextDelivery | undefined) {
    this.#history = history
    this.#dialect = dialect
    this.#context = new ContextPlanner(history.conversation, delivery)
  }

  plan(turn: Turn, { model, system, settings }: FrameworkAttempt, origin: Origin | undefined): FrameworkPlan<Native> {
    const { invocation, context, tools } = turn
    const dialect = this.#dialect
    const traits = { ...traitsOf(model), ...dialect.traitsOf?.(model), ...(!settings && { dropStale: undefined }) }
    const texts = invocation.runner.instructions.map(({ text }) => text)
    const instructions = (system ? ['', ...texts] : texts).join('\n\n')
    const whole = system + instructions
    const plan = this.#context.plan(invocation, { context, system: whole, tools, traits, settings: settings ?? {} })

    // A provider refuses reasoning from another provider, and not every framework removes that reasoning.
    const foreignBefore = origin && origin.provider !== model.provider ? Infinity : (origin?.since ?? 0)
    const sent = this.#render(model, traits, Math.max(plan.omitReasoningBefore, foreignBefore), plan.tail)
    let prompt: ModelRequest['prompt'] | undefined
    const request: ModelRequest = Object.freeze({
      // Converted only if an event listener reads it.
      get prompt(): ModelRequest['prompt'] {
        prompt ??= [...(whole ? [{ role: 'system', content: whole } as const] : []), ...readAll(sent, dialect)]
        return prompt
      },
      tools,
    })
    const { added, tail, providerOptions } = plan
    return { model, request, added, instructions, messages: sent.slice(), ephemeral: tail.length, providerOptions }
  }

  #render(model: ModelInfo, traits: ModelTraits, omitReasoningBefore: number, tail: readonly PluginText[]): Native[] {
    const { sources, summary, conversation } = this.#history
    const { log, ledger } = conversation
    const dialect = this.#dialect
    const closed = closedProviderCalls(this.#history.hasProviderCalls ? log : [])
    const sent: Native[] = summary ? [dialect.create('user', summary.text)] : []
    let count = sent.length
    let nextNote = 0

    const addTexts = (entries: readonly PluginText[]): void => {
      const said = entries.flatMap(({ text }) => (text.trim() ? text : []))
      if (said.length > 0) dialect.addText(sent, said, textPlace(log[count - 1], log[count - 2], traits), model)
    }
    const addNotes = (): void => {
      const first = nextNote
      while ((ledger.notes[nextNote]?.at ?? Infinity) <= count) nextNote++
      if (nextNote > first) addTexts(ledger.notes.slice(first, nextNote))
    }

    // In most requests only a plugin's edit can change a message, so there is no need to look at each part.
    const checksParts = omitReasoningBefore > 0 || closed.size > 0
    for (const source of sources) {
      const reached = source.units.at(-1)?.count ?? count
      const isAsGiven = !checksParts && source.units.every(({ shown, parts }) => shown === parts)
      const native = isAsGiven ? source.native : this.#edit(source, omitReasoningBefore, closed)
      const isLeftOut = log[reached]?.role === 'user' && saysNothing(source, dialect)
      // Notes follow a whole message of ours, which may be several of the framework's.
      if (reached > count) {
        addNotes()
        if (log[count]?.role === 'user' && needsReplyBeforeUser(log[count - 1], traits))
          sent.push(dialect.create('assistant', INTERRUPTED.text))
        count = reached
      }
      if (native !== undefined && !isLeftOut) sent.push(native)
    }
    addNotes()
    addTexts(tail)
    return sent
  }

  #edit(
    source: Source<Native>,
    omitReasoningBefore: number,
    closed: ReadonlyMap<Part, readonly Part[]>,
  ): Native | undefined {
    let replacements: Map<number, readonly Part[]> | undefined
    let isEmpty = source.units.length > 0
    for (const unit of source.units) {
      const [part] = unit.shown
      const isStale = part?.type === 'reasoning' && unit.count <= omitReasoningBefore
      const shown = isStale ? [] : (closed.get(part as Part) ?? unit.shown)
      isEmpty &&= shown.length === 0
      if (shown === unit.parts) continue
      replacements ??= new Map()
      addReplacements(replacements, unit, shown)
    }
    if (isEmpty) return undefined
    if (!replacements?.size) return source.native

    const basis = `${this.#history.conversation.epoch} ${[...replacements.keys()]}`
    const kept = this.#edited.get(source)
    if (kept?.from === source.native && kept.basis === basis) return kept.native
    const native = this.#dialect.replaceParts(source.native, replacements)
    this.#edited.set(source, { from: source.native, basis, native })
    return native
  }
}

/**
 * True for a reply that is empty or has only reasoning, as after `onOutput` removed its text. Providers refuse it. The
 * dialect has the last word, because a message may hold parts that we do not read.
 */
function saysNothing<Native>({ native, messages, units }: Source<Native>, dialect: Dialect<Native>): boolean {
  if (messages[0]?.role !== 'assistant' || units.some(({ parts }) => parts[0]?.type !== 'reasoning')) return false
  return dialect.replaceParts(native, new Map(units.map(({ offset }) => [offset, []]))) === undefined
}

/** The replacements for every unfinished provider-run call that a user message follows. See `closeProviderCalls`. */
function closedProviderCalls(log: readonly Message[]): Map<Part, readonly Part[]> {
  const changes = new Map<Part, readonly Part[]>()
  for (const [index, { role }] of log.entries()) {
    if (role === 'user') for (const [part, parts] of closeProviderCalls(log, index)) changes.set(part, parts)
  }
  return changes
}

function readAll<Native>(natives: readonly Native[], dialect: Dialect<Native>): Message[] {
  const messages: Message[] = []
  for (const message of natives.flatMap((native) => dialect.read(native))) {
    const last = messages.at(-1)
    if (message.role === 'tool' && last?.role === 'tool')
      messages.splice(-1, 1, { role: 'tool', content: [...last.content, ...message.content] })
    else messages.push(message)
  }
  return messages
}
