import { AgentError, checkOptions, type OptionRule, type Plugin } from '@org/agent-core'
import { type AdapterOptions, checkArguments, modelsRule } from '../shared/options'
import type { Model } from './models'

export interface MiddlewareOptions extends AdapterOptions {
  /** The models that plugins may name in `useModel` and `generate`. */
  readonly models?: Readonly<Record<string, Model>> | undefined
  /** The agent's own model, for a `generate` that comes before LangChain has shown it to the middleware. */
  readonly model?: Model | undefined
}

const isModel = (value: unknown): boolean =>
  typeof value === 'string' ? value !== '' : typeof (value as { invoke?: unknown } | null)?.invoke === 'function'

const MODEL: OptionRule = ['a LangChain chat model, or its name', isModel]
const MODELS = modelsRule('LangChain chat models, or their names', isModel)
const MIDDLEWARE_HOOKS = ['beforeAgent', 'beforeModel', 'wrapModelCall', 'afterModel', 'wrapToolCall', 'afterAgent']

export function checkMiddleware(plugins: readonly Plugin[], options: MiddlewareOptions): void {
  const { model, ...shared } = options ?? {}
  checkArguments('pluginMiddleware', plugins, model === undefined ? options : shared, MODELS)
  checkOptions('pluginMiddleware', { model }, { model: MODEL })

  // LangChain's middleware has a name and none of our hooks, so it would pass for a plugin and do nothing.
  const found = plugins.find((plugin) => MIDDLEWARE_HOOKS.some((hook) => hook in Object(plugin)))
  if (!found) return
  const message = `pluginMiddleware: "${found.name}" is LangChain middleware. List it in \`middleware\`, beside pluginMiddleware().`
  throw new AgentError('INVALID_OPTION', message)
}
