import type { Awaitable, Generate, HookEvent, Message, Plugin } from '@org/agent-core'
import type { Invocation } from '../invocation'
import { isThenable } from '../waiting'
import { generate } from './generate'
import { HookRun } from './hook-run'
import { type Hook, pluginFailure } from './registry'

type EventHook = Exclude<Extract<Hook, `on${string}`>, 'onDelete'>
type EventOf<Name extends EventHook> = Parameters<NonNullable<Plugin[Name]>>[0]

/** Wraps an event's method so that it does nothing once its hook has ended. */
export type WhileOpen = <Args extends unknown[]>(action: (...args: Args) => void) => (...args: Args) => void

/** Returns the fields that are particular to a hook. The dispatcher adds those of `HookEvent`, and `messages`. */
type FieldsFor<Name extends EventHook> = (
  plugin: string,
  whileOpen: WhileOpen,
  run: HookRun,
) => Omit<EventOf<Name>, keyof HookEvent | 'messages'>

/**
 * After a cancel, `onAfterTurn`, `onToolResult` and `onInvokeEnd` still run, so that what already happened is counted
 * and redacted. They share this much time. All other hooks are skipped.
 */
const GRACE_MS = 500

const looksBack = (hook: EventHook): boolean =>
  hook === 'onAfterTurn' || hook === 'onToolResult' || hook === 'onInvokeEnd'

const hasMessages = (hook: EventHook): boolean =>
  hook === 'onBeforeTurn' || hook === 'onModelError' || hook === 'onInvokeEnd'

// These getters are shared by all events. Written in each object literal, they would cost more than most hooks do.
const RUN = Symbol('run')
const CANCEL_SIGNAL = {
  enumerable: true,
  get(this: { [RUN]: HookRun }): AbortSignal {
    return this[RUN].signal
  },
}
const MESSAGES = {
  enumerable: true,
  get(this: HookEvent): readonly Message[] {
    return this.agent.messages
  },
}

/** The one place where an event hook is called, timed and reported. */
export class HookDispatcher {
  readonly #invocation: Invocation
  #graceEndsAt: number | undefined

  constructor(invocation: Invocation) {
    this.#invocation = invocation
  }

  /** Calls `hook` on each plugin in order, with an event of its own. Never rejects. */
  async dispatch<Name extends EventHook>(
    hook: Name,
    fieldsFor: FieldsFor<Name>,
    onFailure?: (plugin: string) => void,
  ): Promise<void> {
    for (const plugin of this.#invocation.runner.plugins[hook]) {
      const pending = this.call(plugin, hook, fieldsFor, onFailure)
      if (pending) await pending
    }
  }

  /** Calls one plugin's hook. Returns a promise only if the hook did, and never throws or rejects. */
  call<Name extends EventHook>(
    plugin: Plugin,
    hook: Name,
    fieldsFor: FieldsFor<Name>,
    onFailure?: (plugin: string) => void,
  ): Awaitable<void> {
    const { cancellation, runner } = this.#invocation
    if (cancellation.cancelled && !looksBack(hook)) return
    const run = new HookRun(plugin.name, cancellation, runner.hookTimeoutMs)
    const fail = (error: unknown): void => {
      run.close()
      if (cancellation.cancelled && !looksBack(hook)) return
      onFailure?.(plugin.name)
      if (run.wasInterrupted && this.#invocation.isInterrupt(error)) return
      this.report(plugin, hook, error)
    }
    try {
      const fields = fieldsFor(plugin.name, (action) => run.whileOpen(action), run)
      const returned: unknown = plugin[hook]?.(this.#eventOf(hook, fields, run) as never)
      if (isThenable(returned)) return this.#wait(returned, run, looksBack(hook)).catch(fail)
      run.close()
    } catch (error) {
      fail(error)
    }
  }

  /** Emits `plugin:error`. */
  report(plugin: Plugin, hook: Hook, error: unknown): void {
    const { id: invocationId, turn, runner } = this.#invocation
    const { message } = pluginFailure(plugin, hook, error)
    runner.events.emit({ type: 'plugin:error', invocationId, turn, plugin: plugin.name, hook, message, error })
  }

  #eventOf(hook: EventHook, fields: object, run: HookRun): object {
    const invocation = this.#invocation
    const event = fields as { -readonly [Key in keyof HookEvent]: HookEvent[Key] } & { [RUN]: HookRun }
    event.agent = invocation.agent
    event.invocationId = invocation.id
    event.turn = invocation.turn
    event.requestContext = invocation.requestContext
    event.generate = ((options) =>
      run.isOpen
        ? run.untimed(generate(invocation, options, { plugin: run.plugin }, run.signal))
        : Promise.reject(new Error(`Plugin "${run.plugin}" called generate after its ${hook} had ended.`))) as Generate
    event[RUN] = run
    Object.defineProperty(event, 'cancelSignal', CANCEL_SIGNAL)
    return hasMessages(hook) ? Object.defineProperty(event, 'messages', MESSAGES) : event
  }

  async #wait(work: PromiseLike<unknown>, run: HookRun, withGrace: boolean): Promise<void> {
    let timer: ReturnType<typeof setTimeout> | undefined
    let unwatch: (() => void) | undefined
    try {
      await new Promise((resolve, reject) => {
        const giveUp = (): void => reject(new Error('it had not finished when the invocation was cancelled'))
        unwatch = this.#invocation.cancellation.watch(() => {
          this.#graceEndsAt ??= performance.now() + GRACE_MS
          if (withGrace) timer = setTimeout(giveUp, Math.max(0, this.#graceEndsAt - performance.now()))
          else giveUp()
        })
        run.time(reject)
        work.then(resolve, reject)
      })
    } finally {
      run.close()
      clearTimeout(timer)
      unwatch?.()
    }
  }
}
