import { AgentError, type AgentHandle, type AppState, type ToolStatus, type Usage } from '@org/agent-core'

/** How many turns or calls ended in each way, and how long they took. A count of 0 is left out. */
export interface Counts extends Partial<Record<ToolStatus, number>> {
  /** The summed and the longest duration, in microseconds. */
  totalUs?: number
  maxUs?: number
}

export interface ToolCounts extends Counts {
  /** Calls for which the tool did not run, so that they have no duration. */
  notRun?: number
  /** Further runs of the tool that a plugin made within a call. */
  retries?: number
}

/** The model calls that are no turn of this agent. */
export type OtherCall = 'failedAttempts' | 'pluginCalls' | 'subagentCalls'

/** The statuses and times are those of turns. Tokens and cost cover every model call. */
export interface ModelCounts extends Counts, Partial<Record<keyof Usage | OtherCall, number>> {
  retries?: number
  withoutUsage?: number
  /** The model calls that had a price, and what they cost. */
  priced?: number
  costUsd?: number
}

/** What `appState.get('metrics')` holds. `readMetrics` works out rates, means and cost from it. */
export interface Metrics {
  /** 2 once there is a count that version 1 has no field for: an `OtherCall`, or a tool's retry. */
  version: 1 | 2
  totalTurns: number
  totalToolCalls: number
  toolCallsByName: Record<string, number>
  /** Includes the cached tokens. */
  totalInputTokens: number
  totalOutputTokens: number
  totalCacheReadInputTokens: number
  totalCacheWriteInputTokens: number
  /** Turns whose tokens are unknown, and so are missing from the totals. */
  turnsWithoutUsage: number
  byModel: Record<string, ModelCounts>
  byTool: Record<string, ToolCounts>
}

/** What one model call used, as far as that is known. */
export interface Charge {
  readonly modelId: string
  readonly usage: Usage | undefined
  readonly costUsd: number | undefined
}

export interface CountedCall {
  readonly toolName: string
  readonly status: ToolStatus
  readonly durationMs: number
}

export const STATE_KEY = 'metrics'
/** The one name for every tool that the model invents. */
export const UNKNOWN_TOOL = '(unknown)'
/** The name for all that come after a table is full. */
const OTHER = '(other)'
const MAX_NAMES = 100

export function emptyMetrics(): Metrics {
  return {
    version: 1,
    totalTurns: 0,
    totalToolCalls: 0,
    toolCallsByName: {},
    totalInputTokens: 0,
    totalOutputTokens: 0,
    totalCacheReadInputTokens: 0,
    totalCacheWriteInputTokens: 0,
    turnsWithoutUsage: 0,
    byModel: {},
    byTool: {},
  }
}

/** The stored totals. An app may delete them to start again, or seed only some. */
export function loadMetrics(appState: AppState): Metrics {
  const stored = appState.get(STATE_KEY) ?? {}
  if (stored.version === 1 || stored.version === 2) return stored
  if (stored.version > 2) {
    const message = `appState "${STATE_KEY}" has format ${stored.version}, and this release reads 1 and 2. Upgrade @org/plugin-metrics.`
    throw new AgentError('FORMAT_TOO_NEW', message)
  }
  const empty = emptyMetrics()
  const fits = ([field, value]: [string, unknown]): boolean => typeof (stored[field] ?? value) === typeof value
  if (typeof stored !== 'object' || Array.isArray(stored) || !Object.entries(empty).every(fits)) {
    throw new AgentError('INVALID_STATE', `appState "${STATE_KEY}" holds something else. Keep that under another key.`)
  }
  return { ...empty, ...stored, version: 1 }
}

export function countTurn(
  metrics: Metrics,
  charge: Charge,
  status: 'ok' | 'error' | 'cancelled',
  durationMs: number,
): void {
  const row = addCharge(metrics, charge)
  metrics.totalTurns++
  if (!charge.usage) metrics.turnsWithoutUsage++
  add(row, status, 1)
  addDuration(row, durationMs)
}

export function countOtherCall(metrics: Metrics, charge: Charge, kind: OtherCall): void {
  metrics.version = 2
  add(addCharge(metrics, charge), kind, 1)
}

function addCharge(metrics: Metrics, { modelId, usage, costUsd }: Charge): ModelCounts {
  const row = modelRow(metrics, modelId)
  if (usage) {
    metrics.totalInputTokens += usage.inputTokens
    metrics.totalOutputTokens += usage.outputTokens
    metrics.totalCacheReadInputTokens += usage.cacheReadInputTokens
    metrics.totalCacheWriteInputTokens += usage.cacheWriteInputTokens
    add(row, 'inputTokens', usage.inputTokens)
    add(row, 'outputTokens', usage.outputTokens)
    add(row, 'cacheReadInputTokens', usage.cacheReadInputTokens)
    add(row, 'cacheWriteInputTokens', usage.cacheWriteInputTokens)
  } else {
    add(row, 'withoutUsage', 1)
  }
  if (costUsd !== undefined) {
    add(row, 'priced', 1)
    add(row, 'costUsd', costUsd)
  }
  return row
}

export function countRetry(metrics: Metrics, modelId: string): void {
  add(modelRow(metrics, modelId), 'retries', 1)
}

export function countCall(metrics: Metrics, { toolName, status, durationMs }: CountedCall): void {
  const name = nameIn(metrics.byTool, toolName)
  const row = entry(metrics.byTool, name, {})
  metrics.totalToolCalls++
  metrics.toolCallsByName[name] = entry(metrics.toolCallsByName, name, 0) + 1
  add(row, status, 1)
  if (durationMs > 0) addDuration(row, durationMs)
  else add(row, 'notRun', 1)
}

export function countToolRetry(metrics: Metrics, toolName: string): void {
  metrics.version = 2
  add(entry(metrics.byTool, nameIn(metrics.byTool, toolName), {}), 'retries', 1)
}

/** The name to count a call under: what the model wrote is unbounded, and the agent's own tools are not. */
export function countedName(agent: AgentHandle, toolName: string): string {
  return agent.tools.some(({ name }) => name === toolName) ? toolName : UNKNOWN_TOOL
}

function modelRow({ byModel }: Metrics, modelId: string): ModelCounts {
  return entry(byModel, nameIn(byModel, modelId), {})
}

function nameIn(table: object, name: string): string {
  return Object.hasOwn(table, name) || Object.keys(table).length < MAX_NAMES ? name : OTHER
}

/** Defined and not assigned, because a tool may be called `constructor` or `__proto__`. */
function entry<T>(table: Record<string, T>, name: string, initial: T): T {
  if (!Object.hasOwn(table, name)) {
    Object.defineProperty(table, name, { value: initial, enumerable: true, writable: true, configurable: true })
  }
  return table[name] as T
}

function add(row: ModelCounts & ToolCounts, field: keyof ModelCounts | keyof ToolCounts, amount: number): void {
  if (amount) row[field] = (row[field] ?? 0) + amount
}

/** Whole microseconds, because this state is written as JSON on every turn and call, and fractions are slow to write. */
function addDuration(row: Counts, durationMs: number): void {
  const microseconds = Math.round(durationMs * 1000)
  row.totalUs = (row.totalUs ?? 0) + microseconds
  row.maxUs = Math.max(row.maxUs ?? 0, microseconds)
}
