import type { AgentEvent, ToolArgs, ToolResult } from '@org/agent'
import type { Todo } from '@org/plugin-todos'
import Table from 'cli-table3'
import { printable } from './printable'
import type { Span } from './screen'

const ROWS_SHOWN = 5

// biome-ignore format: one line for each line of the frame
const NO_BORDERS = {
  'top-left': '', top: '', 'top-mid': '', 'top-right': '',
  left: '', middle: '  ', right: '',
  'left-mid': '', mid: '', 'mid-mid': '', 'right-mid': '',
  'bottom-left': '', bottom: '', 'bottom-mid': '', 'bottom-right': '',
}

export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString('en')} ${noun}${amount === 1 ? '' : 's'}`
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim()
}

export function textOf({ content }: ToolResult): string {
  return content.map((part) => (part.type === 'text' ? part.text : `(${part.mediaType})`)).join('\n')
}

/** Every argument in full. A lone string, such as a query, stands without its name. */
export function describeArgs(args: ToolArgs): string {
  const entries = Object.entries(args)
  const [[, first] = []] = entries
  if (entries.length === 1 && typeof first === 'string') return first
  return entries
    .map(([name, value]) => `${name}: ${typeof value === 'string' ? value : JSON.stringify(value)}`)
    .join(', ')
}

export function describeTodo({ status, content, activeForm }: Todo): Span {
  if (status === 'completed') return ['dim', `✔ ${oneLine(content)}`]
  return status === 'in_progress' ? ['bold', `▸ ${oneLine(activeForm)}`] : `○ ${oneLine(content)}`
}

/** Such as `71 values (email)`. */
export function describeHidden({ counts }: AgentEvent<'redaction:found'>): string {
  const total = Object.values(counts).reduce((sum, amount) => sum + amount, 0)
  return `${count(total, 'value')} (${Object.keys(counts).join(', ')})`
}

export function describeCompaction(event: AgentEvent<'compaction:applied'>): string {
  const { reason, masked, summarized, dropped, clipped, tokensBefore, tokensAfter } = event
  const edits = [
    masked && `masked ${count(masked, 'old result')}`,
    summarized && `summarised ${count(summarized, 'message')}`,
    dropped && `dropped ${count(dropped, 'message')}`,
    clipped && `clipped ${count(clipped, 'text')}`,
  ]
  const sizes = `about ${tokensBefore.toLocaleString('en')} → ${count(tokensAfter, 'token')}`
  return `${reason === 'overflow' ? 'the window was full: ' : ''}${edits.filter(Boolean).join(', ')} (${sizes})`
}

/** The start of a result: rows as a table, and anything else as it is. */
export function describeResult(text: string): string {
  const rows = rowsIn(text)
  if (rows?.length === 0) return 'No rows.'
  const items = rows ?? text.split('\n')
  const more =
    items.length > ROWS_SHOWN ? `\n… and ${count(items.length - ROWS_SHOWN, rows ? 'more row' : 'more line')}` : ''
  return (rows ? tableOf(rows.slice(0, ROWS_SHOWN)) : items.slice(0, ROWS_SHOWN).join('\n')) + more
}

function rowsIn(text: string): object[] | undefined {
  try {
    const value: unknown = JSON.parse(text)
    return Array.isArray(value) && value.every((row) => row?.constructor === Object) ? value : undefined
  } catch {
    return undefined
  }
}

function tableOf(rows: readonly object[]): string {
  const cell = (value: unknown): string => printable(oneLine(typeof value === 'string' ? value : JSON.stringify(value)))
  const table = new Table({
    head: Object.keys(rows[0] ?? {}).map(cell),
    chars: NO_BORDERS,
    style: { head: [], border: [], 'padding-left': 0, 'padding-right': 0 },
  })
  table.push(...rows.map((row) => Object.values(row).map(cell)))
  return table.toString().replace(/ +$/gm, '')
}
