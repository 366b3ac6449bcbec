import { type Entry, isFailure, type Part, type Recording } from '../recording'
import type { Pen } from './pen'

/** What the timeline can be narrowed to. */
export type Filter = 'failure' | 'warning' | 'miss' | 'action' | 'event'

/** An entry in its place on the page. */
export interface Row<Of extends Entry = Entry> {
  readonly entry: Of
  /** The row's address: its `scope`, and then the entry's id. */
  readonly id: string
  /** Empty for the agent's own entries. For a subagent's, the address of its call and a hyphen. */
  readonly scope: string
  readonly depth: number
  /** Where it happened, in words. */
  readonly place: string
  /** On the first turn of a recording, the request that its edits apply to. */
  readonly base?: readonly Part[] | undefined
  readonly pen: Pen
  /** The rows of the subagent that answered this call, nested ones included. */
  readonly children: readonly Row[]
}

/** One row for each of a recording's own entries, in the order in which they began. */
export function rowsOf(
  { entries, base }: Recording,
  pen: Pen,
  parent?: Omit<Row, 'children'> & { name: string },
): Row[] {
  const scope = parent ? `${parent.id}-` : ''
  const depth = parent ? parent.depth + 1 : 0
  const firstTurn = entries.find(({ type }) => type === 'turn')
  const turns = new Map<number, number>()
  return entries.map((entry) => {
    const invocation = entry.stretch.number
    if (entry.type === 'turn') turns.set(invocation, entry.number)
    const turn = turns.get(invocation)
    const ownPlace = turn ? `Turn ${turn}` : invocation > 0 ? `Invocation ${invocation}` : 'Set-up'
    const place = parent ? `${parent.place} › ${parent.name}` : ownPlace
    const row = { entry, id: scope + entry.id, scope, depth, place, pen, base: entry === firstTurn ? base : undefined }
    if (entry.type !== 'call' || !entry.subagent) return { ...row, children: [] }
    const { name, recording, isWithheld } = entry.subagent
    const children = rowsOf(recording, isWithheld ? pen.withoutContents() : pen, { ...row, name })
    return { ...row, children: withChildren(children) }
  })
}

export function withChildren(rows: readonly Row[]): Row[] {
  return rows.flatMap((row) => [row, ...row.children])
}

export function filtersOf(entry: Entry): Filter[] {
  const filters: Filter[] = isFailure(entry) ? ['failure'] : []
  if (entry.type !== 'turn' && entry.type !== 'call') return [entry.type === 'block' ? 'action' : entry.type]
  if (entry.actions.some(({ verb }) => verb === 'retried')) filters.push('warning')
  if (entry.type === 'turn' && entry.request.miss) filters.push('miss')
  // A call that paused and then resumed counts once, where it ended.
  const isRepeated = entry.type === 'call' && entry.resumedAs !== undefined
  if (!isRepeated && entry.actions.some(({ plugin }) => plugin !== undefined)) filters.push('action')
  return filters
}
