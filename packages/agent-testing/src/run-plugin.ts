import {
  Agent,
  AgentError,
  type AgentEvent,
  type AgentOptions,
  checkOptions,
  type InvokeInput,
  type InvokeOptions,
  type InvokeResult,
  is,
  type OptionRule,
  type Plugin,
  type Tool,
} from '@org/agent'
import { callsOf, listening, type RecordedCall, type RecordedTurn, turnsOf } from './recording'
import { type RecordedRequest, type ScriptedModel, scriptedModel } from './scripted-model'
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
  readonly script?: Parameters<typeof scriptedModel>[0] | undefined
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
  /** Exactly what the model was sent. */
  readonly requests: readonly RecordedRequest[]
  readonly agent: Agent
  /** Invokes the same agent again, with an ask or with decisions. */
  next(input: InvokeInput, options?: InvokeOptions): Promise<PluginRun>
}

const passedOn: OptionRule = ['', () => true]

const OPTIONS: Readonly<Record<string, OptionRule>> = {
  script: ['an array of replies, or a function', (value) => is.array[1](value) || is.function[1](value)],
  tools: toolsRule,
  allowHookErrors: is.boolean,
  ...Object.fromEntries(['input', 'requestContext', 'cancelSignal', ...AGENT_OPTIONS].map((name) => [name, passedOn])),
}

/** Runs one invocation of a real agent that has the plugin, or plugins, on a scripted model. */
export async function runPlugin(
  plugin: Plugin | readonly Plugin[],
  options: RunPluginOptions = {},
): Promise<PluginRun> {
  checkOptions('runPlugin', options, OPTIONS)
  const { script = [], input = 'Hello.', tools = [], allowHookErrors, requestContext, cancelSignal, ...rest } = options
  const model = modelFor(script)
  const agent = new Agent({ model, ...rest, tools: toTools(tools), plugins: [plugin].flat() })

  async function next(nextInput: InvokeInput, invokeOptions?: InvokeOptions): Promise<PluginRun> {
    const events: AgentEvent[] = []
    const sentBefore = model.requests.length
    const result = await listening(agent.events, events, () => agent.invoke(nextInput, invokeOptions))
    const failure = events.find((event) => event.type === 'plugin:error')
    if (failure && !allowHookErrors) {
      const message = `${failure.message}\nIf the test expects that, pass allowHookErrors: true.`
      throw new AgentError('PLUGIN_FAILED', message, { cause: failure.error })
    }
    return {
      result,
      turns: turnsOf(events),
      calls: callsOf(events),
      state: agent.appState.getAll(),
      warnings: events.flatMap((event) =>
        event.type === 'warning' || event.type === 'plugin:error' ? event.message : [],
      ),
      events,
      requests: model.requests.slice(sentBefore),
      agent,
      next,
    }
  }

  return next(input, { requestContext, cancelSignal })
}

function modelFor(script: NonNullable<RunPluginOptions['script']>): ScriptedModel {
  if (typeof script === 'function') return scriptedModel(script)
  return scriptedModel((request, index) => {
    const step = script[index] ?? 'Done.'
    return typeof step === 'function' ? step(request, index) : step
  })
}
