import { AsyncLocalStorageProviderSingleton } from '@langchain/core/singletons'
import { getConfig } from '@langchain/langgraph'
import { AgentError } from '@org/agent-core'

/**
 * LangGraph keeps a run's config in an `AsyncLocalStorage`, which only its Node build sets up. The module is not
 * imported, because tool hooks also work on a runtime that lacks it.
 */
export function enableRunConfig(): void {
  const hooks = globalThis.process?.getBuiltinModule?.('node:async_hooks')
  if (hooks) AsyncLocalStorageProviderSingleton.initializeGlobalInstance(new hooks.AsyncLocalStorage())
}

export function runConfig(): ReturnType<typeof getConfig> {
  const config = getConfig()
  if (config) return config
  const message =
    'In LangChain, onInput, onOutput and onModelError need node:async_hooks. On Cloudflare Workers, set nodejs_compat.'
  throw new AgentError('HOST_UNSUPPORTED', message)
}
