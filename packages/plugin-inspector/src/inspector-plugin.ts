import { AgentError, type AgentHandle, checkOptions, is, type Plugin } from '@org/agent-core'
import { drawPage } from './page/page'
import { Recorder } from './recorder'

export interface InspectorOptions {
  /**
   * With `false`, the page holds names, sizes, times and outcomes, and no prompt, reply, argument, result, reason or
   * message. True by default.
   */
  readonly contents?: boolean | undefined
  /** Rewrites each of those texts on its way into the page. A throw fails `html`. */
  readonly redact?: ((text: string) => string) | undefined
}

/** Records each agent's events, and draws them as one HTML page. It changes nothing in a run. */
export class InspectorPlugin implements Plugin {
  readonly name = 'inspector'
  readonly #recorders = new WeakMap<AgentHandle, Recorder>()
  readonly #options: InspectorOptions

  constructor(options: InspectorOptions = {}) {
    checkOptions('InspectorPlugin', options, { contents: is.boolean, redact: is.function })
    this.#options = { ...options }
  }

  initAgent(agent: AgentHandle): void {
    const recorder = new Recorder()
    this.#recorders.set(agent, recorder)
    agent.events.on('*', (event) => recorder.record(event))
  }

  /** The page for all that `agent` has done so far. It needs no server and no network, and it holds the prompts. */
  html(agent: AgentHandle): string {
    const recorder = this.#recorders.get(agent)
    if (!recorder) {
      throw new AgentError(
        'INVALID_INPUT',
        'InspectorPlugin: html(agent) takes an agent that has this inspector among its plugins. ' +
          'With an adapter, pass the handle that its "onAgent" option gives.',
      )
    }
    return drawPage(agent.name, recorder.recording, (text) => this.#reveal(text))
  }

  #reveal(text: string): string | undefined {
    const { contents = true, redact } = this.#options
    if (!contents) return undefined
    const shown = redact ? redact(text) : text
    if (typeof shown === 'string') return shown
    throw new AgentError('INVALID_OPTION', `InspectorPlugin: "redact" must return a string, not ${typeof shown}.`)
  }
}
