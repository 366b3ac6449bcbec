import type { Dialect } from '../dialect'
import { type Entry, MAX_DEPTH, type Node, namesIn } from '../tree'
import { problemWithFunctions } from './functions'
import { isOnlyPlanned, needOf, withoutReadOnlyTransaction } from './statements'

/** Postgres' scanner takes time that grows with the square of such a run's length. */
const OPERATOR_RUNS = /[-+*/<>=~!@#%^&|`?]+/g

// Importing the parser starts its WebAssembly, so that waits for the first query.
let parser: Promise<typeof import('libpg-query')> | undefined

export const postgres: Dialect = {
  name: 'PostgreSQL',
  defaultSchema: 'public',
  problemBeforeParsing(sql) {
    if (!sql.match(OPERATOR_RUNS)?.some(({ length }) => length > MAX_DEPTH)) return undefined
    return { fact: `The query has more than ${MAX_DEPTH} operator characters in a row.`, advice: 'Simplify it.' }
  },
  async loadParser() {
    parser ??= import('libpg-query')
    const { loadModule, parseSync } = await parser
    await loadModule()
    return (sql) => withoutReadOnlyTransaction((parseSync(sql) as Node).stmts ?? [])
  },
  needOf,
  isOnlyPlanned,
  tablesOf,
  holdsCopies: (table) => /^(pg_stats|pg_statistic|pg_toast)(_|$)/.test(table),
  problemWithFunctions,
}

function tablesOf({ key, node }: Entry): string[][] {
  if (node.relname) return [node.schemaname ? [node.schemaname, node.relname] : [node.relname]]
  if (key !== 'objects') return []
  // DROP names what it drops in a plain list, and a schema in a plain string.
  return node.String ? [[node.String.sval, '*']] : [namesIn(node.List?.items)]
}
