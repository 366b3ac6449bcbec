import {
  errorMessage,
  type Generate,
  type HostToolContext,
  type Plugin,
  type ToolArgs,
  type ToolAttempt,
} from '@org/agent-core'
import { CANCELLED, Cancellation } from '../cancellation'
import { blockOfFailure } from '../hooks/arguments'
import { generate } from '../hooks/generate'
import type { HookRun } from '../hooks/hook-run'
import type { Invocation } from '../invocation'
import { INVOCATION, type Scope } from '../parent'
import { isThenable } from '../waiting'
import type { CallView } from './gate'
import type { Outcome } from './result-review'
import { makeResult, resultOf, textOf } from './tool-output'

export const NOT_RUN = 'The run was cancelled before this call started. It did not run.'
const INTERRUPTED =
  'The run was cancelled while this call was running. Its outcome is unknown: check before repeating it.'
const GIVEN_UP = 'This call was stopped before it finished. Its outcome is unknown: check before repeating it.'

const MAX_RUNS = 100

/** Runs a tool. `context.cancelSignal` includes any signal that a plugin passed to `run`. */
export type Execute = (args: ToolArgs, context: HostToolContext) => unknown

/** A framework paused the run by throwing `interrupt`. The call has no outcome, and may come again. */
export interface Suspension {
  readonly interrupt: unknown
}

interface Attempt extends Outcome {
  /** Set if the tool may still be running. Resolves when it has ended. */
  readonly lingering?: Promise<unknown>
}

/** One plugin's `onToolRun` hook around the tool. */
interface Layer extends Scope {
  readonly plugin: Plugin
}

const failure = (status: Outcome['status'], message: string): Attempt => ({ status, result: makeResult(message, true) })

const checksOutput = ({ invocation }: Scope): boolean => invocation.runner.plugins.onOutput.length > 0

const caught = new WeakMap<object, unknown>()

/** Attaches the error behind a result, for a framework that catches what its tools throw. */
export function withError<Result extends object>(result: Result, error: unknown): Result {
  if (error !== undefined) caught.set(result, error)
  return result
}

/**
 * Runs the tool of a call that has passed the gate, inside the plugins' `onToolRun` hooks. The hooks nest like
 * middleware. The first plugin is outermost, and a parent agent's hooks are outside a subagent's:
 *
 *     retry.onToolRun -> run() -> timeout.onToolRun -> run({ signal }) -> the tool
 *
 * A hook may call `run` again to retry, and the last attempt is the outcome. If a hook never calls `run`, the next
 * layer runs anyway. If a hook throws before it calls `run`, the call is blocked.
 */
export class ToolRun {
  readonly #invocation: Invocation
  readonly #call: CallView
  readonly #execute: Execute
  readonly #layers: Layer[] = []
  #attempts = 0
  /** The plugin that last called `run` for a second time. */
  #repeatedBy = ''
  /** The newest attempt that reached the tool. */
  #last: Attempt | undefined
  /** A block by a failed hook. It is final, however often an outer plugin calls `run`. */
  #blocked: Attempt | undefined
  #suspension: Suspension | undefined
  #isOver = false

  constructor(invocation: Invocation, call: CallView, execute: Execute) {
    this.#invocation = invocation
    this.#call = call
    this.#execute = execute
    for (const scope of invocation.scopes) {
      const { onToolRun } = scope.invocation.runner.plugins
      if (onToolRun.length > 0) this.#layers.unshift(...onToolRun.map((plugin) => ({ ...scope, plugin })))
    }
  }

  /** Never rejects. After a cancel, it resolves without waiting for the tool. */
  async start(): Promise<Outcome | Suspension> {
    const startedAt = performance.now()
    const { status, result, answered, blockedBy, error } = await this.#enter(0, undefined)
    this.#isOver = true
    const durationMs = this.#attempts > 0 ? performance.now() - startedAt : 0
    return this.#suspension ?? { status, result, answered, blockedBy, error, durationMs }
  }

