import type { Plugin } from '@org/agent-core'
import { PluginRunner, thaw } from '@org/agent-host'
import {
  FunctionTool,
  HookOrder,
  InitializedEvent,
  type LocalAgent,
  type Model,
  type Plugin as StrandsPlugin,
} from '@strands-agents/sdk'
import { type AdapterOptions, checkArguments, modelsRule } from '../shared/options'
import { refuseDirectCall } from '../shared/ungated'
import { Attachment, type Setup } from './attachment'

export interface StrandsOptions extends AdapterOptions {
  /** Models that plugins can choose by name, with `useModel` and `generate`. */
  readonly models?: Readonly<Record<string, Model>> | undefined
}

const MODELS = modelsRule('Strands models', (value) => typeof (value as Model | null)?.streamAggregated === 'function')

/**
 * Wraps our plugins in one Strands plugin, which may serve many agents. The plugins' state is in each agent's
 * `appState`, and they get `invocationState` as `requestContext`.
 */
export function strandsPlugin(plugins: readonly Plugin[], options: StrandsOptions = {}): StrandsPlugin {
  checkArguments('strandsPlugin', plugins, options, MODELS)
  const { specs } = new PluginRunner({ plugins }).tools
  const setup: Setup = {
    plugins,
    options,
    models: options.models ?? {},
    pluginTools: new Set(specs.map(({ name }) => name)),
    pauses: options.approve === 'pause',
    wrapsTools: plugins.some(({ onToolRun }) => onToolRun),
  }
  const attached = new WeakMap<LocalAgent, Attachment>()

  function attach(agent: LocalAgent): void {
    // Strands initializes again after a failure, and twice when `initialize` and `invoke` overlap.
    if (!attached.has(agent)) attached.set(agent, new Attachment(agent, setup))
  }

  return {
    name: 'agent-plugins',
    // Attach last: the session is then restored, every tool is known, and other plugins' middleware is outside ours.
    initAgent: (agent) => void agent.addHook(InitializedEvent, () => attach(agent), { order: HookOrder.SDK_LAST }),
    getTools: () =>
      specs.map((spec) => new FunctionTool({ ...thaw(spec), callback: () => refuseDirectCall(spec.name) })),
  }
}
