import {
  type AgentHandle,
  type Awaitable,
  type BeforeTurnEvent,
  checkOptions,
  is,
  type OptionRule,
  type Plugin,
  requireSupport,
  type ToolArgs,
  type ToolAttempt,
  type ToolResult,
  type ToolRunEvent,
} from '@org/agent-core'

export interface FailedAttempt {
  readonly toolName: string
  readonly args: ToolArgs
  /** Counts from 1. */
  readonly attempt: number
  /** What the model gets if this attempt is the last. */
  readonly result: ToolResult
  readonly timedOut: boolean
}

export interface RetryOptions {
  /** The tools that are safe to run twice. `*` in a name stands for any text. */
  readonly tools: readonly string[]
  /** How often a call may run, the first time included. 3 by default. */
  readonly attempts?: number | undefined
  /** How long one attempt may take. No limit by default. */
  readonly timeoutMs?: number | undefined
  /** The wait before the second attempt, which doubles for each further one. 250 by default. */
  readonly delayMs?: number | undefined
  /** The most that one call waits between its attempts, in total. 30,000 by default. Keep it below `hookTimeoutMs`. */
  readonly maxWaitMs?: number | undefined
  /** Decides whether an error is worth another attempt. Every error is by default. */
  readonly retryIf?: ((error: unknown, attempt: FailedAttempt) => Awaitable<boolean>) | undefined
  /** `'retry'` by default. Give each its own name to use several in one agent. */
  readonly name?: string | undefined
}

const MAX_ATTEMPTS = 20
/** A longer timer would fire at once. */
const MAX_TIMER_MS = 2 ** 31 - 1

const between = (min: number, max: number): OptionRule => [
  `a whole number from ${min} to ${max}`,
  (value) => Number.isInteger(value) && (value as number) >= min && (value as number) <= max,
]

const OPTIONS: Record<keyof RetryOptions, OptionRule> = {
  tools: [
    'a non-empty array of the tools that are safe to run twice, such as ["search", "get_*"]',
    (value) => Array.isArray(value) && value.length > 0 && value.every(is.text[1]),
  ],
  attempts: between(1, MAX_ATTEMPTS),
  timeoutMs: between(1, MAX_TIMER_MS),
  delayMs: between(0, MAX_TIMER_MS),
  maxWaitMs: between(1, MAX_TIMER_MS),
  retryIf: is.function,
  name: is.text,
}

/** Runs the tools that it names again when they fail or time out. */
export class RetryPlugin implements Plugin {
  readonly name: string

  readonly #options: RetryOptions
  readonly #tools: RegExp
  readonly #checked = new WeakSet<AgentHandle>()

  constructor(options: RetryOptions) {
    checkOptions('RetryPlugin', options, OPTIONS, ['tools'])
    this.name = options.name ?? 'retry'
    this.#options = { ...options }
    this.#tools = new RegExp(`^(?:${options.tools.map(patternOf).join('|')})$`)
  }

  initAgent(agent: AgentHandle): void {
    // Not `runSignal`: where a tool cannot be told to stop, `run` still returns at the time-out.
    requireSupport(agent, ['onToolRun', 'run'])
  }

  /** A misspelt name would leave its tool without retries. Only from the first turn on does every host know its tools. */
  onBeforeTurn({ agent, invocationId }: BeforeTurnEvent): void {
    if (this.#checked.has(agent)) return
    this.#checked.add(agent)
    const known = agent.tools.map(({ name }) => name)
    for (const name of this.#options.tools.filter((each) => !each.includes('*') && !known.includes(each))) {
      const message = `Plugin "${this.name}" names the tool "${name}", which this agent does not have. Its tools are: ${known.join(', ') || 'none'}.`
      agent.events.emit({ type: 'warning', invocationId, plugin: this.name, message })
    }
  }

  async onToolRun({ toolName, args, run, cancelSignal }: ToolRunEvent): Promise<void> {
    if (!this.#tools.test(toolName)) return
    const { attempts = 3, timeoutMs, delayMs = 250, maxWaitMs = 30_000, retryIf } = this.#options
    let waitLeftMs = maxWaitMs

    for (let attempt = 1; ; attempt++) {
      const { result, error, settled, timedOut } = await runWithin(timeoutMs, run)
      if (!result.isError || attempt === attempts || cancelSignal.aborted) return
      if (retryIf && !(await retryIf(error, { toolName, args, attempt, result, timedOut }))) return

      // The random part keeps calls that failed together from returning together.
      const backoffMs = delayMs * 2 ** (attempt - 1) * (0.75 + Math.random() / 2)
      if (backoffMs > waitLeftMs) return
      const since = performance.now()
      await wait(backoffMs, cancelSignal)
      // An attempt that timed out may still be running, and two must never overlap.
      const hasEnded = await wait(waitLeftMs - backoffMs, cancelSignal, settled)
      if (!hasEnded || cancelSignal.aborted) return
      waitLeftMs -= performance.now() - since
    }
  }
}

function patternOf(name: string): string {
  return name.replace(/[\\^$.+?()[\]{}|]/g, '\\$&').replace(/\*+/g, '.*')
}

async function runWithin(
  timeoutMs: number | undefined,
  run: ToolRunEvent['run'],
): Promise<ToolAttempt & { timedOut: boolean }> {
  if (timeoutMs === undefined) return { ...(await run()), timedOut: false }
  // `AbortSignal.timeout` would not keep the process alive, and would still fire after the tool has returned.
  const controller = new AbortController()
  const timer = setTimeout(
    () => controller.abort(new DOMException(`The tool took over ${timeoutMs} ms.`, 'TimeoutError')),
    timeoutMs,
  )
  try {
    return { ...(await run({ signal: controller.signal })), timedOut: controller.signal.aborted }
  } finally {
    clearTimeout(timer)
  }
}

/** Waits for `ms`, for `signal` or for `work`. Resolves to true if `work` was the first. */
function wait(ms: number, signal: AbortSignal, work?: Promise<void>): Promise<boolean> {
  return new Promise((resolve) => {
    const end = (isDone: boolean): void => {
      clearTimeout(timer)
      signal.removeEventListener('abort', giveUp)
      resolve(isDone)
    }
    const giveUp = (): void => end(false)
    const timer = setTimeout(giveUp, signal.aborted ? 0 : ms)
    signal.addEventListener('abort', giveUp)
    void work?.then(() => end(true))
  })
}
