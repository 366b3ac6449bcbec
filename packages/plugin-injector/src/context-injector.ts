import {
  type AgentHandle,
  type AppState,
  type Awaitable,
  type BeforeTurnEvent,
  checkOptions,
  is,
  type Message,
  type OptionRule,
  type Plugin,
  type RequestContext,
} from '@org/agent-core'

/** What `renderContent` and a `trigger` function are given. */
export interface InjectionContext {
  readonly messages: readonly Message[]
  readonly appState: AppState
  readonly agent: AgentHandle
  readonly requestContext: RequestContext
  /** The text of the newest user message. It stays the same through the tool loop. */
  readonly lastMessage: string
  /** True when the newest message is a user message, and not a tool result or a plugin's text. */
  readonly isUserTurn: boolean
  readonly cancelSignal: AbortSignal
}

/** When to inject. A function may be async, and any truthy result means yes. */
export type InjectionTrigger = 'userTurn' | 'everyTurn' | ((context: InjectionContext) => unknown)

export interface ContextInjectorOptions {
  /** Its text reaches the model verbatim. `undefined`, `null` or `''` skips the turn. A throw is reported, and skips. */
  readonly renderContent: (context: InjectionContext) => Awaitable<string | null | undefined>
  /** `'userTurn'` by default: only on a new user message, so the text is gone after the first tool call. */
  readonly trigger?: InjectionTrigger | undefined
  /** `'context-injector'` by default. Two injectors in one agent need two names. */
  readonly name?: string | undefined
}

const OPTIONS: Record<keyof ContextInjectorOptions, OptionRule> = {
  renderContent: is.function,
  trigger: [
    '"userTurn", "everyTurn" or a function',
    (value) => value === 'userTurn' || value === 'everyTurn' || typeof value === 'function',
  ],
  name: is.text,
}

/** Puts changing text before the model, without touching the system prompt or the history. */
export class ContextInjector implements Plugin {
  readonly name: string
  readonly #render: ContextInjectorOptions['renderContent']
  readonly #trigger: InjectionTrigger

  constructor(options: ContextInjectorOptions) {
    checkOptions('ContextInjector', options === undefined ? {} : options, OPTIONS, ['renderContent'])
    this.name = options.name ?? 'context-injector'
    this.#render = options.renderContent
    this.#trigger = options.trigger ?? 'userTurn'
  }

  onBeforeTurn(event: BeforeTurnEvent): Awaitable<void> {
    const trigger = this.#trigger
    if (trigger === 'userTurn' && !event.isUserTurn) return
    const context = contextOf(event)
    return andThen(typeof trigger !== 'function' || trigger(context), (isDue) => {
      if (isDue) return andThen(this.#render(context), (text) => inject(event, text))
    })
  }
}

function contextOf(event: BeforeTurnEvent): InjectionContext {
  const { agent, requestContext, lastMessage, isUserTurn, cancelSignal } = event
  return {
    agent,
    appState: agent.appState,
    requestContext,
    lastMessage,
    isUserTurn,
    cancelSignal,
    get messages(): readonly Message[] {
      return event.messages
    },
  }
}

function inject(event: BeforeTurnEvent, text: unknown): void {
  if (typeof text === 'string') event.addContext(text)
  else if (text != null) throw new TypeError(`renderContent must give a string or undefined, not ${typeof text}`)
}

/** As `await`, but synchronous for a plain value, which spares the host a timer on every turn. */
function andThen<T>(value: Awaitable<T>, next: (value: T) => Awaitable<void>): Awaitable<void> {
  const isPromise = typeof (value as PromiseLike<T> | undefined)?.then === 'function'
  return isPromise ? Promise.resolve(value).then(next) : next(value as T)
}
