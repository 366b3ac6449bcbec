export type { SqlStatement } from './dialect'
export { type SqlRuleOptions, sqlRule } from './sql-rule'
