import {
  Agent,
  AgentError,
  type AgentEvent,
  type AgentHandle,
  type AgentOptions,
  type Approval,
  checkOptions,
  type Decision,
  type InvokeInput,
  type InvokeOptions,
  type InvokeResult,
  is,
  type Message,
  type Plugin,
  type RequestContext,
  type Tool,
} from '@org/agent'
import { type AppTool, AppTools } from './app-tools'
import type { HostName, Setup, TestAgent } from './test-agent'

/** The loop's default limit. */
export const MAX_TURNS = 100

/** What a framework's agent is made from. */
export interface App extends Pick<Setup, 'model' | 'models' | 'plugins' | 'name' | 'systemPrompt'> {
  readonly tools: readonly AppTool[]
  /** The options that every adapter takes. */
  readonly adapter: Pick<AgentOptions, 'contextDelivery' | 'hookTimeoutMs' | 'sandbox'> & {
    readonly approve: NonNullable<AgentOptions['approve']> | 'pause'
    readonly onAgent: (handle: AgentHandle) => void
  }
}

/** One run of a framework's agent. It has new messages, or a decision for each of the approvals that wait. */
export interface Run {
  readonly messages: readonly Message[]
  readonly decisions: readonly (Decision & { readonly toolName: string })[]
  readonly requestContext: RequestContext
  readonly signal: AbortSignal
}

/** Makes a framework's agent, and returns a function that streams one run of it to the end. */
export type Framework = (app: App) => (run: Run) => Promise<void>

/** Gives an agent in a framework the `invoke` of our own, by reading the outcome from the adapter's events. */
export class FrameworkAgent implements TestAgent {
  handle!: AgentHandle

  readonly #host: HostName
  readonly #run: (run: Run) => Promise<void>
  /** Earlier history, until the first run has taken it. */
  #history: readonly Message[]
  #approvals: readonly Approval[] = []
  #onEvent: ((event: AgentEvent) => void) | undefined

