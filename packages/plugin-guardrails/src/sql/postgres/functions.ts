import { quote } from '../../argument-rule'
import type { Problem } from '../../problem'
import { type Entry, type Node, namesIn } from '../tree'
import { OPERATORS, READ_ONLY_FUNCTIONS, RESULT_FIELDS, ROW_FUNCTIONS } from './built-ins'

/** For each alias, its one column in each statement that has it. */
type Scalars = ReadonlyMap<string, ReadonlyMap<Entry, string>>

const ADVICE = 'Use built-in functions and operators that only read.'

/**
 * Finds a function that is neither a read-only built-in nor in `allowed`. Postgres has more ways to call one than
 * `f(x)`: an operator is a function, and `(x).f` means `f(x)` when `x` has no such field.
 */
export function problemWithFunctions(entries: readonly Entry[], allowed: ReadonlySet<string>): Problem | undefined {
  const isKnown = (name: readonly string[], builtIns: ReadonlySet<string>): boolean =>
    allowed.has(name.join('.').toLowerCase()) || builtIns.has(builtInName(name))
  const isSafeField = (field: string): boolean => RESULT_FIELDS.has(field) || isKnown([field], READ_ONLY_FUNCTIONS)
  const scalars = scalarAliases(entries)

  for (const entry of entries) {
    const { key, node } = entry
    const called = namesIn(node.funcname)
    if (called.length > 0 && !isKnown(called, READ_ONLY_FUNCTIONS)) {
      return { fact: `The function ${quote(called.join('.'))} is not known to be read-only.`, advice: ADVICE }
    }
    const operator = operatorOf(key, node)
    if (operator.length > 0 && !isKnown(operator, OPERATORS)) {
      return { fact: `The operator ${quote(operator.join('.'))} is not known to be read-only.`, advice: ADVICE }
    }
    if (key === 'RangeFunction' && !aliasOf(node))
      return { fact: 'An expression in FROM cannot be checked without an alias.', advice: 'Give it one.' }

    const field = fieldsThatMayCall(entry, scalars).find((name) => !isSafeField(name))
    if (field !== undefined) {
      const advice = "Name the columns in an alias, as in `AS t(a, b)`, or read a field with `to_jsonb(x) ->> 'a'`."
      return {
        fact: `${quote(`.${field}`)} may call a function of that name, which is not known to be read-only.`,
        advice,
      }
    }
  }
  return undefined
}

/** The bare name of what may be a built-in, or `''` for something in another schema. */
function builtInName(name: readonly string[]): string {
  return name.length === 1 || name.at(-2) === 'pg_catalog' ? (name.at(-1) ?? '') : ''
}

function operatorOf(key: string, node: Node): string[] {
  if (key === 'A_Expr') return node.kind.includes('BETWEEN') ? [] : namesIn(node.name)
  return namesIn(node.operName ?? node.useOp)
}

function fieldsThatMayCall(entry: Entry, scalars: Scalars): string[] {
  if (entry.key === 'A_Indirection') return namesIn(entry.node.indirection)
  if (entry.key !== 'ColumnRef') return []
  const [alias = '', field] = namesIn(entry.node.fields)
  const columns = scalars.get(alias)
  if (field === undefined || !columns) return []
  for (let at = entry; at.parent; at = at.parent) {
    // A statement's FROM is seen from all that is inside it, except its own WITH.
    if (at.key !== 'withClause' && (columns.get(at.parent) ?? field) !== field) return [field]
  }
  return []
}

/**
 * The functions in FROM that may give a bare value. For those, `alias.f` can call any function of that value, such as
 * `nextval`. An alias that one statement gives two different columns has none.
 */
function scalarAliases(entries: readonly Entry[]): Scalars {
  const scalars = new Map<string, Map<Entry, string>>()
  for (const entry of entries) {
    if (entry.key !== 'RangeFunction' || givesRows(entry.node)) continue
    const alias = aliasOf(entry.node) ?? ''
    const [column = alias] = namesIn(entry.node.alias?.colnames)
    const statement = statementOf(entry)
    const columns = scalars.get(alias) ?? new Map<Entry, string>()
    scalars.set(alias, columns.set(statement, (columns.get(statement) ?? column) === column ? column : ''))
  }
  return scalars
}

function statementOf(range: Entry): Entry {
  let at = range
  while (at.parent && !/^(fromClause|usingClause|sourceRelation)$/.test(at.key)) at = at.parent
  return at.parent ?? at
}

function givesRows(range: Node): boolean {
  if (range.coldeflist || range.ordinality || range.functions.length > 1 || range.alias?.colnames?.length > 1)
    return true
  const name = functionOf(range)
  if (name.length === 0) return false
  // Any other function than a built-in is one that the user has allowed, and whose columns we cannot know.
  return ROW_FUNCTIONS.has(builtInName(name)) || !READ_ONLY_FUNCTIONS.has(builtInName(name))
}

function aliasOf(range: Node): string | undefined {
  return range.alias?.aliasname ?? functionOf(range).at(-1)
}

function functionOf(range: Node): string[] {
  return namesIn(range.functions[0].List.items[0].FuncCall?.funcname)
}
