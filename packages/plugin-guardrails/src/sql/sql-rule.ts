import { errorMessage, is, type OptionRule } from '@org/agent-core'
import { type ArgumentRuleOptions, argumentRule, checkRuleOptions } from '../argument-rule'
import { type GuardrailRule, texts } from '../options'
import { forbidden } from '../problem'
import { type Dialect, type SqlStatement, STATEMENTS } from './dialect'
import { postgres } from './postgres/dialect'
import { sqlite } from './sqlite/dialect'
import { problemWithTables, toTablePattern } from './tables'
import { type Entry, flatten, MAX_DEPTH, type Node } from './tree'

export interface SqlRuleOptions extends ArgumentRuleOptions {
  /** The database that runs the query. `'postgres'` by default. */
  readonly dialect?: 'postgres' | 'sqlite' | undefined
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

const DIALECTS = { postgres, sqlite }

/** Reads an argument with the database's own grammar, and matches unless all that it does is allowed. */
export function sqlRule(options: SqlRuleOptions): GuardrailRule {
  checkRuleOptions('sqlRule', options, {
    dialect: is.oneOf(...Object.keys(DIALECTS)),
    allow: kinds,
    allowFunctions: texts,
    denyTables: texts,
  })
  const dialect = DIALECTS[options.dialect ?? 'postgres']
  const allow: readonly SqlStatement[] = [...(options.allow ?? ['select'])]
  const functions = new Set(options.allowFunctions?.map((name) => name.toLowerCase()))
  const tables = (options.denyTables ?? []).map(toTablePattern)
  const allowed = `Allowed statements: ${allow.join(', ').toUpperCase()}.`

  return argumentRule('sqlRule', options, async (sql) => {
    const problem = dialect.problemBeforeParsing?.(sql)
    if (problem) return problem
    const parse = await dialect.loadParser()

    let stmts: readonly Node[]
    try {
      stmts = parse(sql)
    } catch (error) {
      const cause = errorMessage(error).slice(0, 200).toWellFormed()
      return { fact: `The query is not valid ${dialect.name}: ${cause}.`, advice: allowed }
    }
    if (stmts.length === 0) return { fact: 'The query holds no statement.', advice: allowed }
    const entries = flatten({ stmts })
    if (!entries) return { fact: `The query is nested more than ${MAX_DEPTH} levels deep.`, advice: 'Simplify it.' }

    for (const entry of entries) {
      const statement = forbiddenStatement(entry, allow, dialect)
      if (statement) return forbidden(statement, allowed)
    }
    return problemWithTables(entries, tables, dialect) ?? dialect.problemWithFunctions(entries, functions)
  })
}

/** Names what the entry does, if that is not allowed. */
function forbiddenStatement(entry: Entry, allow: readonly SqlStatement[], dialect: Dialect): string | undefined {
  const need = dialect.needOf(entry)
  if (!need) return undefined
  const [what, ...kinds] = need
  if (kinds.some((kind) => allow.includes(kind))) return undefined
  return kinds.length > 0 && allow.includes('explain') && dialect.isOnlyPlanned(entry) ? undefined : what
}
