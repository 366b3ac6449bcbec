import { quote } from '../argument-rule'
import { forbidden, type Problem } from '../problem'
import { fits } from '../wildcard'
import type { Dialect } from './dialect'
import type { Entry } from './tree'

export interface TablePattern {
  readonly schema: string | undefined
  readonly table: string
}

export function toTablePattern(entry: string): TablePattern {
  const parts = entry.trim().toLowerCase().replaceAll('"', '').split('.')
  return { schema: parts.at(-2), table: parts.at(-1) ?? '' }
}

export function problemWithTables(
  entries: readonly Entry[],
  denied: readonly TablePattern[],
  dialect: Dialect,
): Problem | undefined {
  if (denied.length === 0) return undefined
  for (const name of entries.flatMap(dialect.tablesOf)) {
    const [table = '', schema] = name.map((part) => part.toLowerCase()).reverse()
    if (dialect.holdsCopies(table) || denied.some((pattern) => matches(pattern, schema, table, dialect))) {
      return forbidden(`The table ${quote(name.join('.'))}`, 'Use other tables.')
    }
  }
  return undefined
}

function matches(
  pattern: TablePattern,
  schema: string | undefined,
  table: string,
  { defaultSchema }: Dialect,
): boolean {
  if (!fits(pattern.table.split('*'), table)) return false
  if (pattern.schema === undefined) return true
  if (schema !== undefined) return fits(pattern.schema.split('*'), schema)
  // A bare name may be in any schema of the search path. For `audit.*` that would be every table there is.
  return (
    pattern.table !== '*' || pattern.schema === defaultSchema || (pattern.schema === 'pg_catalog' && /^pg_/.test(table))
  )
}
