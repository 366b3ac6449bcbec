import { AgentError, checkOptions, is, type OptionRule, type Plugin, type RequestContext } from '@org/agent-core'
import type { ToolApprovalConfiguration, ToolSet } from 'ai'
import { ADAPTER_OPTIONS, type AdapterOptions, modelsRule } from '../shared/options'
import type { GivenModel } from './sdk-types'
import type { PluginSnapshot } from './snapshot'

export interface WithPluginsOptions<Tools extends ToolSet = ToolSet> extends AdapterOptions {
  /** A model object. For a name such as `anthropic/claude-sonnet-4.5`, pass `gateway(name)`. */
  readonly model: GivenModel
  /** More models, by the names that plugins pass to `useModel` and `generate`. */
  readonly models?: Readonly<Record<string, GivenModel>> | undefined
  /** A tool with `keepResult: true` asks plugins to leave its results whole. */
  readonly tools?: Tools | undefined
  /** Each hook fires in this order. */
  readonly plugins: readonly Plugin[]
  /** Resumes from what `snapshot()` returned. */
  readonly snapshot?: PluginSnapshot | undefined
  /** Reaches the plugins' hooks and tools. It is never stored or sent. */
  readonly requestContext?: RequestContext | undefined
  /** With `approve: 'pause'`, the app's own `toolApproval`. The one that `withPlugins` returns includes it. */
  readonly toolApproval?: NoInfer<ToolApprovalConfiguration<Tools, unknown>> | undefined
}

const isModel = (value: unknown): boolean => typeof (value as GivenModel | null)?.doStream === 'function'

const MODEL: OptionRule = ['an AI SDK language model (for a name, pass gateway(name))', isModel]

const OPTIONS: Record<keyof WithPluginsOptions, OptionRule> = {
  model: MODEL,
  models: modelsRule('AI SDK language models (for a name, pass gateway(name))', isModel),
  tools: [
    'an object of AI SDK tools, by name',
    (value) => is.object[1](value) && Object.values(value as object).every(is.object[1]),
  ],
  plugins: is.array,
  snapshot: ['what snapshot() returned, parsed if it was stored as text', is.object[1]],
  requestContext: is.object,
  toolApproval: ['a function, or an object by tool name', (value) => is.function[1](value) || is.object[1](value)],
  ...ADAPTER_OPTIONS,
}

export function checkPluginOptions<Tools extends ToolSet>(options: WithPluginsOptions<Tools>): void {
  checkOptions('withPlugins', options, OPTIONS, ['model', 'plugins'])
  if (options.toolApproval && options.approve !== 'pause') {
    const message = `withPlugins: "toolApproval" needs approve: 'pause'. Without that, pass it to the SDK yourself.`
    throw new AgentError('INVALID_OPTION', message)
  }
}

export function checkModel(model: GivenModel): void {
  checkOptions('wrapModel', { model }, { model: MODEL }, ['model'])
}
