import { errorMessage, is, type OptionRule } from '@org/agent-core'
import { type ArgumentRuleOptions, argumentRule, checkRuleOptions } from '../argument-rule'
import { type GuardrailRule, texts } from '../options'
import { forbidden } from '../problem'
import { problemWithFunctions } from './functions'
import { forbiddenStatement, type SqlStatement, STATEMENTS, withoutReadOnlyTransaction } from './statements'
import { problemWithTables, toTablePattern } from './tables'
import { flatten, MAX_DEPTH, type Node } from './tree'

export interface SqlRuleOptions extends ArgumentRuleOptions {
  /** The kinds of statement that may appear, at any depth. `['select']` by default. */
  readonly allow?: readonly SqlStatement[] | undefined
  /** Functions, procedures and operators to trust beside the read-only built-ins, as queries write them. */
  readonly allowFunctions?: readonly string[] | undefined
  /** Tables that no statement may name, such as `secrets`, `billing.cards` or `audit.*`. */
  readonly denyTables?: readonly string[] | undefined
}

const [oneOfKinds, isKind] = is.oneOf(...STATEMENTS)
const kinds: OptionRule = [
  `a non-empty array, each item ${oneOfKinds}`,
  (value) => Array.isArray(value) && value.length > 0 && value.every(isKind),
]

/** Postgres' scanner takes time that grows with the square of such a run's length. */
const OPERATOR_RUNS = /[-+*/<>=~!@#%^&|`?]+/g

// Importing the parser starts its WebAssembly, so that waits for the first query.
let parser: Promise<typeof import('libpg-query')> | undefined

/** Reads an argument with Postgres' own parser, and matches unless all that it does is allowed. */
export function sqlRule(options: SqlRuleOptions): GuardrailRule {
  checkRuleOptions('sqlRule', options, { allow: kinds, allowFunctions: texts, denyTables: texts })
  const allow: readonly SqlStatement[] = [...(options.allow ?? ['select'])]
  const functions = new Set(options.allowFunctions?.map((name) => name.toLowerCase()))
  const tables = (options.denyTables ?? []).map(toTablePattern)
  const allowed = `Allowed statements: ${allow.join(', ').toUpperCase()}.`

  return argumentRule('sqlRule', options, async (sql) => {
    if (sql.match(OPERATOR_RUNS)?.some(({ length }) => length > MAX_DEPTH)) {
      return { fact: `The query has more than ${MAX_DEPTH} operator characters in a row.`, advice: 'Simplify it.' }
    }
    parser ??= import('libpg-query')
    const { loadModule, parseSync } = await parser
    await loadModule()

    let tree: Node
    try {
      tree = parseSync(sql)
    } catch (error) {
      const cause = errorMessage(error).slice(0, 200).toWellFormed()
      return { fact: `The query is not valid PostgreSQL: ${cause}.`, advice: allowed }
    }
    if (!tree.stmts?.length) return { fact: 'The query holds no statement.', advice: allowed }
    const entries = flatten({ stmts: withoutReadOnlyTransaction(tree.stmts) })
    if (!entries) return { fact: `The query is nested more than ${MAX_DEPTH} levels deep.`, advice: 'Simplify it.' }

    for (const entry of entries) {
      const statement = forbiddenStatement(entry, allow)
      if (statement) return forbidden(statement, allowed)
    }
    return problemWithTables(entries, tables) ?? problemWithFunctions(entries, functions)
  })
}
