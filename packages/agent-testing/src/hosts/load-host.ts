import { Agent, AgentError, errorMessage } from '@org/agent'
import { listening } from '../recording'
import { aiSdk } from './ai-sdk'
import { type Framework, FrameworkAgent } from './framework-agent'
import { langchain } from './langchain'
import { strands } from './strands'
import type { Host, HostName } from './test-agent'

type FrameworkName = Exclude<HostName, 'loop'>

interface Source {
  readonly install: string
  /** `create` gets all of their exports as one object. A later module wins a name. */
  readonly modules: readonly string[]
  readonly create: (sdk: never) => Framework
}

const SOURCES: Record<FrameworkName, Source> = {
  'ai-sdk': { install: 'ai@7', modules: ['ai', '@org/agent-adapters/ai-sdk'], create: aiSdk },
  strands: {
    install: '@strands-agents/sdk@1',
    modules: ['@strands-agents/sdk', '@org/agent-adapters/strands'],
    create: strands,
  },
  langchain: {
    install: 'langchain@1 @langchain/core@1 @langchain/langgraph@1',
    modules: [
      '@langchain/langgraph',
      '@langchain/core/language_models/chat_models',
      '@langchain/core/outputs',
      'langchain',
      '@org/agent-adapters/langchain',
    ],
    create: langchain,
  },
}

export const loop: Host = (setup) => {
  const agent = new Agent(setup)
  return {
    handle: agent,
    invoke: (input, options, events) => listening(agent.events, events, () => agent.invoke(input, options)),
  }
}

export async function loadHost(name: HostName): Promise<Host> {
  if (name === 'loop') return loop
  const { install, modules, create } = SOURCES[name]
  // The specifiers are not literals, so that a bundler does not look for frameworks that are not installed.
  const loading = modules.map((specifier) => import(/* @vite-ignore */ /* webpackIgnore: true */ specifier))
  const loaded = await Promise.all(loading).catch((cause: unknown) => {
    const message = `The host "${name}" could not be loaded. Run: npm install --save-dev @org/agent-adapters ${install}\n${errorMessage(cause)}`
    throw new AgentError('HOST_MISSING', message, { cause })
  })
  const framework = create(Object.assign({}, ...loaded) as never)
  return (setup) => new FrameworkAgent(name, framework, setup)
}
