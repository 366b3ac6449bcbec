import type { Plugin } from '@org/agent'
import type { Script } from './script'

export interface Outcome {
  readonly text: string
  /** Takes the place of the usual check of the tool results. Called after the clock stops. */
  readonly checkResults?: () => void
}

/** One framework, set up in one way. Each call makes a fresh agent. */
export interface Contender {
  run(script: Script): Promise<Outcome>
  /** The same framework with `plugins` in its adapter, which is imported only now. */
  withPlugins?(plugins: readonly Plugin[]): Promise<Contender>
  /** Takes the place of the usual untimed check, that invalid arguments never reach the tool. */
  audit?(): Promise<void>
}

interface Entry {
  readonly label: string
  /** What an app imports to use it. */
  readonly packages: readonly string[]
  load(): Promise<Contender>
}

const PLUGINS = ['steering', 'guardrails', 'metrics', 'offloader', 'injector', 'todos', 'environment']

/** Each is loaded on demand, so that a measured process holds one framework. */
export const CONTENDERS = {
  floor: {
    label: 'No loop: the AI SDK model, read directly',
    packages: [],
    load: async () => (await import('./contenders/floor')).floor,
  },
  'pi-floor': {
    label: "No loop: pi's model, read directly",
    packages: [],
    load: async () => (await import('./contenders/pi')).piFloor,
  },
  ours: {
    label: 'Ours, bare',
    packages: ['@org/agent'],
    load: async () => (await import('./contenders/ours')).ours,
  },
  released: {
    label: 'Ours, bare, as released in 1.0',
    packages: [],
    load: async () => (await import('./contenders/released')).released(),
  },
  plugins: {
    label: 'Ours, seven plugins',
    packages: ['@org/agent', ...PLUGINS.map((name) => `@org/plugin-${name}`)],
    load: async () => (await import('./contenders/plugins')).withSeven(),
  },
  every: {
    label: 'Ours, thirteen plugins',
    packages: [],
    load: async () => (await import('./contenders/every-plugin')).withEvery(),
  },
  pi: {
    label: 'pi',
    packages: ['@mariozechner/pi-agent-core'],
    load: async () => (await import('./contenders/pi')).pi,
  },
  ai: {
    label: 'AI SDK, streaming',
    packages: ['ai'],
    load: async () => (await import('./contenders/ai')).aiStreaming,
  },
  'ai-generate': {
    label: 'AI SDK, not streaming',
    packages: [],
    load: async () => (await import('./contenders/ai')).aiGenerating,
  },
  strands: {
    label: 'Strands',
    packages: ['@strands-agents/sdk'],
    load: async () => (await import('./contenders/strands')).strands,
  },
  langchain: {
    label: 'LangChain',
    packages: ['langchain'],
    load: async () => (await import('./contenders/langchain')).langchain,
  },
  openai: {
    label: 'OpenAI Agents',
    packages: ['@openai/agents'],
    load: async () => (await import('./contenders/openai')).openai,
  },
} satisfies Record<string, Entry>

export type ContenderName = keyof typeof CONTENDERS
