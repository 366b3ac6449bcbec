import { quote } from '../argument-rule'
import { OPERATORS, READ_ONLY_FUNCTIONS, RESULT_FIELDS, ROW_FUNCTIONS } from './built-ins'
import { type Entry, type Node, namesIn } from './tree'

const ADVICE = 'Use built-in functions and operators that only read.'

/**
 * Finds a function that is neither a read-only built-in nor in `allowed`. Postgres has more ways to call one than
 * `f(x)`: an operator is a function, and `(x).f` means `f(x)` when `x` has no such field.
 */
export function problemWithFunctions(entries: readonly Entry[], allowed: ReadonlySet<string>): string | undefined {
  const isKnown = (name: readonly string[], builtIns: ReadonlySet<string>): boolean =>
    allowed.has(name.join('.').toLowerCase()) || builtIns.has(builtInName(name))
  const isSafeField = (field: string): boolean => RESULT_FIELDS.has(field) || isKnown([field], READ_ONLY_FUNCTIONS)
  const scalars = scalarAliases(entries)

  for (const { key, node } of entries) {
    const called = namesIn(node.funcname)
    if (called.length > 0 && !isKnown(called, READ_ONLY_FUNCTIONS)) {
      return `The function ${quote(called.join('.'))} is not known to be read-only. ${ADVICE}`
    }
    const operator = operatorOf(key, node)
    if (operator.length > 0 && !isKnown(operator, OPERATORS)) {
      return `The operator ${quote(operator.join('.'))} is not known to be read-only. ${ADVICE}`
    }
    if (key === 'RangeFunction' && !aliasOf(node))
      return 'An expression in FROM needs an alias, so that it can be checked.'

    const field = fieldsThatMayCall(key, node, scalars).find((name) => !isSafeField(name))
    if (field !== undefined) {
      const instead = "Name the columns in an alias, as in `AS t(a, b)`, or read a field with `to_jsonb(x) ->> 'a'`."
      return `${quote(`.${field}`)} may call a function of that name, which is not known to be read-only. ${instead}`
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

function fieldsThatMayCall(key: string, node: Node, scalars: ReadonlyMap<string, string>): string[] {
  if (key === 'A_Indirection') return namesIn(node.indirection)
  if (key !== 'ColumnRef') return []
  const [alias = '', field] = namesIn(node.fields)
  return field !== undefined && scalars.has(alias) && scalars.get(alias) !== field ? [field] : []
}

/**
 * The functions in FROM that may give a bare value, with their one column. For those, `alias.f` can call any function
 * of that value, such as `nextval`. Scopes are ignored, so an alias with two different columns has none.
 */
function scalarAliases(entries: readonly Entry[]): Map<string, string> {
  const scalars = new Map<string, string>()
  for (const { key, node } of entries) {
    if (key !== 'RangeFunction' || givesRows(node)) continue
    const alias = aliasOf(node) ?? ''
    const [column = alias] = namesIn(node.alias?.colnames)
    scalars.set(alias, scalars.has(alias) && scalars.get(alias) !== column ? '' : column)
  }
  return scalars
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
