export { type SqlRuleOptions, sqlRule } from './sql-rule'
export type { SqlStatement } from './statements'
