import type { Script } from './script'

export interface Outcome {
  readonly text: string
  /** Takes the place of the usual check of the tool results. Called after the clock stops. */
  readonly checkResults?: () => void
}

/** One framework, set up in one way. Each call makes a fresh agent. */
export interface Contender {
  run(script: Script): Promise<Outcome>
  /** Runs a script of no steps, and hands each piece of the answer to the caller as it comes. */
  stream(script: Script, onDelta: (text: string) => void): Promise<void>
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
  relay: {
    label: 'No loop: the same, through one async generator',
    packages: [],
    load: async () => (await import('./contenders/floor')).relay,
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
  listener: {
    label: 'Ours, bare, through `events.on`',
    packages: [],
    load: async () => (await import('./contenders/ours')).oursWithListener,
  },
  plugins: {
    label: 'Ours, seven plugins',
    packages: ['@org/agent', ...PLUGINS.map((name) => `@org/plugin-${name}`)],
    load: async () => (await import('./contenders/plugins')).withPlugins(),
  },
  claude: {
    label: "Ours, seven plugins, Claude's cache breakpoints",
    packages: [],
    load: async () =>
      (await import('./contenders/plugins')).withPlugins({
        identity: { provider: 'anthropic.messages', modelId: 'claude-sonnet-4-5' },
      }),
  },
  pi: {
    label: 'pi',
    packages: ['@mariozechner/pi-agent-core'],
    load: async () => (await import('./contenders/pi')).pi,
  },
  ai: {
    label: '`ai`, streaming',
    packages: ['ai'],
    load: async () => (await import('./contenders/ai')).aiStreaming,
  },
  'ai-generate': {
    label: '`ai`, not streaming',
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
