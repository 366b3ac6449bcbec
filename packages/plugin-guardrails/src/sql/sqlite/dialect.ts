import { quote } from '../../argument-rule'
import type { Problem } from '../../problem'
import type { Dialect } from '../dialect'
import type { Entry, Node } from '../tree'
import {
  FILE_TABLES,
  READ_ONLY_FUNCTIONS,
  READ_ONLY_TABLE_FUNCTIONS,
  READABLE_PRAGMAS,
  REPORTING_PRAGMAS,
} from './built-ins'
import { isOnlyPlanned, needOf } from './statements'

/** A full-text or R*Tree table keeps its values in ordinary tables, named after it with these endings. */
const SHADOW_TABLE = /_(content|data|idx|segdir|segments|node)$/

export const sqlite: Dialect = {
  name: 'SQLite',
  defaultSchema: 'main',
  async loadParser() {
    const { parse } = await import('sqlite3-parser')
    return (sql) => {
      const result = parse(sql)
      if (result.status === 'ok') return result.root.cmds
      throw new Error(result.errors[0]?.message)
    }
  },
  needOf,
  isOnlyPlanned,
  tablesOf(entry) {
    const name = tableOf(entry)
    if (!name) return []
    const owner = name.with(-1, (name.at(-1) as string).replace(SHADOW_TABLE, ''))
    return [name, owner]
  },
  holdsCopies: (table) => /^sqlite_(stat[234]|db(page|data))$/.test(table),
  problemWithFunctions,
}

/** The table, view or table function that the entry names, in lower case. */
function tableOf({ key, node, parent }: Entry): string[] | undefined {
  const holder = parent?.node.type
  if (holder === 'CommonTableExpr') return undefined
  if (node.type === 'PragmaStmt' && node.body) {
    const { value } = node.body
    return [String(value.name?.text ?? value.name ?? value.value).toLowerCase()]
  }
  const namesTable =
    key === 'tblName' ||
    key === 'viewName' ||
    (key === 'rhs' && holder === 'InTableExpr') ||
    (key === 'name' && holder === 'RenameToAlterTableBody')
  if (!namesTable) return undefined
  const parts: Node[] = node.type === 'Name' ? [node] : [node.dbName, node.objName].filter(Boolean)
  return parts.map(({ text }) => text.toLowerCase())
}

function problemWithFunctions(entries: readonly Entry[], allowed: ReadonlySet<string>): Problem | undefined {
  for (const entry of entries) {
    const { type, name } = entry.node
    // Builds differ on where a parameter such as `$a(b)` ends, so they would read the rest of the query differently.
    if (type === 'VariableExpr' && name.includes('(')) {
      return { fact: `The parameter ${quote(name)} cannot be checked.`, advice: 'Use `?` or `:name`.' }
    }
    const unknown = unknownFunction(entry)
    if (unknown !== undefined && !allowed.has(unknown)) {
      const advice = 'Use built-in functions that only read.'
      return { fact: `The function ${quote(unknown)} is not known to be read-only.`, advice }
    }
  }
  return undefined
}

/** The name of the function that the entry calls, unless that is a read-only built-in. */
function unknownFunction(entry: Entry): string | undefined {
  const { node, parent } = entry
  if (node.type === 'FunctionCallExpr' || node.type === 'FunctionCallStarExpr') {
    const name = node.name.name.toLowerCase()
    return READ_ONLY_FUNCTIONS.has(name) ? undefined : name
  }
  const table = tableOf(entry)?.at(-1)
  if (table === undefined || READ_ONLY_TABLE_FUNCTIONS.has(table)) return undefined
  // Reading `pragma_optimize` runs that pragma. Such a table cannot pass a new value to a setting.
  const pragma = /^pragma_(.*)/s.exec(table)?.[1]
  if (pragma !== undefined) return REPORTING_PRAGMAS.has(pragma) || READABLE_PRAGMAS.has(pragma) ? undefined : table
  const { type, args } = parent?.node ?? {}
  const isCalled = type === 'TableCallSelectTable' || (type === 'InTableExpr' && args !== undefined)
  return isCalled || FILE_TABLES.has(table) ? table : undefined
}
