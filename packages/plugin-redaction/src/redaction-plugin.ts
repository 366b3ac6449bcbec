import {
  AgentError,
  type AgentHandle,
  type HookEvent,
  type InputEvent,
  type OutputEvent,
  type Plugin,
  requireSupport,
  type ToolArgs,
  type ToolInputEvent,
  type ToolResultEvent,
} from '@org/agent-core'
import { Ledger, type RedactionCounts } from './ledger'
import { type RedactionPluginOptions, type Settings, settingsOf } from './options'
import { redactInputPart, redactResultPart } from './parts'
import { restoreIn } from './placeholder'
import { redactPiece, redactText } from './redactor'
import { splitterFor } from './splitter'

declare module '@org/agent-core' {
  interface AgentEvents {
    /** Values were hidden in a user message, a tool's result or a piece of a reply. It never holds the values. */
    'redaction:found': {
      readonly invocationId: string
      readonly turn: number
      readonly source: 'input' | 'result' | 'output'
      readonly counts: RedactionCounts
      /** For a result, its call. */
      readonly callId?: string
      readonly toolName?: string
    }
    /** The values of these placeholders were put into a call's private arguments. The gate may still block it. */
    'redaction:restored': {
      readonly invocationId: string
      readonly turn: number
      readonly callId: string
      readonly toolName: string
      readonly placeholders: readonly string[]
    }
  }
}

type Origin =
  | { readonly source: 'input' | 'output' }
  | { readonly source: 'result'; readonly callId: string; readonly toolName: string }

/** The name of `ContextOffloaderPlugin`. A plugin imports no other plugin. */
const OFFLOADER = 'context-offloader'

/** Replaces secrets and personal data with placeholders, in user messages, tool results and replies. List it first. */
export class RedactionPlugin implements Plugin {
  readonly name: string = 'redaction'

  readonly #settings: Settings
  readonly #split: (text: string) => number

  constructor(options: RedactionPluginOptions = {}) {
    this.#settings = settingsOf(options)
    this.#split = splitterFor(this.#settings.detectors.map(({ pattern }) => pattern))
  }

  initAgent(agent: AgentHandle): void {
    requireSupport(agent, ['onInput', 'onOutput', 'splitOutput'])
    if (this.#settings.restoreFor.size > 0) requireSupport(agent, ['privateArgs'])
    const { pluginNames = [] } = agent
    if (pluginNames.slice(0, pluginNames.indexOf(this.name)).includes(OFFLOADER)) {
      const message = `RedactionPlugin: the plugin "${OFFLOADER}" comes first, and would store results before they are redacted. List RedactionPlugin before it.`
      throw new AgentError('INVALID_OPTION', message)
    }
  }

  onInput(event: InputEvent): void {
    this.#redactParts(event, event.content, redactInputPart, { source: 'input' })
  }

  splitOutput(text: string): number {
    return this.#split(text)
  }

  onOutput(event: OutputEvent): void {
    // Most pieces are one plain word, for which the state is not even read.
    let ledger: Ledger | undefined
    const text = redactPiece(event.text, this.#settings.detectors, () => (ledger = this.#ledgerOf(event)))
    if (!ledger || text === event.text) return
    event.replace(text)
    this.#report(event, ledger, { source: 'output' })
  }

  onToolInput(event: ToolInputEvent): void {
    const { agent, invocationId, turn, callId, toolName } = event
    if (!this.#settings.restoreFor.has(toolName)) return
    const ledger = this.#ledgerOf(event)
    const placeholders = new Set<string>()
    const args = restoreIn(event.args, (placeholder) => {
      const value = ledger.restore(placeholder)
      if (value !== undefined) placeholders.add(placeholder)
      return value ?? placeholder
    })
    if (placeholders.size === 0) return
    ledger.save()
    event.replace(args as ToolArgs, { private: true })
    agent.events.emit({
      type: 'redaction:restored',
      invocationId,
      turn,
      callId,
      toolName,
      placeholders: [...placeholders],
    })
  }

  onToolResult(event: ToolResultEvent): void {
    const { callId, toolName } = event
    this.#redactParts(event, event.result.content, redactResultPart, { source: 'result', callId, toolName })
  }

  #redactParts<Part>(
    event: HookEvent & { replace(parts: readonly NoInfer<Part>[]): void },
    parts: readonly Part[],
    redactPart: (part: Part, redact: (text: string) => string) => Part,
    origin: Origin,
  ): void {
    const ledger = this.#ledgerOf(event)
    const redacted = parts.map((part) => redactPart(part, (text) => redactText(text, this.#settings.detectors, ledger)))
    if (redacted.some((part, index) => part !== parts[index])) event.replace(redacted)
    this.#report(event, ledger, origin)
  }

  #ledgerOf({ agent }: HookEvent): Ledger {
    return new Ledger(agent.appState, this.#settings)
  }

  #report({ agent, invocationId, turn }: HookEvent, ledger: Ledger, origin: Origin): void {
    const counts = ledger.save()
    if (Object.keys(counts).length === 0) return
    agent.events.emit({ type: 'redaction:found', invocationId, turn, ...origin, counts })
  }
}
