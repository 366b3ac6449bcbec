import { isGraphBubbleUp } from '@langchain/langgraph'
import type { Plugin, ToolSpec } from '@org/agent-core'
import { HostedAgent } from '../hosted/hosted-agent'
import type { AdapterOptions } from '../hosted/options'
import { storeOf } from '../hosted/stored'
import type { ThreadState } from './thread-state'

/** Past this many, agents that are between invocations leave memory, the oldest first. */
const MAX_KEPT = 200
/** Past this many, any agent does. A run that LangGraph drops, as at its recursion limit, never tells us. */
const MAX_OPEN = 2000

/**
 * The agents of the threads that were used last. The checkpoint is the truth: an agent serves only the step that it
 * wrote, and for any other, as after a restart or when a thread is replayed or forked, a new one is made from it.
 */
export class Threads {
  readonly #plugins: readonly Plugin[]
  readonly #options: AdapterOptions
  readonly #byStep = new Map<string, HostedAgent>()
  /** Made in the middle of a turn's calls, without what the calls that had finished wrote. */
  readonly #behind = new WeakSet<HostedAgent>()

  constructor(plugins: readonly Plugin[], options: AdapterOptions) {
    this.#plugins = plugins
    this.#options = options
  }

  find({ step }: ThreadState): HostedAgent | undefined {
    return this.#byStep.get(step)
  }

  /** Gives the state that an invocation starts from. Of two runs from one checkpoint, only one gets the agent. */
  async begin(state: ThreadState): Promise<ThreadState> {
    const hosted = this.find(state)
    if (!hosted || hosted.isBusy) return { ...state, step: crypto.randomUUID(), progress: null, calls: null }
    this.forget(state)
    await hosted.end()
    return this.advance(state, hosted)
  }

  forTurn(state: ThreadState, tools: readonly ToolSpec[]): HostedAgent {
    const hosted = this.find(state) ?? this.#restore(state, tools)
    if (this.#behind.delete(hosted)) {
      const { values } = hosted.runner.state
      for (const key of [...values.keys()]) values.delete(key)
      for (const [key, value] of Object.entries(state.appState)) values.set(key, JSON.stringify(value))
    }
    return hosted
  }

  forCall(state: ThreadState): HostedAgent {
    let hosted = this.find(state)
    if (!hosted) {
      // LangChain shows a middleware the tools only in a turn, so until the next one they have just their names.
      const tools = (state.calls?.tools ?? []).map((name) => ({ name, description: '', inputSchema: {} }))
      hosted = this.#restore(state, tools)
      this.#behind.add(hosted)
    }
    return hosted
  }

  /** Gives the state to write, under a new step. After a reply with calls, pass the tools that it was `offered`. */
  advance(state: ThreadState, hosted: HostedAgent | undefined, offered?: readonly ToolSpec[]): ThreadState {
    const step = crypto.randomUUID()
    this.forget(state)
    if (!hosted) return { ...state, step, progress: null, calls: null }
    this.#keep(step, hosted)
    // An agent that is behind must not write over the merged state.
    const appState = this.#behind.has(hosted) ? state.appState : hosted.handle.appState.getAll()
    const calls = offered ? { ids: hosted.calls.waitingIds, tools: offered.map(({ name }) => name) } : null
    return { ...hosted.stored, appState, step, progress: hosted.progress ?? null, calls }
  }

  forget({ step }: ThreadState): void {
    this.#byStep.delete(step)
  }

  #restore({ id, placement, appState, step, progress }: ThreadState, tools: readonly ToolSpec[]): HostedAgent {
    const setup = { id, placement, store: storeOf(appState), tools, isInterrupt: isGraphBubbleUp }
    const hosted = new HostedAgent(this.#plugins, this.#options, setup)
    hosted.suspended = progress ?? undefined
    this.#keep(step, hosted)
    return hosted
  }

  #keep(step: string, hosted: HostedAgent): void {
    this.#byStep.set(step, hosted)
    for (const [oldStep, old] of this.#byStep) {
      if (this.#byStep.size <= MAX_KEPT) return
      if (this.#byStep.size > MAX_OPEN || (!old.isOpen && old !== hosted)) this.#byStep.delete(oldStep)
    }
  }
}
