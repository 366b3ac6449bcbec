import {
  AgentError,
  checkOptions,
  is,
  type Message,
  type OptionRule,
  type Plugin,
  type Sandbox,
  type Storage,
  type Tool,
} from '@org/agent-core'
import type { Approve, ContextDelivery } from '@org/agent-host'
import type { LanguageModel, ModelSettings } from './model/language-model'
import type { Snapshot } from './saving/snapshot'

/** Bounds on one invocation, checked before each turn. Reaching one ends it with the stop reason `'limit'`. */
export interface Limits {
  /** 100 by default. `Infinity` is allowed. */
  readonly turns?: number | undefined
  /** Input and output tokens, summed over the turns, plugins' own calls and subagents. No limit by default. */
  readonly totalTokens?: number | undefined
}

export interface SessionOptions {
  /** Any non-empty string. */
  readonly id: string
  readonly storage: Storage
  /** How long an unresponsive worker keeps the session while one of its calls is running. 10 minutes by default. */
  readonly leaseMs?: number | undefined
  /** Do not wait for the lease, because the other worker is known to be dead. */
  readonly takeOver?: boolean | undefined
}

export interface AgentOptions {
  /** `'agent'` by default. */
  readonly name?: string | undefined
  /** An AI SDK model, or a name such as `anthropic/claude-sonnet-4-5`. `AGENT_MODEL` by default. */
  readonly model?: LanguageModel | string | undefined
  /** Further models by name, for plugins to choose with `useModel` and `generate`. */
  readonly models?: Readonly<Record<string, LanguageModel | string>> | undefined
  readonly systemPrompt?: string | undefined
  readonly tools?: readonly Tool[] | undefined
  /** Each hook fires in this order. */
  readonly plugins?: readonly Plugin[] | undefined
  /** Initial state. It wins over `initAgent`, and restored state wins over it. */
  readonly appState?: Readonly<Record<string, unknown>> | undefined
  /** Earlier history. A call without a result is answered "outcome unknown", and a stray result is left out. */
  readonly messages?:
    | readonly (Message | { readonly role: 'user' | 'assistant'; readonly content: string })[]
    | undefined
  readonly sandbox?: Sandbox | undefined
  readonly modelSettings?: ModelSettings | undefined
  /** How long an async hook may take. 60,000 by default. */
  readonly hookTimeoutMs?: number | undefined
  /** `'ephemeral'`, the default, sends a plugin's context in one request. `'retained'` keeps it in place. */
  readonly contextDelivery?: ContextDelivery | undefined
  readonly limits?: Limits | undefined
  /** Decides approvals during the run. Without it, an invocation pauses with the stop reason `'approval'`. */
  readonly approve?: Approve | undefined
  /** Resumes from what `snapshot()` returned. Restoring one snapshot twice can run an approved call twice. */
  readonly snapshot?: Snapshot | undefined
  /** Keeps the conversation in a log, which runs each call at most once however many workers share it. */
  readonly session?: SessionOptions | undefined
  /** Sets cache breakpoints for the models that take them. True by default. */
  readonly promptCaching?: boolean | undefined
  /** How often a failed model call is tried again. 3 by default. */
  readonly maxRetries?: number | undefined
  /** How long a model may send nothing before its call counts as failed. 300,000 by default. */
  readonly stallTimeoutMs?: number | undefined
}

function withMethods(what: string, ...methods: string[]): OptionRule {
  const test = (value: unknown): boolean =>
    methods.every((method) => typeof (value as Record<string, unknown> | null)?.[method] === 'function')
  return [`${what}, with ${methods.join(', ')}`, test]
}

const isModel = (value: unknown): boolean => is.text[1](value) || withMethods('', 'doStream')[1](value)
const number: OptionRule = ['a number', Number.isFinite]
const fromZero: OptionRule = ['a whole number from 0 on', (value) => value === 0 || is.limit[1](value)]

const OPTIONS: Record<keyof AgentOptions, OptionRule> = {
  name: is.text,
  model: ['a model name or an AI SDK language model', isModel],
  models: [
    'an object whose values are model names or AI SDK language models',
    (value) => is.object[1](value) && Object.values(value as object).every(isModel),
  ],
  systemPrompt: ['a string', (value) => typeof value === 'string'],
  tools: is.array,
  plugins: is.array,
  appState: is.object,
  messages: is.array,
  sandbox: withMethods('a Sandbox', 'execute', 'readFile', 'writeFile', 'listFiles'),
  modelSettings: is.object,
  hookTimeoutMs: is.limit,
  contextDelivery: is.oneOf('ephemeral', 'retained'),
  limits: is.object,
  approve: is.function,
  snapshot: ['what snapshot() gave, parsed if it was stored as text', is.object[1]],
  session: is.object,
  promptCaching: is.boolean,
  maxRetries: fromZero,
  stallTimeoutMs: is.limit,
}

const LIMITS: Record<keyof Limits, OptionRule> = { turns: is.limit, totalTokens: is.limit }

const SESSION: Record<keyof SessionOptions, OptionRule> = {
  id: ['a non-empty string', (value) => typeof value === 'string' && value !== ''],
  storage: withMethods('a Storage', 'write', 'read', 'delete', 'list'),
  leaseMs: fromZero,
  takeOver: is.boolean,
}

const SETTINGS: Record<keyof ModelSettings, OptionRule> = {
  maxOutputTokens: is.count,
  temperature: number,
  topP: number,
  topK: number,
  presencePenalty: number,
  frequencyPenalty: number,
  stopSequences: is.array,
  seed: number,
  reasoning: is.text,
  toolChoice: is.object,
  responseFormat: is.object,
  headers: is.object,
  providerOptions: is.object,
}

export function checkAgentOptions(options: AgentOptions): void {
  checkOptions('Agent', options, OPTIONS)
  const { limits, session, modelSettings, snapshot, messages } = options
  if (limits) checkOptions('Agent limits', limits, LIMITS)
  if (session) checkOptions('Agent session', session, SESSION, ['id', 'storage'])
  if (modelSettings) checkOptions('Agent modelSettings', modelSettings, SETTINGS)
  if (snapshot && (session || messages)) {
    const other = session ? 'session' : 'messages'
    throw new AgentError('INVALID_OPTION', `Agent: give "snapshot" or "${other}", not both. Each holds the history.`)
  }
}
