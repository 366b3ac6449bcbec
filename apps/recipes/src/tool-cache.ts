import { checkOptions, is, type Plugin, type ToolArgs, type ToolResult, toolResult } from '@org/agent-core'

export interface ToolCacheOptions {
  /** Tools that only read, and whose arguments are plain JSON. */
  readonly tools: readonly string[]
  /** Five minutes by default. */
  readonly ttlMs?: number
  /** Beyond this, the oldest result is forgotten. 100 by default. */
  readonly maxEntries?: number
  readonly now?: () => number
}

interface Entry {
  readonly storedAt: number
  readonly result: ToolResult
}

const name = 'tool-cache'

/** Answers a repeated call with its earlier result. Each result has its own key in `appState`, so a hit copies only one. */
export function toolCache(options: ToolCacheOptions): Plugin {
  const rules = { tools: is.array, ttlMs: is.limit, maxEntries: is.count, now: is.function }
  checkOptions('toolCache', options, rules, ['tools'])
  const { tools, ttlMs = 300_000, maxEntries = 100, now = Date.now } = options

  return {
    name,
    onToolCall({ agent, toolName, args, respond }): void {
      if (!tools.includes(toolName)) return
      const key = keyOf(toolName, args)
      const entry = agent.appState.get<Entry>(key)
      if (entry && now() - entry.storedAt < ttlMs) respond(toolResult(entry.result))
      else agent.appState.delete(key)
    },
    onToolResult({ agent: { appState }, toolName, args, status, result, respondedBy }): void {
      // A hit comes through here too, and must not renew its own entry.
      if (!tools.includes(toolName) || respondedBy || status !== 'ok' || result.isError) return
      appState.set(keyOf(toolName, args), { storedAt: now(), result } satisfies Entry)
      const keys = appState.keys().filter((other) => other.startsWith(`${name}:`))
      for (const oldest of keys.slice(0, -maxEntries)) appState.delete(oldest)
    },
  }
}

/** The same for the same arguments, in whatever order the model wrote them. */
function keyOf(toolName: string, args: ToolArgs): string {
  const sorted = (_: string, value: object): unknown =>
    is.object[1](value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value
  return `${name}:${JSON.stringify([toolName, args], sorted)}`
}