  #enter(depth: number, signal: AbortSignal | undefined): Promise<Attempt> {
    const layer = this.#layers[depth]
    return layer ? this.#throughHook(layer, depth, signal) : this.#attempt(signal)
  }

  async #throughHook(
    { invocation, plugin, subagent }: Layer,
    depth: number,
    outer: AbortSignal | undefined,
  ): Promise<Attempt> {
    const { toolName, callId, args, publicArgs } = this.#call
    let latest: Promise<Attempt> | undefined
    let isRunning = false
    let runs = 0

    const run = async (hook: HookRun, signal: AbortSignal | undefined): Promise<ToolAttempt> => {
      // Without a limit, a hook that retries in a loop with no delay would block the event loop forever.
      if (Math.max(runs++, this.#attempts) >= MAX_RUNS)
        throw new RangeError(`run may be called at most ${MAX_RUNS} times for one call`)
      if (!hook.isOpen) return reportOf(failure('error', 'run was called after its hook had ended, and did nothing.'))
      if (isRunning) throw new Error('run was called again before it had settled')
      if (this.#suspension) throw this.#suspension.interrupt
      const both = signal && outer ? AbortSignal.any([signal, outer]) : (signal ?? outer)
      if (latest) this.#repeatedBy = plugin.name
      isRunning = true
      latest = this.#until(signal, this.#enter(depth + 1, both))
      const attempt = await hook.untimed(latest)
      isRunning = false
      hook.wasInterrupted = this.#suspension !== undefined
      if (this.#suspension) throw (this.#suspension as Suspension).interrupt
      return reportOf(attempt)
    }

    if (this.#blocked) return this.#last ?? this.#blocked
    await invocation.hooks.call(
      plugin,
      'onToolRun',
      (_, __, hook) => ({ toolName, callId, subagent, args, publicArgs, run: (options) => run(hook, options?.signal) }),
      (name) => {
        if (!latest) this.#blocked = { ...failure('blocked', blockOfFailure('call', name).message), blockedBy: name }
      },
    )
    // The hook's last `run` decides. With no `run`, a hook that failed blocks the call, and any other is skipped.
    return latest ?? (this.#blocked ? (this.#last ?? this.#blocked) : this.#enter(depth + 1, outer))
  }

  /** Stops waiting for `work` when a plugin's signal fires. */
  async #until(signal: AbortSignal | undefined, work: Promise<Attempt>): Promise<Attempt> {
    if (!signal) return work
    const waiting = new Cancellation(signal)
    const attempt = await waiting.race(work)
    waiting.dispose()
    if (attempt !== CANCELLED) return attempt
    if (this.#invocation.cancellation.cancelled) return work
    this.#last = { ...failure('error', GIVEN_UP), lingering: work.then(({ lingering }) => lingering) }
    return this.#last
  }

  async #attempt(signal: AbortSignal | undefined): Promise<Attempt> {
    const { cancellation } = this.#invocation
    const mayStart = (): boolean => !cancellation.cancelled && !signal?.aborted && !this.#isOver && !this.#blocked
    if (mayStart()) this.#announce()
    // Checked after the event too, because a listener may be what cancels.
    if (!mayStart()) return this.#last ?? this.#blocked ?? failure('cancelled', NOT_RUN)

    const number = ++this.#attempts
    const attempt = await this.#callTool(signal)
    // An attempt that was given up may finish late, and must not replace a newer outcome.
    if (number === this.#attempts && !signal?.aborted) this.#last = attempt
    return attempt
  }

  async #callTool(signal: AbortSignal | undefined): Promise<Attempt> {
    const invocation = this.#invocation
    const { toolName, args } = this.#call
    let returned: unknown
    try {
      const started = this.#execute(args, this.#contextFor(signal))
      returned = isThenable(started) ? await invocation.cancellation.race(started) : started
      if (returned === CANCELLED) invocation.leaveRunning(started)
    } catch (error) {
      if (invocation.isInterrupt(error) && !signal?.aborted) this.#suspension = { interrupt: error }
      return { ...failure('error', `The tool ${toolName} failed: ${errorMessage(error)}`), answered: true, error }
    }
    if (returned === CANCELLED) return failure('cancelled', INTERRUPTED)
    try {
      const result = resultOf(returned)
      return { status: result.isError ? 'error' : 'ok', result, answered: true, error: caught.get(returned as object) }
    } catch (error) {
      const message = `The tool ${toolName} ran, but its result could not be sent: ${errorMessage(error)}`
      return { ...failure('error', message), answered: true, error }
    }
  }

  #announce(): void {
    const { agent, id: invocationId, turn } = this.#invocation
    const { callId, toolCallId, toolName, publicArgs: args, rewrittenBy } = this.#call
    const start = { type: 'tool:start', invocationId, turn, callId, toolCallId, toolName, args, rewrittenBy } as const
    if (this.#attempts === 0) agent.events.emit(start)
    else agent.events.emit({ ...start, type: 'tool:retry', plugin: this.#repeatedBy, attempt: this.#attempts + 1 })
  }

  #contextFor(signal: AbortSignal | undefined): HostToolContext & { readonly [INVOCATION]: Invocation } {
    const invocation = this.#invocation
    const { agent, id: invocationId, turn, requestContext, cancellation } = invocation
    const { callId, toolName, args, publicArgs } = this.#call
    const cancelSignal = signal ? AbortSignal.any([cancellation.signal, signal]) : cancellation.signal
    return {
      agent,
      invocationId,
      turn,
      callId,
      requestContext,
      cancelSignal,
      generate: ((options) => generate(invocation, options, { callId }, cancelSignal)) as Generate,
      progress: (text, options) => {
        // No hook checks this text, and it may quote the private arguments.
        if (this.#isOver || cancelSignal.aborted || args !== publicArgs) return
        if (options?.isOutput && invocation.scopes.some(checksOutput)) return
        agent.events.emit({ type: 'tool:progress', invocationId, turn, callId, toolName, text: String(text) })
      },
      [INVOCATION]: invocation,
    }
  }
}

function reportOf({ result, error, lingering }: Attempt): ToolAttempt {
  return {
    result,
    error: error ?? (result.isError ? new Error(textOf(result.content)) : undefined),
    settled: Promise.resolve(lingering).then(() => {}),
  }
}
