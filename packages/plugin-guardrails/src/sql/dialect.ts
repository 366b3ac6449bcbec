import type { Problem } from '../problem'
import type { Entry, Node } from './tree'

export const STATEMENTS = [
  'select',
  'insert',
  'update',
  'delete',
  'merge',
  'truncate',
  'create',
  'alter',
  'drop',
  'lock',
  'call',
  'transaction',
  'set',
  'show',
  'explain',
] as const

/** A kind of statement that can be allowed. Others, such as `DO`, `COPY`, `GRANT` and `CREATE FUNCTION`, never are. */
export type SqlStatement = (typeof STATEMENTS)[number]

/** Something that a query does, in the words of SQL, and the kinds of which one must be allowed for it. */
export type Need = readonly [what: string, ...kinds: SqlStatement[]]

/** What `sqlRule` needs to know of one database. Every entry is an object of that database's own syntax tree. */
export interface Dialect {
  /** As messages spell it. */
  readonly name: string
  /** The schema of a table whose name has none. */
  readonly defaultSchema: string
  /** Finds text that must not reach the parser. */
  problemBeforeParsing?(sql: string): Problem | undefined
  /** Loads the parser, which returns the statements to check, or throws a syntax error. */
  loadParser(): Promise<(sql: string) => readonly Node[]>
  needOf(entry: Entry): Need | undefined
  /** True inside an `EXPLAIN` that does not run its statement. */
  isOnlyPlanned(entry: Entry): boolean
  /** The tables that the entry names, each as `[table]` or `[schema, table]`. */
  tablesOf(entry: Entry): string[][]
  /** True for a table that holds samples or pieces of other tables' values. */
  holdsCopies(table: string): boolean
  problemWithFunctions(entries: readonly Entry[], allowed: ReadonlySet<string>): Problem | undefined
}

export function setOf(names: string): ReadonlySet<string> {
  return new Set(names.trim().split(/\s+/))
}

/** `CREATE TRIGGER` for `CreateTriggerStmt`. */
export function wordsOf(nodeType: string): string {
  return nodeType
    .slice(0, -'Stmt'.length)
    .replace(/\B[A-Z]/g, ' $&')
    .toUpperCase()
}
