import { AgentError, type AgentHandle, checkOptions, is, type Plugin } from '@org/agent-core'
import { DEFAULT_MAX_TURNS, Journal } from './journal'
import { drawPage } from './page/page'
import { Recorder } from './recorder'
import type { Recording } from './recording'

export interface InspectorOptions {
  /**
   * With `false`, the page holds names, sizes, times and outcomes, and no prompt, reply, argument, result, reason or
   * message. True by default.
   */
  readonly contents?: boolean | undefined
  /** Rewrites each of those texts on its way into the page. A throw fails `html`. */
  readonly redact?: ((text: string) => string) | undefined
  /** How many of an agent's newest turns are kept. 2,000 by default, and `Infinity` keeps everything. */
  readonly maxTurns?: number | undefined
}

/** Records each agent's events, and draws them as one HTML page. It changes nothing in a run. */
export class InspectorPlugin implements Plugin {
  readonly name = 'inspector'
  readonly #recordings = new WeakMap<AgentHandle, Recording>()
  readonly #options: InspectorOptions

  constructor(options: InspectorOptions = {}) {
    checkOptions('InspectorPlugin', options, { contents: is.boolean, redact: is.function, maxTurns: is.limit })
    this.#options = { ...options }
  }

  initAgent(agent: AgentHandle): void {
    const journal = new Journal(this.#options.maxTurns ?? DEFAULT_MAX_TURNS)
    const recorder = new Recorder(journal)
    this.#recordings.set(agent, journal.recording)
    agent.events.on('*', (event) => recorder.record(event))
  }

  /** The page for all that `agent` has done so far. It needs no server and no network, and it holds the prompts. */
  html(agent: AgentHandle): string {
    const recording = this.#recordings.get(agent)
    if (!recording) {
      throw new AgentError(
        'INVALID_INPUT',
        'InspectorPlugin: html(agent) takes an agent that has this inspector among its plugins. ' +
          'With an adapter, pass the handle that its "onAgent" option gives.',
      )
    }
    return drawPage(agent.name, recording, (text) => this.#reveal(text))
  }

  #reveal(text: string): string | undefined {
    const { contents = true, redact } = this.#options
    if (!contents) return undefined
    const shown = redact ? redact(text) : text
    if (typeof shown === 'string') return shown
    throw new AgentError('INVALID_OPTION', `InspectorPlugin: "redact" must return a string, not ${typeof shown}.`)
  }
}
