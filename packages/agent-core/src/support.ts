import type { AgentHandle } from './agent-handle'
import { AgentError } from './errors'

/** The hooks and actions that every host has. */
const BASIC = [
  'initAgent',
  'getTools',
  'getInstructions',
  'onBeforeTurn',
  'onAfterTurn',
  'onToolInput',
  'onToolCall',
  'onToolResult',
  'addContext',
  'keepContext',
  'stop',
  'replace',
  'block',
  'requireApproval',
  'respond',
] as const

/**
 * The name of a hook or an action. `privateArgs` is `replace(args, { private: true })`. `runSignal` means that the
 * signal in `run({ signal })` reaches the tool.
 */
export type Feature =
  | (typeof BASIC)[number]
  | 'onInput'
  | 'onOutput'
  | 'splitOutput'
  | 'onModelError'
  | 'onToolRun'
  | 'onInvokeEnd'
  | 'onDelete'
  | 'continueWith'
  | 'useModel'
  | 'offerTools'
  | 'mask'
  | 'compact'
  | 'retry'
  | 'run'
  | 'runSignal'
  | 'generate'
  | 'privateArgs'
  | 'keepResult'
  | 'progress'

/**
 * Throws `HOST_UNSUPPORTED` if the agent's host lacks one of these hooks or actions. Call it in `initAgent`: a host
 * ignores hooks that it does not know, which would silently turn a guard off.
 */
export function requireSupport(agent: AgentHandle, features: readonly Feature[]): void {
  const supported: readonly string[] = [...BASIC, ...(agent.supports ?? [])]
  const missing = features.filter((feature) => !supported.includes(feature))
  if (missing.length === 0) return
  const remedy = agent.supports
    ? 'Run the plugin in another host, or remove it.'
    : 'Upgrade @org/agent or @org/agent-adapters.'
  throw new AgentError('HOST_UNSUPPORTED', `This host does not support ${missing.join(', ')}. ${remedy}`)
}
