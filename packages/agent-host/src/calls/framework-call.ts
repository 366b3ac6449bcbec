import type { Approval, Awaitable, Tool, ToolArgs, ToolResult, ToolSchema, ToolSpec } from '@org/agent-core'
import { isPlainObject, isSameValue, thaw } from '../freeze'
import type { Pause } from './call-record'
import { isPlainJson, showArgs, validateArgs } from './tool-args'
import type { ToolCall } from './tool-call'

export type Validate = ToolSchema['~standard']['validate']

/** A tool that the framework runs. */
export interface FrameworkTool<Native> {
  /** Checks the arguments before the gate. Without it, they pass as they are. */
  readonly validate?: Validate | undefined
  /** True if the framework validates whatever `execute` is given once more. */
  readonly validatesAgain?: boolean | undefined
  /** Runs the tool. It may be called again if a plugin retries. `signal` includes one that a plugin passed to `run`. */
  execute(args: ToolArgs, signal: AbortSignal): Promise<Native>
  read(native: Native): Awaitable<ToolResult>
  /** What the tool threw, if the framework has caught that and put it in `native`. */
  errorOf?(native: Native): unknown
}

/** A call that the framework is about to run. */
export interface FrameworkCall<Native> {
  readonly toolCallId: string
  readonly toolName: string
  /** What the model wrote, before any schema has changed it. */
  readonly input: unknown
  /** Missing for a plugin's tool and for an unknown one. */
  readonly tool?: FrameworkTool<Native> | undefined
  /** Our id for the call, if the adapter stored only that id and no record. */
  readonly callId?: string | undefined
  /** The call runs in the background, and no other call waits for it. */
  readonly inBackground?: boolean | undefined
  /** The arguments that the framework shows in its own request for approval, if it does not show our `Approval`. */
  readonly displayed?: unknown
  /** The reason, if the app itself wants the call approved. It is then paused and stored like any other. */
  readonly askedByApp?: string | undefined
  /**
   * A response to an approval that the framework already holds: a boolean, or `{ approved, reason }`. With it, a
   * rejected call never runs, whatever the gate says and whether or not its pause was stored.
   */
  readonly response?: unknown
  /**
   * For `approve: 'pause'`: returns the response, or throws the framework's interrupt. A response that edits the
   * call is refused, and this is then called again with the next `round` (from 0), for a new interrupt.
   */
  readonly interrupt?: ((approval: Approval, round: number) => unknown) | undefined
}

export interface Answer<Native> {
  /** What the model is to get. */
  readonly result: ToolResult
  /** What the framework's tool returned or threw in its last attempt, if it ran. */
  readonly ran?: { readonly native: Native } | { readonly native?: undefined; readonly error: unknown } | undefined
  /** True if `result` is still what the tool returned, so that the framework can have the original. */
  readonly unchanged: boolean
}

/** A call's state after the gate. `reason` is for the approver, and holds the real arguments if others are shown. */
export type GateState =
  | { readonly state: 'ready' | 'answered' }
  | { readonly state: 'paused'; readonly approval: Approval; readonly reason: string }

/** A framework's tool, as the runner must know it. The framework runs it, so the callback is never used. */
export function frameworkTool({ name, description, inputSchema, keepResult }: ToolSpec, validate?: Validate): Tool {
  return {
    name,
    description,
    keepResult,
    inputSchema: {
      '~standard': { validate: validate ?? ((value) => ({ value })), jsonSchema: { input: () => inputSchema } },
    },
    callback: () => {
      throw new Error('it can only be run by the framework that it belongs to')
    },
  }
}

/**
 * The `validate` function of a Standard Schema. If the schema's output is not an object, as for a tool that takes a
 * bare string, the input is checked and returned unchanged.
 */
export function validatorOf(schema: unknown): Validate | undefined {
  const standard = (schema as ToolSchema | undefined)?.['~standard']
  if (typeof standard?.validate !== 'function') return undefined
  return async (value) => {
    const outcome = await standard.validate(value)
    return outcome.issues || isPlainObject(outcome.value) ? outcome : { value }
  }
}

export function reasonFor({ reason, shown, displayed }: Pause): string {
  return !displayed || isSameValue(shown, displayed)
    ? reason
    : `${reason}\nThe tool will get these arguments: ${JSON.stringify(shown)}`
}

/**
 * The arguments to pass to a framework that validates a second time, chosen so that its tool gets what the gate saw. If
 * validating the validated arguments changes nothing, returns those, which keeps a random default such as an id.
 * Otherwise returns the input from before validation. Throws if neither reproduces the arguments.
 */
export async function argsToRevalidate({ args, input }: ToolCall, tool: Tool): Promise<ToolArgs> {
  const shown = showArgs(args)
  if (isSameValue(shown, input) && isPlainJson(args)) return input
  for (const candidate of [shown, input]) {
    const checked = await validateArgs(tool, thaw(candidate))
    if (checked.problem === undefined && isSameValue(showArgs(checked.args), shown)) return candidate
  }
  throw new Error(
    'its schema makes other arguments each time, so it would not get the ones that were checked. Move the random part into the tool',
  )
}
