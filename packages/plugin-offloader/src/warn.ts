import type { HookEvent } from '@org/agent-core'

export const PLUGIN_NAME = 'context-offloader'

type Place = Pick<HookEvent, 'agent' | 'invocationId' | 'turn'>

/** `problem` finishes the sentence "The offloader …". */
export function warn({ agent, invocationId, turn }: Place, problem: string, error?: unknown): void {
  const message = `The offloader ${problem}`
  agent.events.emit({ type: 'warning', invocationId, turn, plugin: PLUGIN_NAME, message, error })
}
