import {
  AgentError,
  type AgentHandle,
  checkOptions,
  is,
  type OptionRule,
  type Plugin,
  type Sandbox,
} from '@org/agent-core'
import type { Approve, ContextDelivery } from '@org/agent-host'

/** What every adapter takes. */
export interface AdapterOptions {
  /**
   * A function that decides approvals during the run, or `'pause'` to use the framework's own pause. Without this
   * option, calls that need approval are blocked.
   */
  readonly approve?: Approve | 'pause' | undefined
  /** `'ephemeral'`, the default, sends a plugin's context in one request. `'retained'` keeps it in place. */
  readonly contextDelivery?: ContextDelivery | undefined
  /** Gets each conversation's handle, after `initAgent` and before its first event. Listen to `events` here. */
  readonly onAgent?: ((agent: AgentHandle) => unknown) | undefined
  /** How long an async hook may take. 60,000 by default. */
  readonly hookTimeoutMs?: number | undefined
  /** Where the tools run, for plugins that describe or use that place. */
  readonly sandbox?: Sandbox | undefined
}

export const ADAPTER_OPTIONS: Record<keyof AdapterOptions, OptionRule> = {
  approve: ['a function, or "pause"', (value) => value === 'pause' || typeof value === 'function'],
  contextDelivery: is.oneOf('ephemeral', 'retained'),
  onAgent: is.function,
  hookTimeoutMs: is.limit,
  sandbox: ['a Sandbox', (value) => typeof (value as Sandbox | null)?.execute === 'function'],
}

/** The rule for an adapter's `models` option. `what` names the framework's type of model. */
export function modelsRule(what: string, isModel: (value: unknown) => boolean): OptionRule {
  return [
    `an object whose values are ${what}`,
    (value) => is.object[1](value) && Object.values(value as object).every(isModel),
  ]
}

export function checkArguments(
  owner: string,
  plugins: readonly Plugin[],
  options: AdapterOptions,
  models: OptionRule,
): void {
  if (!Array.isArray(plugins)) {
    throw new AgentError('INVALID_OPTION', `${owner}: the first argument must be an array of plugins.`)
  }
  checkOptions(owner, options, { ...ADAPTER_OPTIONS, models })
}
