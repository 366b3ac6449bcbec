import type { AgentHandle, ToolResultEvent } from '@org/agent-core'

/** The offloader declares this event, and a plugin imports no other plugin. */
interface OffloaderEvents {
  on(type: 'offload:stored', listener: (event: { readonly callId: string }) => void): unknown
}

/** Notices a result that the offloader stored before it was redacted. A plugin cannot see the order of the list. */
export class OffloadWatch {
  readonly #plugin: string
  /** For each agent, the unfinished calls whose results were stored. */
  readonly #stored = new WeakMap<AgentHandle, Set<string>>()

  constructor(plugin: string) {
    this.#plugin = plugin
  }

  watch(agent: AgentHandle): void {
    const stored = new Set<string>()
    this.#stored.set(agent, stored)
    const offloader = agent.events as unknown as OffloaderEvents
    offloader.on('offload:stored', ({ callId }) => stored.add(callId))
    agent.events.on('tool:end', ({ callId }) => stored.delete(callId))
  }

  warnIfStored({ agent, invocationId, turn, callId, toolName }: ToolResultEvent): void {
    if (!this.#stored.get(agent)?.has(callId)) return
    const message = `RedactionPlugin: the offloader stored a result of ${toolName} before it was redacted. List RedactionPlugin before ContextOffloaderPlugin, and remove what was stored with deleteResults.`
    agent.events.emit({ type: 'warning', invocationId, turn, plugin: this.#plugin, message })
  }
}
