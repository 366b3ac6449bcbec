import type { LanguageModelLike } from '@langchain/core/language_models/base'
import { AIMessage, type BaseMessage } from '@langchain/core/messages'
import { isGraphBubbleUp } from '@langchain/langgraph'
import type { Plugin, ToolSpec } from '@org/agent-core'
import { HostedAgent } from '@org/agent-host'
import { storeOf } from '../shared/state'
import { throughInterrupts } from './approvals'
import { dialect } from './messages'
import type { Models } from './models'
import type { MiddlewareOptions } from './options'
import { type Changes, changesSince, reduce, type ThreadState, VERSION, withoutAnswered } from './thread-state'
import type { Write } from './unexported'

/** Above this many threads, idle ones are evicted from memory, the oldest first. */
const MAX_KEPT = 200
/** Above this many, open ones are evicted too: LangGraph does not tell us when a run ends at its recursion limit. */
const MAX_OPEN = 2000

/** The `HostedAgent` of one LangGraph thread, with the model and tools that the thread last used. */
export class Thread {
  readonly hosted: HostedAgent<BaseMessage>
  #step: string
  #tools: ThreadState['tools']
  #revision: number
  #model: LanguageModelLike | undefined

  constructor(
    plugins: readonly Plugin[],
    options: MiddlewareOptions,
    models: Models,
    state: ThreadState,
    tools: readonly ToolSpec[],
  ) {
    const { approve, contextDelivery, hookTimeoutMs, sandbox, onAgent } = options
    this.#step = state.step
    this.#tools = state.tools
    this.#revision = state.revision ?? 0
    this.hosted = new HostedAgent({
      id: state.id,
      plugins,
      tools,
      dialect,
      stored: state,
      store: storeOf(state.appState),
      models: models.forHost(() => this.#model),
      approve: typeof approve === 'function' ? throughInterrupts(approve) : approve,
      isInterrupt: isGraphBubbleUp,
      // LangChain's `tool()` rejects as soon as its signal fires, so nobody could tell when the tool had really ended.
      lacks: ['runSignal'],
      contextDelivery,
      hookTimeoutMs,
      sandbox,
    })
    onAgent?.(this.hosted.handle)
  }

  get step(): string {
    return this.#step
  }

  /** Notes what LangChain shows only in a model call. */
  see(model: LanguageModelLike, tools: readonly ToolSpec[]): void {
    this.#model = model
    this.#tools = tools.map(({ name, keepResult }) => ({ name, ...(keepResult && { keepResult }) }))
  }

  /** Returns the whole state, under a new step. */
  save(lastMessageId: string | undefined): ThreadState {
    this.#step = crypto.randomUUID()
    this.#revision = 0
    const own = { step: this.#step, tools: this.#tools, lastMessageId }
    return {
      ...JSON.parse(JSON.stringify({ ...this.hosted.toJSON(), ...own })),
      appState: this.hosted.handle.appState.getAll(),
    }
  }

  /** What a call that has ended must write, if anything. */
  changesSince({ appState }: ThreadState): Changes | undefined {
    const changes = changesSince(appState, this.hosted.handle.appState.getAll())
    return changes && { ...changes, revision: ++this.#revision }
  }
}

/**
 * An in-memory cache of the running and recently used threads. The checkpoint is the source of truth. A cached agent is
 * used only for the `step` that it wrote. For any other step, as after a restart, a replay or a fork, a new agent is
 * built from the checkpoint.
 */
export class Threads {
  readonly #create: (state: ThreadState, tools: readonly ToolSpec[]) => Thread
  readonly #recent = new Map<string, Thread>()
  /**
   * Keeps a running thread alive even after `#recent` has evicted it. LangGraph holds a run's state until the run ends,
   * so the entry is garbage-collected then. The key is the state's `tools` array, because that object is new in each
   * step and `reduce` does not replace it.
   */
  readonly #running = new WeakMap<object, Thread>()

  constructor(plugins: readonly Plugin[], options: MiddlewareOptions, models: Models) {
    this.#create = (state, tools) => new Thread(plugins, options, models, state, tools)
  }

  find({ step, tools }: ThreadState): Thread | undefined {
    const thread = this.#recent.get(step) ?? this.#running.get(tools)
    return thread?.step === step ? thread : undefined
  }

  /** Returns the state that an invocation starts from. Of two runs from one checkpoint, only one gets the agent. */
  async begin(state: ThreadState, lastMessageId: string | undefined): Promise<ThreadState> {
    const thread = this.find(state)
    if (!thread || thread.hosted.isBusy) return this.advance(state, undefined, lastMessageId)
    this.forget(state)
    await thread.hosted.end()
    return this.advance(state, thread, lastMessageId)
  }

  /** The thread at `state`. Outside a model call, the app's tools have only their names. */
  open(state: ThreadState, messages: readonly BaseMessage[], tools?: readonly ToolSpec[]): Thread {
    const found = this.find(state)
    if (found) return this.#hold(state, found)
    return this.#restore(
      withoutAnswered(state, messages.slice(messages.findLastIndex(AIMessage.isInstance) + 1)),
      tools,
    )
  }

  /** The thread for a call. `writes` hold what the step's finished calls wrote, which its state does not show yet. */
  openForCall(state: ThreadState, writes: readonly Write[]): Thread {
    const written = (channel: string): unknown[] => writes.flatMap(([, name, value]) => (name === channel ? value : []))
    const current = withoutAnswered((written('_plugins') as Changes[]).reduce(reduce, state), written('messages'))
    const found = this.find(state)
    const isAnswered = ({ callId }: { callId: string }): boolean =>
      !!state.pending?.calls.some((call) => call.callId === callId) &&
      !current.pending?.calls.some((call) => call.callId === callId)
    // Another process may have answered some of the calls since this one paused.
    if (found && (writes.length === 0 || !found.hosted.toJSON().pending?.calls.some(isAnswered)))
      return this.#hold(state, found)
    void found?.hosted.suspend()
    return this.#restore(current)
  }

  /** Returns the state to write, under a new step. Without a thread, no invocation is under way. */
  advance(state: ThreadState, thread: Thread | undefined, lastMessageId: string | undefined): ThreadState {
    this.forget(state)
    if (!thread) {
      const step = crypto.randomUUID()
      return { ...state, version: VERSION, step, tools: [...state.tools], lastMessageId, pending: null, revision: 0 }
    }
    const saved = thread.save(lastMessageId)
    this.#keep(saved, thread)
    return saved
  }

  forget({ step, tools }: ThreadState): void {
    this.#recent.delete(step)
    this.#running.delete(tools)
  }

  #restore(state: ThreadState, tools?: readonly ToolSpec[]): Thread {
    const thread = this.#create(
      state,
      tools ?? state.tools.map((tool) => ({ ...tool, description: '', inputSchema: {} })),
    )
    this.#keep(state, thread)
    return thread
  }

  #hold({ tools }: ThreadState, thread: Thread): Thread {
    this.#running.set(tools, thread)
    return thread
  }

  #keep(state: ThreadState, thread: Thread): void {
    this.#recent.set(state.step, this.#hold(state, thread))
    for (const [step, old] of this.#recent) {
      if (this.#recent.size <= MAX_KEPT) return
      if (this.#recent.size > MAX_OPEN || (!old.hosted.isOpen && old !== thread)) this.#recent.delete(step)
    }
  }
}
