import { type Need, wordsOf } from '../dialect'
import type { Entry, Node } from '../tree'
import { READABLE_PRAGMAS, REPORTING_PRAGMAS, SETTABLE_PRAGMAS } from './built-ins'

const NEEDS: Readonly<Record<string, Need>> = {
  SelectStmt: ['SELECT', 'select'],
  SelectFrom: ['SELECT', 'select'],
  InTableExpr: ['SELECT', 'select'],
  InsertStmt: ['INSERT', 'insert'],
  UpdateStmt: ['UPDATE', 'update'],
  SetUpsertDo: ['ON CONFLICT DO UPDATE', 'update'],
  DeleteStmt: ['DELETE', 'delete'],
  CreateTableStmt: ['CREATE', 'create'],
  CreateIndexStmt: ['CREATE', 'create'],
  CreateViewStmt: ['CREATE', 'create'],
  AlterTableStmt: ['ALTER', 'alter'],
  DropTableStmt: ['DROP', 'drop'],
  DropIndexStmt: ['DROP', 'drop'],
  DropViewStmt: ['DROP', 'drop'],
  DropTriggerStmt: ['DROP', 'drop'],
  BeginStmt: ['BEGIN', 'transaction'],
  CommitStmt: ['COMMIT', 'transaction'],
  RollbackStmt: ['ROLLBACK', 'transaction'],
  SavepointStmt: ['SAVEPOINT', 'transaction'],
  ReleaseStmt: ['RELEASE', 'transaction'],
}

export function needOf({ key, node, parent }: Entry): Need | undefined {
  // An entry has one need, so the second need of such a statement goes with its table's name.
  if (key === 'tblName' && parent?.node.orConflict === 'Replace') return ['REPLACE, which deletes rows,', 'delete']
  const { type = '' } = node
  if (type === 'PragmaStmt') return needOfPragma(node)
  if (type === 'ExplainStmt') return undefined
  return NEEDS[type] ?? (type.endsWith('Stmt') ? [wordsOf(type)] : undefined)
}

function needOfPragma({ name: { objName }, body }: Node): Need {
  const name = objName.text.toLowerCase()
  const what = `PRAGMA ${name.slice(0, 40).toWellFormed()}`
  if (REPORTING_PRAGMAS.has(name) || (!body && READABLE_PRAGMAS.has(name))) return [what, 'show', 'select']
  if (!body) return [what]
  return SETTABLE_PRAGMAS.has(name) ? [`Setting ${what}`, 'set'] : [`Setting ${what}`]
}

/** SQLite carries out many pragmas while it prepares them, so `EXPLAIN` does not hold one back. */
export function isOnlyPlanned(entry: Entry): boolean {
  let at: Entry | undefined = entry
  while (at && at.node.type !== 'ExplainStmt') at = at.parent
  return at !== undefined && entry.node.type !== 'PragmaStmt'
}
