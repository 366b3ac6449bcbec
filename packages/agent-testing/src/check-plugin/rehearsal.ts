import { Agent, type AgentEvent, type InvokeInput, type Plugin, type Snapshot } from '@org/agent'
import { listening } from '../recording'
import { type ScriptedReply, scriptedModel } from '../scripted-model'
import type { Subject } from './options'
import { otherPlugin, type Scene, scenesOf, type Topic, toolsFor } from './scenes'

/** More than any scene needs, so an invocation that gets here is being kept from ending. */
export const MAX_TURNS = 30

/** What one scene left behind. */
export interface Take {
  readonly title: string
  readonly events: readonly AgentEvent[]
  readonly state: Readonly<Record<string, unknown>>
  /** The hook or tool that outlasted the timeout. */
  readonly hung: string | undefined
}

/** One conversation of a real agent that has the plugin, played scene by scene. */
export class Rehearsal {
  readonly scenes: readonly Scene[]
  readonly takes: Take[] = []
  agent: Agent

  readonly #subject: Subject
  readonly #topic: Topic
  #replies: ScriptedReply[] = []
  #controller = new AbortController()
  #hung: string | undefined
  #failed = false

  constructor(subject: Subject, plugin: Plugin, topic: Topic = 'apples') {
    this.#subject = subject
    this.#topic = topic
    this.scenes = scenesOf(subject, topic)
    this.agent = this.#agentWith(plugin)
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
    this.#controller = new AbortController()
    for (let input: InvokeInput | undefined = scene.input; input; ) {
      if (restoring && this.agent.messages.length > 0) {
        this.agent = this.#agentWith(await this.#subject.create(), this.agent.snapshot())
      }
      input = await this.#invoke(input, events)
    }
    this.takes.push({ title: scene.title, events, state: this.agent.appState.getAll(), hung: this.#hung })
  }

  /** Gives the decisions to go on with, if the invocation paused. */
  async #invoke(input: InvokeInput, events: AgentEvent[]): Promise<InvokeInput | undefined> {
    const options = { requestContext: this.#subject.requestContext, cancelSignal: this.#controller.signal }
    const result = await listening(this.agent.events, events, () => this.agent.invoke(input, options).catch(() => {}))
    this.#failed ||= !result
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
        events.on('tool:start', ({ toolName }) => {
          clearTimeout(timer)
          timer = setTimeout(giveUp, this.#subject.timeoutMs, `The tool ${toolName}`)
        })
      },
      onToolResult: () => clearTimeout(timer),
    }
  }

  #agentWith(plugin: Plugin, snapshot?: Snapshot): Agent {
    return new Agent({
      model: scriptedModel(() => this.#replies.shift() ?? { text: 'Done.', usage: {} }),
      tools: toolsFor(this.#subject, plugin, this.#topic, () => this.#controller.abort()),
      plugins: [this.#watchdog(), otherPlugin, plugin],
      sandbox: this.#subject.sandbox,
      hookTimeoutMs: this.#subject.timeoutMs,
      limits: { turns: MAX_TURNS },
      snapshot,
    })
  }
}

/** The whole conversation, on a new plugin object that serves no other agent. */
export async function playAlone(subject: Subject): Promise<readonly Take[]> {
  return new Rehearsal(subject, await subject.create()).playAll()
}
