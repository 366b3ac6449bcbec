import { AgentError, type AppState, type ToolCallEvent } from '@org/agent-core'
import type { Rule } from './rule'

const VERSION = 1

interface Stored {
  readonly version: number
  readonly invocationId: string
  /** The ids of the calls that count towards each limit, by rule and tool. */
  readonly counted: Record<string, string[]>
  /** The rule that asked, by the id of the call that waits. */
  readonly asked: Record<string, string>
}

/** What must outlast a pause: one invocation's counts and open asks, kept in `appState` under the plugin's name. */
export class Ledger {
  readonly #key: string

  constructor(key: string) {
    this.#key = key
  }

  /** How many other calls count towards the rule's limit. A resumed call does not stand in its own way. */
  used(call: ToolCallEvent, rule: Rule): number {
    const ids = this.#current(call).counted[limitOf(call, rule)] ?? []
    return ids.length - Number(ids.includes(call.callId))
  }

  count(call: ToolCallEvent, rule: Rule): void {
    const stored = this.#current(call)
    const limit = limitOf(call, rule)
    stored.counted[limit] = [...new Set(stored.counted[limit]).add(call.callId)]
    call.agent.appState.set(this.#key, stored)
  }

  uncount(appState: AppState, callId: string): void {
    const stored = this.#read(appState)
    if (!stored) return
    for (const [limit, ids] of Object.entries(stored.counted)) stored.counted[limit] = ids.filter((id) => id !== callId)
    appState.set(this.#key, stored)
  }

  openAsk(call: ToolCallEvent, ruleName: string): void {
    const stored = this.#current(call)
    stored.asked[call.callId] = ruleName
    call.agent.appState.set(this.#key, stored)
  }

  /** Gives the name of the rule that asked, if one did. */
  closeAsk(appState: AppState, callId: string): string | undefined {
    const stored = this.#read(appState)
    if (!stored) return undefined
    const { [callId]: ruleName, ...asked } = stored.asked
    appState.set(this.#key, { ...stored, asked })
    return ruleName
  }

  #current({ agent, invocationId }: ToolCallEvent): Stored {
    const stored = this.#read(agent.appState)
    return stored?.invocationId === invocationId ? stored : { version: VERSION, invocationId, counted: {}, asked: {} }
  }

  #read(appState: AppState): Stored | undefined {
    const stored = appState.get<Stored | null>(this.#key)
    if (stored === undefined || stored?.version === VERSION) return stored
    const [code, cause] =
      Number(stored?.version) > VERSION
        ? ['FORMAT_TOO_NEW', 'was written by a newer release. Upgrade @org/plugin-guardrails']
        : ['INVALID_STATE', 'holds something else. Use another key for it, or give the plugin another name']
    throw new AgentError(code, `appState "${this.#key}" ${cause}.`)
  }
}

function limitOf({ toolName }: ToolCallEvent, { index }: Rule): string {
  return `${index}:${toolName}`
}
