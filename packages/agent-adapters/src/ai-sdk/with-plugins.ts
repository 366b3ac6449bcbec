import type { AgentHandle, Plugin } from '@org/agent-core'
import { HostedAgent } from '@org/agent-host'
import type { ToolApprovalConfiguration, ToolSet } from 'ai'
import { storeOf } from '../shared/state'
import { ungatedWarning } from '../shared/ungated'
import { dialect } from './messages'
import { hostModels, namedModels } from './models'
import { offeredToolsReader } from './offered-tools'
import { checkModel, checkPluginOptions, type WithPluginsOptions } from './options'
import type { GivenModel, Model } from './sdk-types'
import { type PluginSnapshot, readSnapshot, takeSnapshot } from './snapshot'
import { Steps } from './steps'
import { toolApprovalOf } from './tool-approval'
import { specOf } from './tool-spec'
import { type GatedTool, ToolGate } from './tools'

export interface WithPlugins<Tools extends ToolSet = ToolSet> {
  readonly model: Model
  /** Your tools and the plugins'. Where a plugin replaced a result, the output is not of the tool's own type. */
  readonly tools: Tools
  /** The handle that the plugins get. */
  readonly agent: AgentHandle
  readonly snapshot: () => PluginSnapshot
  /** For the SDK's `onEnd`. Without it, a run that pauses or that `stopWhen` ends emits `invoke:end` late. */
  readonly onEnd: () => Promise<void>
}

/** What `withPlugins` returns. */
export interface WrappingPlugins<Tools extends ToolSet = ToolSet> extends WithPlugins<Tools> {
  /** Puts this conversation's plugins around another model, for `prepareStep` to return. */
  readonly wrapModel: (model: GivenModel) => Model
}

/** What `withPlugins` returns with `approve: 'pause'`. */
export interface PausingPlugins<Tools extends ToolSet = ToolSet> extends WrappingPlugins<Tools> {
  /** For the SDK's `toolApproval`. It combines the tools' `needsApproval`, the option of this name and the plugins. */
  readonly toolApproval: ToolApprovalConfiguration<Tools, unknown>
}

/**
 * Wraps a model and its tools with plugins, for `ToolLoopAgent`, `generateText` or `streamText`. Call it once for each
 * conversation.
 */
export function withPlugins<Tools extends ToolSet = ToolSet>(
  options: WithPluginsOptions<Tools> & { readonly approve: 'pause' },
): PausingPlugins<Tools>
export function withPlugins<Tools extends ToolSet = ToolSet>(options: WithPluginsOptions<Tools>): WrappingPlugins<Tools>
export function withPlugins(options: WithPluginsOptions): WrappingPlugins | PausingPlugins {
  checkPluginOptions(options)
  const { plugins, approve, contextDelivery, hookTimeoutMs, sandbox, requestContext = {} } = options
  const given = Object.entries(options.tools ?? {})
  const specs = given.map(([name, tool]) => specOf(name, tool))
  const stored = options.snapshot && readSnapshot(options.snapshot)
  const models = namedModels(options.models)
  const hosted = new HostedAgent({
    id: stored?.id ?? crypto.randomUUID(),
    stored,
    store: storeOf(stored?.appState ?? {}),
    dialect,
    tools: specs,
    models: hostModels(options.model, models),
    // The SDK ends a run at a reply that has no calls, and its history has no place for a plugin's message.
    lacks: ['continueWith'],
    plugins,
    approve,
    contextDelivery,
    hookTimeoutMs,
    sandbox,
  })
  const agent = hosted.handle
  options.onAgent?.(agent)
  const warn = (message: string): void => agent.events.emit({ type: 'warning', message })
  const isUsed = (hook: keyof Plugin): boolean => plugins.some((plugin) => plugin[hook])

  const runnable = given.filter(([, tool]) => tool.execute && !tool.isProviderExecuted)
  const added = agent.tools.slice(given.length)
  const names = {
    gated: runnable.map(([name]) => name),
    ungated: given.filter((entry) => !runnable.includes(entry)).map(([name]) => name),
    added: added.map(({ name }) => name),
    kept: specs.filter(({ keepResult }) => keepResult).map(({ name }) => name),
  }
  if (names.ungated.length > 0) warn(ungatedWarning(names.ungated))

  const holding = { opening: isUsed('onModelError') }
  const steps = new Steps(hosted, { requestContext, models, holding, readTools: offeredToolsReader(names, warn) })
  const gate = new ToolGate(hosted, steps, requestContext)
  const gated = new Map<string, GatedTool>([
    ...runnable.map(([name, tool]) => [name, gate.appTool(name, tool, isUsed('onToolInput'))] as const),
    ...added.map((spec) => [spec.name, gate.pluginTool(spec)] as const),
  ])
  const own = options.toolApproval

  return {
    model: steps.wrap(options.model),
    tools: Object.fromEntries([...given, ...[...gated].map(([name, { tool }]) => [name, tool])]),
    agent,
    snapshot: () => takeSnapshot(hosted),
    onEnd: (event?: { readonly steps?: readonly unknown[] }) => steps.endRun(event?.steps?.length ?? 0),
    wrapModel(model) {
      checkModel(model)
      return steps.wrap(model)
    },
    ...(approve === 'pause' && { toolApproval: toolApprovalOf(hosted, { requestContext, gated, own }) }),
  }
}