  constructor(host: HostName, framework: Framework, setup: Setup) {
    const { approve = 'pause', contextDelivery, hookTimeoutMs, sandbox, appState = {}, messages } = setup
    for (const option of ['snapshot', 'session', 'limits', ...(host === 'strands' ? [] : ['name' as const])] as const) {
      if (setup[option] === undefined) continue
      throw new AgentError(
        'INVALID_OPTION',
        `runPlugin: the host "${host}" cannot honour "${option}". Leave it out, or use the host "loop".`,
      )
    }
    // Our own agent checks the options, and puts the history in its normal form.
    this.#history = new Agent({ ...setup, plugins: [], messages }).messages
    this.#host = host

    const tools = new AppTools()
    const onAgent = (handle: AgentHandle): void => {
      if (!this.handle) {
        for (const [key, value] of Object.entries(appState)) if (value !== undefined) handle.appState.set(key, value)
      }
      this.handle = handle
      tools.follow(handle)
      handle.events.on('*', (event) => this.#onEvent?.(event))
      for (const type of ['warning', 'plugin:error'] as const) handle.events.on(type, () => {})
    }
    // A framework's own tool cannot carry these flags, so a plugin provides such a tool.
    const isFlagged = ({ keepResult, sequential }: Tool): boolean => Boolean(keepResult || sequential)
    const flagged = setup.tools.filter(isFlagged)
    const provider: Plugin[] = flagged.length > 0 ? [{ name: 'test-tools', getTools: () => flagged }] : []
    this.#run = framework({
      ...setup,
      plugins: [...setup.plugins, ...provider],
      tools: setup.tools.filter((tool) => !isFlagged(tool)).map((tool) => tools.wrap(tool)),
      adapter: { approve, contextDelivery, hookTimeoutMs, sandbox, onAgent },
    })
  }

  async invoke(input: InvokeInput, options: InvokeOptions = {}, events: AgentEvent[]): Promise<InvokeResult> {
    checkOptions('invoke', options, { cancelSignal: is.object, requestContext: is.object })
    if (this.#onEvent) throw new AgentError('AGENT_BUSY', 'The agent is already answering. Wait for that run.')
    const { cancelSignal, requestContext = {} } = options
    const given = this.#read(input)
    // A framework that is cancelled before its first step never reaches the plugins, so the cancel waits for that step.
    const controller = new AbortController()
    const cancel = (): void => controller.abort(cancelSignal?.reason)
    let end: AgentEvent<'invoke:end'> | undefined
    let onEnd: (() => void) | undefined
    this.#onEvent = (event) => {
      events.push(event)
      if (event.type === 'invoke:start') {
        end = undefined
        if (cancelSignal?.aborted) cancel()
        else cancelSignal?.addEventListener('abort', cancel)
      } else if (event.type === 'invoke:end') {
        end = event
        onEnd?.()
      }
    }

    const [outcome] = await Promise.allSettled([this.#run({ ...given, requestContext, signal: controller.signal })])
    // After a cancel, a framework returns without waiting for the plugins' last hooks.
    if (controller.signal.aborted && !end) await new Promise<void>((resolve) => (onEnd = resolve))
    cancelSignal?.removeEventListener('abort', cancel)
    this.#onEvent = undefined
    this.#history = []
    this.#approvals = end?.result?.approvals ?? []
    return this.#resultOf(end, events, outcome)
  }

  #resultOf(
    end: AgentEvent<'invoke:end'> | undefined,
    events: readonly AgentEvent[],
    outcome: PromiseSettledResult<void>,
  ): InvokeResult {
    // A framework fails with the provider's own error. The one with our code is in `turn:abort`.
    const abort = events.filter((event) => event.type === 'turn:abort').at(-1)
    if (end && !end.result) throw abort?.error ?? end.error
    // Frameworks throw for two endings that our loop returns.
    const mayThrow = end?.result?.stopReason === 'cancelled' || end?.result?.stopReason === 'maxTokens'
    if (outcome.status === 'rejected' && !mayThrow) throw unwrapped(outcome.reason)
    if (end?.result) return end.result
    throw new AgentError('INVALID_STATE', `The run in "${this.#host}" ended without an invoke:end event.`)
  }

  #read(input: InvokeInput): Pick<Run, 'messages' | 'decisions'> {
    const { decisions } = Object(input) as { decisions?: readonly Decision[] }
    if (decisions?.length || this.#approvals.length > 0)
      return { messages: [], decisions: this.#match(decisions ?? []) }
    const isContent = typeof input === 'string' || Array.isArray(input)
    const [message] = isContent ? new Agent({ messages: [{ role: 'user', content: input } as Message] }).messages : []
    if (!message) throw new AgentError('INVALID_INPUT', 'The input must be text, parts, or decisions for a paused run.')
    return { messages: [...this.#history, message], decisions: [] }
  }

  /** The decisions, in the order of their approvals. */
  #match(decisions: readonly Decision[]): Run['decisions'] {
    const unknown = decisions.find(({ id }) => !this.#approvals.some((approval) => approval.id === id))
    if (unknown) throw new AgentError('UNKNOWN_APPROVAL', `No call "${unknown.id}" is waiting for a decision.`)
    return this.#approvals.map(({ id, toolName, args }) => {
      const decision = decisions.find((each) => each.id === id)
      if (!decision) {
        const message = `The host "${this.#host}" needs a decision for every waiting call before it resumes, and "${id}" has none.`
        throw new AgentError('INVALID_INPUT', message)
      }
      const edit = { toolName, args, ...decision }
      // The AI SDK's response has no place for arguments, so its adapter would never see this edit.
      if (JSON.stringify([edit.toolName, edit.args]) !== JSON.stringify([toolName, args])) {
        throw new AgentError(
          'INVALID_INPUT',
          `The decision "${id}" cannot edit its call. Reject it with a reason instead.`,
        )
      }
      return { ...decision, toolName }
    })
  }
}

/** LangChain wraps our errors in its own. */
function unwrapped(error: unknown): unknown {
  for (let link = error; link instanceof Error; link = link.cause) {
    if (link.name === 'AgentError' && 'code' in link) return link
  }
  return error
}

/** What Strands and LangChain take as the response to an interrupt, whose value is the approval. */
export function responseTo(value: unknown, { decisions }: Run): Omit<Decision, 'id'> | undefined {
  const decision = decisions.find(({ id }) => id === (value as Approval | undefined)?.id)
  return (
    decision && JSON.parse(JSON.stringify({ approved: decision.approved, reason: decision.reason, by: decision.by }))
  )
}
