import {
  Agent,
  type AgentEvent,
  type AgentHandle,
  type Awaitable,
  type InvokeInput,
  type LanguageModel,
  type Plugin,
  type Snapshot,
  type ToolSpec,
} from '@org/agent'
import { loop } from '../hosts/load-host'
import type { Host, HostName, TestAgent } from '../hosts/test-agent'
import { playing, type RecordedRequest, type ScriptedReply, scriptedModel } from '../scripted-model'
import { reportingMisuse } from './misuse'
import type { PluginFault, Subject } from './options'
import { otherPlugin, type Scene, scenesOf, type Topic, toolsFor } from './scenes'

/** More than any scene needs, so an invocation that gets here is being kept from ending. */
export const MAX_TURNS = 30

/** What one scene left behind. */
export interface Take {
  readonly title: string
  readonly events: readonly AgentEvent[]
  readonly state: Readonly<Record<string, unknown>>
  readonly tools: readonly ToolSpec[]
  readonly mayFail: boolean
  /** The hook or tool that outlasted the timeout. */
  readonly hung: string | undefined
}

interface Stage {
  readonly name: HostName
  readonly open: Host
}

/** One conversation of a real agent that has the plugin, played scene by scene. */
export class Rehearsal {
  readonly scenes: readonly Scene[]
  readonly takes: Take[] = []
  /** By problem: what the plugin did with its events that a host lets pass in silence. */
  readonly misuses = new Map<string, PluginFault>()

  readonly #subject: Subject
  readonly #topic: Topic
  readonly #host: Stage
  #agent: TestAgent
  #replies: ScriptedReply[] = []
  #thereafter: ScriptedReply | undefined
  /** True from a turn's start until its request. Any other request comes from `generate`. */
  #isTurnNext = false
  #controller = new AbortController()
  #hung: string | undefined
  #failed = false
  #callCount = 0

  constructor(subject: Subject, plugin: Plugin, topic: Topic = 'apples', host: Stage = { name: 'loop', open: loop }) {
    this.#subject = subject
    this.#topic = topic
    this.scenes = scenesOf(subject, plugin, topic, host.name)
    this.#host = host
    this.#agent = this.#agentWith(plugin)
  }

  get agent(): AgentHandle {
    return this.#agent.handle
  }

  /** Plays every scene, until one hangs or fails. With `restoring`, each invocation is on a newly restored agent. */
  async playAll({ restoring = false } = {}): Promise<readonly Take[]> {
    while (this.takes.length < this.scenes.length && !this.#hung && !this.#failed) await this.playNext({ restoring })
    return this.takes
  }

  /** Approves whatever the plugin asks about. A failure of `invoke` is left in the take's events. */
  async playNext({ restoring = false } = {}): Promise<void> {
    const scene = this.scenes[this.takes.length]
    if (!scene) return
    const events: AgentEvent[] = []
    this.#replies = [...scene.replies]
    this.#thereafter = scene.thereafter
    this.#controller = new AbortController()
    const { title, mayFail = false } = scene
    for (let input: InvokeInput | undefined = scene.input; input; ) {
      if (restoring && this.agent instanceof Agent && this.takes.length + events.length > 0) {
        this.#agent = this.#agentWith(await this.#subject.create(), this.agent.snapshot())
      }
      input = await this.#invoke(input, events, mayFail)
    }
    const { appState, tools } = this.agent
    this.takes.push({ title, events, state: appState.getAll(), tools, mayFail, hung: this.#hung })
  }

  /** Returns the decisions to resume with, if the invocation paused. */
  async #invoke(input: InvokeInput, events: AgentEvent[], mayFail: boolean): Promise<InvokeInput | undefined> {
    const options = { requestContext: this.#subject.requestContext, cancelSignal: this.#controller.signal }
    const result = await this.#agent.invoke(input, options, events).catch((error: unknown) => {
      const end = events.findLast((event) => event.type === 'invoke:end')
      // A framework can fail by itself, and then no event has the error.
      if (!end || end.result) throw error
    })
    this.#failed ||= !result && !mayFail
    if (result?.stopReason !== 'approval') return undefined
    return { decisions: result.approvals.map(({ id }) => ({ id, approved: true })) }
  }

  /** Cancels at the first hang, since waiting for each would outlast the test runner's own timeout. */
  #watchdog(): Plugin {
    let timer: ReturnType<typeof setTimeout> | undefined
    const giveUp = (what: string): void => {
      this.#hung ??= what
      this.#controller.abort()
    }
    return {
      name: 'sample-watchdog',
      initAgent: ({ events }) => {
        events.on('plugin:error', ({ hook, message }) => message.endsWith('(hookTimeoutMs)') && giveUp(hook))
        for (const type of ['tool:start', 'tool:retry'] as const) {
          events.on(type, ({ toolName }) => {
            clearTimeout(timer)
            timer = setTimeout(giveUp, this.#subject.timeoutMs, `The tool ${toolName}`)
          })
        }
        events.on('invoke:end', () => clearTimeout(timer))
        for (const type of ['turn:start', 'turn:retry'] as const) events.on(type, () => (this.#isTurnNext = true))
      },
      onToolResult: () => clearTimeout(timer),
    }
  }

  #answer(request: RecordedRequest, index: number): Awaitable<string | ScriptedReply | Error> {
    const { generated = { text: 'This is a short answer.', usage: {} } } = this.#subject
    if (!this.#isTurnNext) return typeof generated === 'function' ? generated(request, index) : generated
    this.#isTurnNext = false
    return this.#replies.shift() ?? this.#thereafter ?? { text: 'Done.', usage: {} }
  }

  #agentWith(plugin: Plugin, snapshot?: Snapshot): TestAgent {
    const modelOf = (modelId: string): LanguageModel =>
      playing(this.#answer.bind(this), { provider: 'scripted', modelId }, () => `call_${++this.#callCount}`)
    return this.#host.open({
      model: modelOf('scripted'),
      models: modelsOf(this.#subject, modelOf),
      tools: toolsFor(this.#subject, plugin, this.#topic, () => this.#controller.abort()),
      plugins: [this.#watchdog(), otherPlugin, reportingMisuse(plugin, this.misuses)],
      sandbox: this.#subject.sandbox,
      hookTimeoutMs: this.#subject.timeoutMs,
      limits: this.#host.name === 'loop' ? { turns: MAX_TURNS } : undefined,
      snapshot,
    })
  }
}

function modelsOf({ models = [] }: Subject, modelOf: (name: string) => LanguageModel): Record<string, LanguageModel> {
  return Object.fromEntries(models.map((name) => [name, modelOf(name)]))
}

/** An agent that is never invoked. */
export function bareAgent(subject: Subject, plugins: readonly Plugin[]): Agent {
  return new Agent({ plugins, models: modelsOf(subject, () => scriptedModel([])) })
}

/** The whole conversation, on a new plugin object that serves no other agent. */
export async function playAlone(subject: Subject): Promise<readonly Take[]> {
  return new Rehearsal(subject, await subject.create()).playAll()
}
