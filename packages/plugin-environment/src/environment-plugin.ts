import { type AgentHandle, type BeforeTurnEvent, checkOptions, is, type Plugin, type Sandbox } from '@org/agent-core'

export interface EnvironmentPluginOptions {
  /** The folder to describe for an agent that has no sandbox. The process's folder by default. */
  readonly cwd?: string | undefined
  /** How much `AGENTS.md` text is given, over all the files, counted as UTF-8. 16,384 by default. */
  readonly maxBytes?: number | undefined
  /** How long the search may take. What is not found by then is left out, with a warning. 20,000 by default. */
  readonly timeoutMs?: number | undefined
  /** The clock that today's date is read from. */
  readonly now?: (() => Date) | undefined
}

/** Tells the model where its tools run: the platform, the folder, the project's `AGENTS.md` files and today's date. */
export class EnvironmentPlugin implements Plugin {
  readonly name = 'environment'
  readonly #options: EnvironmentPluginOptions

  constructor(options: EnvironmentPluginOptions = {}) {
    const rules = { cwd: is.text, maxBytes: is.limit, timeoutMs: is.count, now: is.function }
    checkOptions('EnvironmentPlugin', options, rules)
    this.#options = { ...options }
  }

  async getInstructions(agent: AgentHandle): Promise<string | undefined> {
    const { maxBytes = 16_384, timeoutMs = 20_000 } = this.#options
    // Loaded on first use, so that importing the plugin costs next to nothing.
    const { describeEnvironment } = await import('./describe-environment')
    return describeEnvironment(agent.sandbox ?? (await this.#localSandbox()), {
      maxBytes,
      timeoutMs,
      warn: (message, error) => agent.events.emit({ type: 'warning', plugin: this.name, message, error }),
    })
  }

  onBeforeTurn(event: BeforeTurnEvent): void {
    event.addContext(`Today's date is ${localDate(this.#options.now?.() ?? new Date())}.`)
  }

  async #localSandbox(): Promise<Sandbox> {
    const { LocalSandbox } = await import('@org/agent-sandbox')
    return new LocalSandbox({ cwd: this.#options.cwd })
  }
}

function localDate(date: Date): string {
  const twoDigits = (part: number): string => String(part).padStart(2, '0')
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`
}
