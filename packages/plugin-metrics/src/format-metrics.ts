import type { AgentHandle } from '@org/agent-core'
import { type CallStats, readMetrics, type TurnStats } from './report'

type Column<Stats> = readonly [heading: string, cell: (stats: Stats) => string]

const MODEL_COLUMNS: readonly Column<TurnStats>[] = [
  ['Turns', ({ count }) => whole(count)],
  ['Input', (stats) => tokens(stats, stats.inputTokens)],
  ['Output', (stats) => tokens(stats, stats.outputTokens)],
  ['Cached', ({ cacheHitRate }) => (cacheHitRate === undefined ? '-' : `${Math.floor(cacheHitRate * 100 + 1e-9)}%`)],
  ['Mean', ({ meanMs }) => duration(meanMs)],
  ['Max', ({ maxMs }) => duration(maxMs)],
  ['Cost', cost],
]

const TOOL_COLUMNS: readonly Column<CallStats>[] = [
  ['Calls', ({ count }) => whole(count)],
  ['OK', ({ byStatus }) => whole(byStatus.ok)],
  ['Error', ({ byStatus }) => whole(byStatus.error)],
  ['Blocked', ({ byStatus }) => whole(byStatus.blocked)],
  ['Cancelled', ({ byStatus }) => whole(byStatus.cancelled)],
  ['Mean', ({ meanMs }) => duration(meanMs)],
  ['Max', ({ maxMs }) => duration(maxMs)],
]

/** The agent's metrics as plain text for a terminal: a table of models, a table of tools, and what is not known. */
export function formatMetrics(agent: Pick<AgentHandle, 'appState'>): string {
  const { turns, calls, byModel, byTool } = readMetrics(agent)
  const parts = [
    table('Model', MODEL_COLUMNS, byModel, turns),
    table('Tool', TOOL_COLUMNS, byTool, calls),
    [...notesOn(turns), ...(calls.retries > 0 ? [`Tool retries: ${whole(calls.retries)}.`] : [])].join('\n'),
  ]
  return parts.filter(Boolean).join('\n\n') || 'No turns or tool calls yet.'
}

function table<Stats extends { readonly count: number }>(
  heading: string,
  columns: readonly Column<Stats>[],
  byName: Readonly<Record<string, Stats>>,
  total: Stats,
): string {
  const entries = Object.entries(byName).sort(([, a], [, b]) => b.count - a.count)
  if (entries.length === 0) return ''
  if (entries.length > 1) entries.push(['Total', total])

  const headings = [heading, ...columns.map(([title]) => title)]
  const rows = [headings, ...entries.map(([name, stats]) => [printable(name), ...columns.map(([, of]) => of(stats))])]
  const widths = headings.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)))
  const pad = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widths[0] ?? 0) : cell.padStart(widths[column] ?? 0)
  return rows.map((row) => row.map(pad).join('  ')).join('\n')
}

function notesOn(turns: TurnStats): string[] {
  const { count, byStatus, retries, withoutUsage, withoutCost, cacheReadInputTokens, cacheWriteInputTokens } = turns
  const { modelCalls, pluginCalls, subagentCalls, failedAttempts } = turns
  const noun = `${modelCalls > count ? 'model call' : 'turn'}${modelCalls === 1 ? '' : 's'}`
  const of = (some: number): string => `${whole(some)} of ${whole(modelCalls)} ${noun}`
  const notes = [
    cacheReadInputTokens + cacheWriteInputTokens > 0 &&
      `Input includes ${whole(cacheReadInputTokens)} tokens read from the cache and ${whole(cacheWriteInputTokens)} written to it.`,
    modelCalls > count &&
      `Tokens and cost include calls besides turns. Plugins: ${whole(pluginCalls)}. Subagents: ${whole(subagentCalls)}. Failed attempts: ${whole(failedAttempts)}.`,
    byStatus.error + byStatus.cancelled + retries > 0 &&
      `Turns failed: ${whole(byStatus.error)}. Cancelled: ${whole(byStatus.cancelled)}. Retries: ${whole(retries)}.`,
    withoutUsage > 0 && `No usage was reported for ${of(withoutUsage)}.`,
    withoutCost > withoutUsage && `No price is known for ${of(withoutCost - withoutUsage)}.`,
  ]
  return notes.filter((note) => note !== false)
}

function tokens({ modelCalls, withoutUsage }: TurnStats, known: number): string {
  return bound(whole(known), withoutUsage, modelCalls)
}

function cost({ modelCalls, withoutCost, knownCostUsd }: TurnStats): string {
  // A cost that is not zero must not read as zero.
  const digits = knownCostUsd >= 1 ? 2 : knownCostUsd >= 0.001 || knownCostUsd === 0 ? 4 : 7
  return bound(`$${knownCostUsd.toFixed(digits)}`, withoutCost, modelCalls)
}

/** A sum over `count` model calls, of which some are `missing` from it. */
function bound(sum: string, missing: number, count: number): string {
  if (count === 0) return '-'
  if (missing === 0) return sum
  return missing === count ? 'unknown' : `≥ ${sum}`
}

function duration(ms: number | undefined): string {
  if (ms === undefined) return '-'
  if (ms < 1) return '<1 ms'
  return ms < 999.5 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`
}

function whole(count: number): string {
  return count.toLocaleString('en-US')
}

/** A tool's name can come from another party's server, and must not be able to command the terminal. */
function printable(name: string): string {
  return name.replace(/[\p{Cc}\p{Cf}]/gu, '?')
}
