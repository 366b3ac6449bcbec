import { quote } from '../argument-rule'
import { forbidden, type Problem } from '../problem'
import { fits } from '../wildcard'
import { type Entry, namesIn } from './tree'

export interface TablePattern {
  readonly schema: string | undefined
  readonly table: string
}

/** These hold samples or pieces of other tables' values. */
const COPIES_OF_DATA = /^(pg_stats|pg_statistic|pg_toast)(_|$)/

export function toTablePattern(entry: string): TablePattern {
  const parts = entry.trim().toLowerCase().replaceAll('"', '').split('.')
  return { schema: parts.at(-2), table: parts.at(-1) ?? '' }
}

export function problemWithTables(entries: readonly Entry[], denied: readonly TablePattern[]): Problem | undefined {
  if (denied.length === 0) return undefined
  for (const name of entries.flatMap(tablesOf)) {
    const [table = '', schema] = name.map((part) => part.toLowerCase()).reverse()
    if (COPIES_OF_DATA.test(table) || denied.some((pattern) => matches(pattern, schema, table))) {
      return forbidden(`The table ${quote(name.join('.'))}`, 'Use other tables.')
    }
  }
  return undefined
}

function tablesOf({ key, node }: Entry): string[][] {
  if (node.relname) return [node.schemaname ? [node.schemaname, node.relname] : [node.relname]]
  if (key !== 'objects') return []
  // DROP names what it drops in a plain list, and a schema in a plain string.
  return node.String ? [[node.String.sval, '*']] : [namesIn(node.List?.items)]
}

function matches(pattern: TablePattern, schema: string | undefined, table: string): boolean {
  if (!fits(pattern.table.split('*'), table)) return false
  if (pattern.schema === undefined) return true
  if (schema !== undefined) return fits(pattern.schema.split('*'), schema)
  // A bare name may be in any schema of the search path. For `audit.*` that would be every table there is.
  return pattern.table !== '*' || pattern.schema === 'public' || (pattern.schema === 'pg_catalog' && /^pg_/.test(table))
}
