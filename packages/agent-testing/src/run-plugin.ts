import {
  type Agent,
  AgentError,
  type AgentEvent,
  type AgentHandle,
  type AgentOptions,
  checkOptions,
  type InvokeInput,
  type InvokeOptions,
  type InvokeResult,
  is,
  type LanguageModel,
  type OptionRule,
  type Plugin,
  type Tool,
} from '@org/agent'
import { loadHost } from './hosts/load-host'
import { mapValues } from './hosts/prompt'
import { HOST_NAMES, type HostName } from './hosts/test-agent'
import { callsOf, type RecordedCall, type RecordedTurn, turnsOf } from './recording'
import { playing, type RecordedRequest, type Script, type ScriptedModel } from './scripted-model'
import { type StandInTools, toolsRule, toTools } from './stand-in-tools'

/** Passed on to the agent, which checks them. */
const AGENT_OPTIONS = [
  'name',
  'systemPrompt',
  'appState',
  'messages',
  'sandbox',
  'hookTimeoutMs',
  'contextDelivery',
  'limits',
  'approve',
  'snapshot',
  'session',
] as const

export interface RunPluginOptions extends Pick<AgentOptions, (typeof AGENT_OPTIONS)[number]>, InvokeOptions {
  /** The model's replies, for this invocation and any that follow. Once a list runs out, the model says "Done." */
  readonly script?: Script | undefined
  /** Further models by name, for `useModel` and `generate`: each a script like `script`, or a scripted model. */
  readonly models?: Readonly<Record<string, Script | LanguageModel>> | undefined
  /** `'Hello.'` by default. */
  readonly input?: InvokeInput | undefined
  readonly tools?: readonly Tool[] | StandInTools | undefined
  /** An agent outlives a hook that throws, which would hide it from a test. So the run rejects, unless this is set. */
  readonly allowHookErrors?: boolean | undefined
}

/** What happened in one invocation. */
export interface PluginRun {
  readonly result: InvokeResult
  readonly turns: readonly RecordedTurn[]
  readonly calls: readonly RecordedCall[]
  /** A copy of `appState` as the invocation left it. */
  readonly state: Readonly<Record<string, unknown>>
  /** The messages of `warning` and `plugin:error` events. */
  readonly warnings: readonly string[]
  readonly events: readonly AgentEvent[]
  /** Exactly what the models were sent, in order and in our message form. */
  readonly requests: readonly RecordedRequest[]
  readonly agent: Agent
  /** Invokes the same agent again, with a user message or with decisions. */
  next(input: InvokeInput, options?: InvokeOptions): Promise<PluginRun>
}

/** The options of `runPlugin` for any host. A framework refuses `snapshot`, `session` and `limits`. */
export interface HostedRunOptions extends RunPluginOptions {
  /** `'loop'` by default. Any other needs `@org/agent-adapters` and that framework. */
  readonly host: HostName | undefined
}

/** A run in any host. Only our loop has an `Agent`, so `agent` is the handle that plugins get. */
export interface HostedRun extends Omit<PluginRun, 'agent' | 'next'> {
  readonly agent: AgentHandle
  next(input: InvokeInput, options?: InvokeOptions): Promise<HostedRun>
}

const passedOn: OptionRule = ['', () => true]
const isScript = (value: unknown): value is Script => is.array[1](value) || is.function[1](value)
const isModel = (value: unknown): boolean => is.function[1]((value as LanguageModel | null)?.doStream)

const OPTIONS: Readonly<Record<string, OptionRule>> = {
  host: is.oneOf(...HOST_NAMES),
  script: ['an array of replies, or a function', isScript],
  models: [
    'an object whose values are scripts or scripted models',
    (value) => is.object[1](value) && Object.values(value as object).every((each) => isScript(each) || isModel(each)),
  ],
  tools: toolsRule,
  allowHookErrors: is.boolean,
  ...Object.fromEntries(['input', 'requestContext', 'cancelSignal', ...AGENT_OPTIONS].map((name) => [name, passedOn])),
}

type Plugins = Plugin | readonly Plugin[]

/** Runs one invocation of a real agent that has the plugin, or plugins, on a scripted model. */
export function runPlugin(plugin: Plugins, options: RunPluginOptions & { readonly host: 'loop' }): Promise<PluginRun>
export function runPlugin(plugin: Plugins, options: HostedRunOptions): Promise<HostedRun>
export function runPlugin(plugin: Plugins, options?: RunPluginOptions): Promise<PluginRun>
export async function runPlugin(plugin: Plugins, options: Partial<HostedRunOptions> = {}): Promise<HostedRun> {
  checkOptions('runPlugin', options, OPTIONS)
  const { host = 'loop', script = [], models = {}, input = 'Hello.', tools = [], ...others } = options
  const { allowHookErrors, requestContext, cancelSignal, ...rest } = others
  const requests: RecordedRequest[] = []
  const modelFor = recordingModels(requests)
  const agent = (await loadHost(host))({
    ...rest,
    model: modelFor(script),
    models: mapValues(models, modelFor),
    tools: toTools(tools),
    plugins: [plugin].flat(),
  })

  async function next(nextInput: InvokeInput, invokeOptions?: InvokeOptions): Promise<HostedRun> {
    const events: AgentEvent[] = []
    const sentBefore = requests.length
    const result = await agent.invoke(nextInput, invokeOptions, events)
    const failure = events.find((event) => event.type === 'plugin:error')
    if (failure && !allowHookErrors) {
      const message = `${failure.message}\nIf the test expects that, pass allowHookErrors: true.`
      throw new AgentError('PLUGIN_FAILED', message, { cause: failure.error })
    }
    return {
      result,
      turns: turnsOf(events),
      calls: callsOf(events),
      state: agent.handle.appState.getAll(),
      warnings: events.flatMap((event) =>
        event.type === 'warning' || event.type === 'plugin:error' ? event.message : [],
      ),
      events,
      requests: requests.slice(sentBefore),
      agent: agent.handle,
      next,
    }
  }

  return next(input, { requestContext, cancelSignal })
}

/** Returns a function that makes a conversation's models. All of them add what they are sent to `requests`. */
function recordingModels(
  requests: RecordedRequest[],
): (given: Script | LanguageModel, modelName?: string) => LanguageModel {
  let callCount = 0
  const nextId = (): string => `call_${++callCount}`
  return (given, modelName) => {
    const info = { provider: 'scripted', modelId: modelName ?? 'scripted' }
    const model: LanguageModel = isScript(given) ? playing(withoutEnd(given), info, nextId) : given
    const recorded = (method: 'doStream' | 'doGenerate') => (request: RecordedRequest) => {
      requests.push(modelName === undefined ? request : { ...request, modelName })
      return (model as ScriptedModel)[method](request)
    }
    const { specificationVersion, provider, modelId } = model
    const methods = { doStream: recorded('doStream'), doGenerate: recorded('doGenerate'), supportedUrls: {} }
    return { specificationVersion, provider, modelId, ...methods }
  }
}

function withoutEnd(script: Script): Script {
  if (typeof script === 'function') return script
  return (request, index) => {
    const step = script[index] ?? 'Done.'
    return typeof step === 'function' ? step(request, index) : step
  }
}
