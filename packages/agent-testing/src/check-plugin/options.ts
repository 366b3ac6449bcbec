import {
  AgentError,
  type Awaitable,
  checkOptions,
  is,
  type OptionRule,
  type Plugin,
  type RequestContext,
  type Sandbox,
  type Tool,
} from '@org/agent'
import { HOST_NAMES, type HostName } from '../hosts/test-agent'
import type { ScriptedCall, ScriptStep } from '../scripted-model'
import { type StandInTools, toolsRule } from '../stand-in-tools'

const CHECKS = ['shape', 'tools', 'hooks', 'instructions', 'shared-state', 'restore'] as const

/** Later releases may add checks. */
export type PluginCheck = (typeof CHECKS)[number]

export interface PluginFault {
  readonly check: PluginCheck
  /** What was seen. */
  readonly problem: string
  /** How to fix it. */
  readonly remedy: string
}

export interface CheckPluginOptions {
  /**
   * Calls that make the plugin act. The model makes them several times. The plugin's own tools run only if they are
   * named here, because they may have real effects.
   */
  readonly calls?: readonly ScriptedCall[] | undefined
  /** Things a user might say that make the plugin act. */
  readonly asks?: readonly string[] | undefined
  /** The agent's tools. One that `calls` names and nobody provides gets a stand-in. */
  readonly tools?: readonly Tool[] | StandInTools | undefined
  /** What the plugin needs from its caller. `{}` by default. */
  readonly requestContext?: RequestContext | undefined
  readonly sandbox?: Sandbox | undefined
  /** A hook or a tool that takes longer counts as hanging. 2,000 by default. */
  readonly timeoutMs?: number | undefined
  /** Where the conversation is played. The loop is always among them, because the other checks need it. */
  readonly hosts?: readonly HostName[] | undefined
  /** The names of the models that the plugin may choose. Each plays the same conversation. */
  readonly models?: readonly string[] | undefined
  /** What the model answers to the plugin's `generate`, as a step of a script. A short sentence by default. */
  readonly generated?: ScriptStep | undefined
  /** Checks that do not apply, such as `'shared-state'` for a rate limit that is meant to span agents. */
  readonly skip?: readonly PluginCheck[] | undefined
}

/** The plugin under test, and what to test it with. */
export interface Subject extends CheckPluginOptions {
  readonly create: () => Awaitable<Plugin>
  readonly timeoutMs: number
}

const listOf = ([expected, test]: OptionRule): OptionRule => [
  `an array in which each item is ${expected}`,
  (value) => Array.isArray(value) && value.every(test),
]

const OPTIONS: Record<keyof CheckPluginOptions, OptionRule> = {
  calls: listOf(['{ toolName, args }', (call) => is.text[1]((call as ScriptedCall | null)?.toolName)]),
  asks: listOf(is.text),
  tools: toolsRule,
  requestContext: is.object,
  sandbox: is.object,
  timeoutMs: is.count,
  hosts: listOf(is.oneOf(...HOST_NAMES)),
  models: listOf(is.text),
  generated: [
    'text, a reply or a function',
    (value) => [is.text, is.object, is.function].some(([, test]) => test(value)),
  ],
  skip: listOf(is.oneOf(...CHECKS)),
}

export function subjectOf(create: Subject['create'], options: CheckPluginOptions): Subject {
  if (typeof create !== 'function' || /^class\b/.test(String(create))) {
    const message = 'checkPlugin takes a function that makes the plugin: checkPlugin(() => new MyPlugin()).'
    throw new AgentError('INVALID_OPTION', message)
  }
  checkOptions('checkPlugin', options, OPTIONS)
  return { ...options, create, timeoutMs: options.timeoutMs ?? 2000 }
}
