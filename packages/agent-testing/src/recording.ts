import type { AgentEvent, EventBus, ToolArgs, ToolStatus } from '@org/agent'

/** What the plugins put before the model for one model call. */
export interface RecordedTurn {
  readonly instructions: readonly string[]
  /** The context that is new in this turn. */
  readonly context: readonly string[]
}

export interface RecordedCall {
  readonly toolName: string
  /** After rewriting and validation. */
  readonly args: ToolArgs
  readonly status: ToolStatus
  /** False if the call was blocked, invalid or answered by a plugin. */
  readonly ran: boolean
  /** The text of the result that the model got. */
  readonly text: string
}

export function turnsOf(events: readonly AgentEvent[]): RecordedTurn[] {
  return events
    .filter((event) => event.type === 'turn:start')
    .map(({ instructions, context }) => ({
      instructions: instructions.map(({ text }) => text),
      context: context.map(({ text }) => text),
    }))
}

export function callsOf(events: readonly AgentEvent[]): RecordedCall[] {
  const started = new Set(events.filter((event) => event.type === 'tool:start').map(({ callId }) => callId))
  return events
    .filter((event) => event.type === 'tool:end')
    .map(({ callId, toolName, args, status, result }) => ({
      toolName,
      args,
      status,
      ran: started.has(callId),
      text: result.content.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n'),
    }))
}

/** Collects an agent's events while `work` runs, and keeps its warnings off the console. */
export async function listening<T>(bus: EventBus, events: AgentEvent[], work: () => Promise<T>): Promise<T> {
  const subscriptions = [
    bus.on('*', (event) => events.push(event)),
    bus.on('warning', () => {}),
    bus.on('plugin:error', () => {}),
  ]
  try {
    return await work()
  } finally {
    for (const unsubscribe of subscriptions) unsubscribe()
  }
}
