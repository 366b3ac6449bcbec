import { type AgentHandle, checkOptions, is, type OptionRule, type Plugin, type RequestContext } from '@org/agent-core'
import type { ToolSet } from 'ai'
import { ungatedWarning } from '../hosted/framework-tool'
import { HostedAgent } from '../hosted/hosted-agent'
import { ADAPTER_OPTIONS, type AdapterOptions } from '../hosted/options'
import { checkStored, type StoredWithState, storeOf } from '../hosted/stored'
import { wrapModel } from './model'
import { offeredToolsReader } from './offered-tools'
import type { GivenModel, Model } from './sdk-types'
import { gateTool, pluginTool, specOf } from './tools'

/** The plugins' part of a conversation, as JSON. Store it whole, beside the messages. */
export interface PluginSnapshot {
  readonly version: number
  readonly id: string
  readonly appState: Readonly<Record<string, unknown>>
}

export interface WithPluginsOptions<Tools extends ToolSet = ToolSet> extends AdapterOptions {
  /** A model object. For a name such as `anthropic/claude-sonnet-4.5`, pass `gateway(name)`. */
  readonly model: GivenModel
  readonly tools?: Tools | undefined
  /** Each hook fires in this order. */
  readonly plugins: readonly Plugin[]
  /** Goes on from what `snapshot()` gave. */
  readonly snapshot?: PluginSnapshot | undefined
  /** Reaches the plugins' hooks and tools. It is never stored or sent. */
  readonly requestContext?: RequestContext | undefined
}

export interface WithPlugins<Tools extends ToolSet = ToolSet> {
  readonly model: Model
  /** Your tools and the plugins'. Where a plugin replaced a result, the output is not of the tool's own type. */
  readonly tools: Tools
  /** The handle that the plugins get. */
  readonly agent: AgentHandle
  readonly snapshot: () => PluginSnapshot
  /** For the SDK's `onEnd`. Without it, a run that `stopWhen` ends gives `invoke:end` only when the next begins. */
  readonly onEnd: () => Promise<void>
}

const OPTIONS: Record<keyof WithPluginsOptions, OptionRule> = {
  model: [
    'an AI SDK language model (for a name, pass gateway(name))',
    (value) => typeof (value as GivenModel | null)?.doStream === 'function',
  ],
  tools: [
    'an object of AI SDK tools, by name',
    (value) => is.object[1](value) && Object.values(value as object).every(is.object[1]),
  ],
  plugins: is.array,
  snapshot: ['what snapshot() gave, parsed if it was stored as text', is.object[1]],
  requestContext: is.object,
  ...ADAPTER_OPTIONS,
}

/** Puts plugins around a model and its tools, for `ToolLoopAgent`, `generateText` or `streamText`. One for each conversation. */
export function withPlugins<Tools extends ToolSet = ToolSet>(options: WithPluginsOptions<Tools>): WithPlugins<Tools> {
  checkOptions('withPlugins', options, OPTIONS, ['model', 'plugins'])
  const { plugins, snapshot, requestContext = {} } = options
  const given = Object.entries<ToolSet[string]>(options.tools ?? {})
  const restored = snapshot && readSnapshot(snapshot)
  const hosted = new HostedAgent(plugins, options, {
    id: restored?.id ?? crypto.randomUUID(),
    placement: restored?.placement ?? null,
    store: storeOf(restored?.appState ?? {}),
    tools: given.map(([name, tool]) => specOf(name, tool)),
  })
  const agent = hosted.handle
  const warn = (message: string): void => agent.events.emit({ type: 'warning', message })

  const gated = given.filter(([, tool]) => tool.execute && !tool.isProviderExecuted).map(([name]) => name)
  const ungated = given.map(([name]) => name).filter((name) => !gated.includes(name))
  if (ungated.length > 0) warn(ungatedWarning(ungated))
  const added = agent.tools.slice(given.length)
  const tools = Object.fromEntries([
    ...given.map(([name, tool]) => [name, gated.includes(name) ? gateTool(hosted, requestContext, name, tool) : tool]),
    ...added.map((spec) => [spec.name, pluginTool(hosted, requestContext, spec)]),
  ])
  const readTools = offeredToolsReader({ gated, ungated, added: added.map(({ name }) => name) }, warn)

  return {
    model: wrapModel(options.model, hosted, requestContext, readTools),
    tools,
    agent,
    snapshot: () => JSON.parse(JSON.stringify({ ...hosted.stored, appState: agent.appState.getAll() })),
    onEnd: () => hosted.end(hosted.calls.waiting ? 'approval' : 'limit'),
  }
}

function readSnapshot(snapshot: PluginSnapshot): StoredWithState {
  const stored: StoredWithState = JSON.parse(JSON.stringify(snapshot))
  checkStored('The snapshot', stored, { appState: is.object[1](stored.appState) })
  return stored
}
