import type { AgentHandle, ToolStatus, Usage } from '@org/agent-core'
import { type Counts, loadMetrics, type ModelCounts, type ToolCounts } from './metrics'

interface Latency {
  readonly totalMs: number
  /** `undefined` until something has run. */
  readonly meanMs: number | undefined
  readonly maxMs: number | undefined
}

/** The count, statuses and latency are those of turns. Tokens and cost cover every model call that reported usage. */
export interface TurnStats extends Usage, Latency {
  readonly count: number
  readonly byStatus: Readonly<Record<'ok' | 'error' | 'cancelled', number>>
  readonly retries: number
  /** Attempts that reported usage, failed and were retried. */
  readonly failedAttempts: number
  /** Calls of `generate`, from a hook or a tool. */
  readonly pluginCalls: number
  /** The model calls of subagents. */
  readonly subagentCalls: number
  /** Turns and those three kinds together. */
  readonly modelCalls: number
  /** Model calls whose tokens are unknown. */
  readonly withoutUsage: number
  /** The share of input tokens that were read from the cache, from 0 to 1. `undefined` until some are known. */
  readonly cacheHitRate: number | undefined
  /** In US dollars. `undefined` if the cost of any model call is unknown. */
  readonly costUsd: number | undefined
  /** What the other model calls cost: a lower bound. */
  readonly knownCostUsd: number
  /** Model calls whose usage or price is unknown. */
  readonly withoutCost: number
}

/** Tool calls. The latency is that of the calls for which the tool ran. */
export interface CallStats extends Latency {
  readonly count: number
  readonly byStatus: Readonly<Record<ToolStatus, number>>
  /** Further runs of a tool that a plugin made within a call. */
  readonly retries: number
}

export interface MetricsReport {
  readonly turns: TurnStats
  readonly calls: CallStats
  /** By model id. */
  readonly byModel: Readonly<Record<string, TurnStats>>
  /** By tool name. Names that the model invented are together under `(unknown)`. A subagent's are `subagent/tool`. */
  readonly byTool: Readonly<Record<string, CallStats>>
}

/** What `MetricsPlugin` has counted in the agent's conversation so far. */
export function readMetrics(agent: Pick<AgentHandle, 'appState'>): MetricsReport {
  if (!agent?.appState) throw new TypeError('Metrics are read from an agent: pass the agent itself.')
  const { byModel, byTool } = loadMetrics(agent.appState)
  return {
    turns: turnStats(Object.values(byModel)),
    calls: callStats(Object.values(byTool)),
    byModel: Object.fromEntries(Object.entries(byModel).map(([name, row]) => [name, turnStats([row])])),
    byTool: Object.fromEntries(Object.entries(byTool).map(([name, row]) => [name, callStats([row])])),
  }
}

function turnStats(rows: readonly ModelCounts[]): TurnStats {
  const byStatus = { ok: sum(rows, 'ok'), error: sum(rows, 'error'), cancelled: sum(rows, 'cancelled') }
  const count = byStatus.ok + byStatus.error + byStatus.cancelled
  const inputTokens = sum(rows, 'inputTokens')
  const cacheReadInputTokens = sum(rows, 'cacheReadInputTokens')
  const knownCostUsd = sum(rows, 'costUsd')
  const failedAttempts = sum(rows, 'failedAttempts')
  const pluginCalls = sum(rows, 'pluginCalls')
  const subagentCalls = sum(rows, 'subagentCalls')
  const modelCalls = count + failedAttempts + pluginCalls + subagentCalls
  const withoutCost = modelCalls - sum(rows, 'priced')
  return {
    count,
    byStatus,
    retries: sum(rows, 'retries'),
    failedAttempts,
    pluginCalls,
    subagentCalls,
    modelCalls,
    inputTokens,
    outputTokens: sum(rows, 'outputTokens'),
    cacheReadInputTokens,
    cacheWriteInputTokens: sum(rows, 'cacheWriteInputTokens'),
    withoutUsage: sum(rows, 'withoutUsage'),
    cacheHitRate: inputTokens > 0 ? cacheReadInputTokens / inputTokens : undefined,
    costUsd: withoutCost === 0 ? knownCostUsd : undefined,
    knownCostUsd,
    withoutCost,
    ...latency(rows, count),
  }
}

function callStats(rows: readonly ToolCounts[]): CallStats {
  const byStatus = {
    ok: sum(rows, 'ok'),
    error: sum(rows, 'error'),
    blocked: sum(rows, 'blocked'),
    cancelled: sum(rows, 'cancelled'),
  }
  const count = byStatus.ok + byStatus.error + byStatus.blocked + byStatus.cancelled
  return { count, byStatus, retries: sum(rows, 'retries'), ...latency(rows, count - sum(rows, 'notRun')) }
}

function latency(rows: readonly Counts[], timed: number): Latency {
  const totalMs = sum(rows, 'totalUs') / 1000
  if (timed <= 0) return { totalMs, meanMs: undefined, maxMs: undefined }
  return { totalMs, meanMs: totalMs / timed, maxMs: Math.max(...rows.map(({ maxUs = 0 }) => maxUs)) / 1000 }
}

function sum<Field extends string>(rows: readonly Partial<Record<NoInfer<Field>, number>>[], field: Field): number {
  return rows.reduce((total, row) => total + (row[field] ?? 0), 0)
}
