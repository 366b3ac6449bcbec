import type { Work } from '../pace'
import { MAX_MARGIN_LINES, marginNote } from './margins'
import { type Table, uniqueNames } from './table'

const BAR = /(?<!\\)[|│┃]/
const RULE = /^[\s|:+=\u2500-\u257f-]+$/
const ROW_COUNT = /^\(?\d+ rows?(?:\)| in set.*)$/
const BATCH_ROWS = 2000

/** Reads a table that was drawn for people, as Markdown, psql, MySQL and SQLite do. Throws if one cannot be read. */
export function* readDrawnTable(text: string): Work<Table | undefined> {
  const head = text.split('\n', MAX_MARGIN_LINES * 2)
  const at = head.findIndex((line, index) => BAR.test(line) && !isRule(line) && isRule(head[index + 1] ?? ''))
  if (at < 0) return undefined
  const hasBorder = /^\s*[|│┃]/.test(head[at] ?? '') && /[|│┃]$/.test(head[at]?.trimEnd() ?? '')
  const cellsOf = (line: string): string[] => {
    const inner = hasBorder ? line.trim().replace(/^[|│┃]|(?<!\\)[|│┃]$/g, '') : line
    return inner.split(BAR).map((cell) => cell.replaceAll('\\|', '|'))
  }
  const columns = uniqueNames(cellsOf(head[at] ?? ''))
  const isPsql = !hasBorder && head[at + 1]?.includes('+')

  const rows: string[] = []
  const around = head.slice(0, at).filter((line) => line.trim() && !isRule(line))
  let hasEnded = false
  for (const [line] of text.slice(head.slice(0, at + 2).join('\n').length + 1).matchAll(/.*\n?/g)) {
    if (!BAR.test(line)) {
      hasEnded ||= !isRule(line)
      if (line.trim() && !isRule(line) && !ROW_COUNT.test(line.trim())) around.push(line)
    } else if (hasEnded && (isRule(line) || around.length > 0)) {
      throw new SyntaxError('it has several tables, or text between the rows of one')
    } else if (isPsql && /\+(?:\||$)/.test(line.trimEnd()) && (/\+\|/.test(line) || / \+$/.test(line.trimEnd()))) {
      throw new SyntaxError(`row ${rows.length + 1} has a cell of several lines. Ask psql for --csv`)
    } else if (!isRule(line)) rows.push(line)
    if (around.length > MAX_MARGIN_LINES) throw new SyntaxError('its table is only a part of a longer text')
    yield
  }

  function* batches(): Generator<string[][]> {
    for (let start = 0; start < rows.length; start += BATCH_ROWS)
      yield rows.slice(start, start + BATCH_ROWS).map(cellsOf)
  }
  return { label: 'Table', delimiter: '|', columns, rowCount: rows.length, notes: marginNote(around), batches }
}

/** A row of lone dashes, as in `| - | - |`, is data. */
function isRule(line: string): boolean {
  return RULE.test(line) && /--|==|:-|-:|\|-\||[─━═]/.test(line)
}
