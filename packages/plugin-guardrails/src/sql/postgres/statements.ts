import { type Need, type SqlStatement, wordsOf } from '../dialect'
import type { Entry, Node } from '../tree'

const KINDS: Readonly<Record<string, SqlStatement>> = {
  InsertStmt: 'insert',
  UpdateStmt: 'update',
  DeleteStmt: 'delete',
  MergeStmt: 'merge',
  TruncateStmt: 'truncate',
  CreateStmt: 'create',
  CreateTableAsStmt: 'create',
  CreateSchemaStmt: 'create',
  CreateSeqStmt: 'create',
  CreateEnumStmt: 'create',
  CompositeTypeStmt: 'create',
  IndexStmt: 'create',
  ViewStmt: 'create',
  AlterTableStmt: 'alter',
  AlterSeqStmt: 'alter',
  AlterEnumStmt: 'alter',
  RenameStmt: 'alter',
  DropStmt: 'drop',
  LockStmt: 'lock',
  CallStmt: 'call',
}

/** After one of these the server would split later queries into strings and code differently than we do. */
const LEXER_SETTINGS = /^(standard_conforming_strings|backslash_quote|client_encoding)$/i

/**
 * The statements between a first `BEGIN READ ONLY` and a last `COMMIT` or `ROLLBACK`, or else all of them. Nothing may
 * follow the end, since it would run outside a transaction that the tool itself had opened.
 */
export function withoutReadOnlyTransaction(statements: readonly Node[]): readonly Node[] {
  const [begin, end] = [statements[0], statements.at(-1)].map((each) => each?.stmt.TransactionStmt)
  const modes: Node[] = begin?.options?.filter(({ DefElem }: Node) => DefElem.defname === 'transaction_read_only') ?? []
  const isReadOnly = modes.length > 0 && modes.every(({ DefElem }) => DefElem.arg.A_Const.ival.ival === 1)
  const ends = /^TRANS_STMT_(COMMIT|ROLLBACK)$/.test(end?.kind ?? '') && !end.chain
  return isReadOnly && ends && statements.length > 2 ? statements.slice(1, -1) : statements
}

export function needOf({ key, node, parent }: Entry): Need | undefined {
  switch (key) {
    case 'SelectStmt':
      // The parser wraps the rows of INSERT … VALUES in a select.
      return node.valuesLists && parent?.key === 'selectStmt' ? undefined : ['SELECT', 'select']
    case 'intoClause':
      return ['SELECT INTO, which creates a table,', 'create']
    case 'LockingClause':
      return ['SELECT FOR UPDATE or FOR SHARE, which locks rows,', 'lock', 'update']
    case 'onConflictClause':
      return node.action === 'ONCONFLICT_UPDATE' ? ['ON CONFLICT DO UPDATE', 'update'] : undefined
    case 'ExplainStmt':
      return undefined
    case 'TransactionStmt':
      return [node.kind.replace('TRANS_STMT_', '').replaceAll('_', ' '), 'transaction']
    case 'VariableShowStmt':
      return ['SHOW', 'show', 'select']
    case 'VariableSetStmt':
      return LEXER_SETTINGS.test(node.name ?? '') ? [`SET ${node.name}`] : ['SET', 'set']
    default: {
      if (!/^[A-Z]\w*Stmt$/.test(key)) return undefined
      const kind = KINDS[key]
      return kind ? [kind.toUpperCase(), kind] : [wordsOf(key)]
    }
  }
}

export function isOnlyPlanned(entry: Entry): boolean {
  let at: Entry | undefined = entry
  while (at && at.key !== 'ExplainStmt') at = at.parent
  return at !== undefined && !at.node.options?.some((option: Node) => option.DefElem?.defname === 'analyze')
}
