import type { AgentHandle, BeforeTurnEvent, ToolCallEvent } from '@org/agent-core'
import { type SteeringRule, wrapRule } from './rule'

interface Guidance {
  readonly name: string
  readonly text: string
}

/** In `appState`, because an invocation can pause for approval and go on in another process. */
interface GuidanceState {
  readonly version: 1
  readonly invocationId: string
  /** The rules that this invocation has been shown, each with the turn in which it was. */
  readonly shown: readonly (readonly [rule: string, turn: number])[]
}

const STATE_KEY = 'steering'
const TRY_AGAIN = 'This call did not run, so that you could read the above first. Follow it, and call the tool again.'

/** The rules that have a `beforeTool`. */
export class ToolGuidance {
  readonly #byTool = new Map<string, Guidance[]>()
  readonly #checked = new WeakSet<AgentHandle>()
  readonly #plugin: string

  constructor(rules: readonly SteeringRule[], plugin: string) {
    for (const { name, content, beforeTool = [] } of rules) {
      for (const toolName of new Set([beforeTool].flat())) {
        this.#byTool.set(toolName, [...(this.#byTool.get(toolName) ?? []), { name, text: wrapRule(name, content) }])
      }
    }
    this.#plugin = plugin
  }

  /** Once for each agent. Not a refusal, because one set of rules may serve agents with different tools. */
  warnOfMissingTools({ agent, tools, invocationId, turn }: BeforeTurnEvent): void {
    if (this.#byTool.size === 0 || this.#checked.has(agent)) return
    this.#checked.add(agent)
    const names = tools.map(({ name }) => name)
    for (const [toolName, rules] of this.#byTool) {
      if (names.includes(toolName)) continue
      for (const { name } of rules) {
        const message = `The steering rule "${name}" waits for the tool "${toolName}", which this agent does not have. Its tools are: ${names.join(', ') || 'none'}.`
        agent.events.emit({ type: 'warning', invocationId, turn, plugin: this.#plugin, message })
      }
    }
  }

  /** Blocks a call that the model wrote before it could have read the tool's guidance. */
  gate(call: ToolCallEvent): void {
    const rules = this.#byTool.get(call.toolName)
    // The first block's message is the only one that the model sees, so ours would go unread.
    if (!rules || call.blocked) return

    const { agent, invocationId, turn, callId, toolName } = call
    const state = agent.appState.get<GuidanceState>(STATE_KEY)
    const shown = new Map(state?.invocationId === invocationId ? state.shown : [])
    const unread = rules.filter(({ name }) => (shown.get(name) ?? turn) === turn)
    if (unread.length === 0) return

    for (const { name } of unread) shown.set(name, turn)
    agent.appState.set(STATE_KEY, { version: 1, invocationId, shown: [...shown] } satisfies GuidanceState)
    call.block([...unread.map(({ text }) => text), TRY_AGAIN].join('\n\n'))
    const names = Object.freeze(unread.map(({ name }) => name))
    agent.events.emit({ type: 'steering:guided', invocationId, turn, callId, toolName, rules: names })
  }
}
