import type { EventBus, Plugin } from '@org/agent-core'
import type { Cancellation } from './cancellation'
import type { PluginRunner } from './plugin-runner'
import { pluginFailure } from './registry'
import { isThenable, withTimeout } from './waiting'

type EventHook = 'onBeforeTurn' | 'onAfterTurn' | 'onToolInput' | 'onToolCall' | 'onToolResult'
type EventOf<Hook extends EventHook> = Parameters<NonNullable<Plugin[Hook]>>[0]

/** Wraps an event's method so that it does nothing once its hook has ended. */
export type WhileOpen = <Args extends unknown[]>(action: (...args: Args) => void) => (...args: Args) => void

/**
 * After a cancel, the hooks that see what already happened still run, so that it is counted and redacted. Together
 * they get this long, and the hooks that lead up to something get none.
 */
const GRACE_MS = 500

/** The one place where an event hook is called, timed and reported. */
export class HookDispatcher {
  readonly #plugins: PluginRunner['plugins']
  readonly #events: EventBus
  readonly #timeoutMs: number
  readonly #cancellation: Cancellation
  readonly #invocation: { readonly id: string; readonly turn: number }
  #graceEndsAt: number | undefined

  constructor(runner: PluginRunner, cancellation: Cancellation, invocation: { id: string; turn: number }) {
    this.#plugins = runner.plugins
    this.#events = runner.events
    this.#timeoutMs = runner.hookTimeoutMs
    this.#cancellation = cancellation
    this.#invocation = invocation
  }

  /** Calls `hook` on each plugin in order, with an event of its own. Never rejects. */
  async dispatch<Hook extends EventHook>(
    hook: Hook,
    eventFor: (plugin: string, whileOpen: WhileOpen) => EventOf<Hook>,
    onFailure?: (plugin: string) => void,
  ): Promise<void> {
    const looksBack = hook === 'onAfterTurn' || hook === 'onToolResult'
    for (const plugin of this.#plugins[hook]) {
      if (this.#cancellation.cancelled && !looksBack) return
      let open = true
      const whileOpen: WhileOpen =
        (action) =>
        (...args) => {
          if (open) action(...args)
        }
      try {
        const returned: unknown = plugin[hook]?.(eventFor(plugin.name, whileOpen) as never)
        if (isThenable(returned)) await this.#wait(returned, looksBack)
        open = false
      } catch (error) {
        open = false
        if (this.#cancellation.cancelled && !looksBack) return
        onFailure?.(plugin.name)
        const { id: invocationId, turn } = this.#invocation
        const { message } = pluginFailure(plugin, hook, error)
        this.#events.emit({ type: 'plugin:error', invocationId, turn, plugin: plugin.name, hook, message, error })
      }
    }
  }

  async #wait(work: PromiseLike<unknown>, withGrace: boolean): Promise<void> {
    let timer: ReturnType<typeof setTimeout> | undefined
    let unwatch: (() => void) | undefined
    const untilCancelled = new Promise((resolve, reject) => {
      const giveUp = (): void => reject(new Error('it had not finished when the invocation was cancelled'))
      unwatch = this.#cancellation.watch(() => {
        this.#graceEndsAt ??= performance.now() + GRACE_MS
        if (withGrace) timer = setTimeout(giveUp, Math.max(0, this.#graceEndsAt - performance.now()))
        else giveUp()
      })
      work.then(resolve, reject)
    })
    try {
      await withTimeout(untilCancelled, this.#timeoutMs)
    } finally {
      clearTimeout(timer)
      unwatch?.()
    }
  }
}
