import { NULS, readData } from './data/read-data'
import { clip, clipStart, countNewlines, plural } from './text'

/** An escape sequence with which a program colours its output. */
const COLOUR_CODE = /(?!\s)\p{Cc}\[[\d;]*[mK]/gu

/** Says what `text` holds, in at most `maxChars` characters on one line. */
export async function describe(text: string, maxChars: number): Promise<string> {
  const data = await readData(text)
  if (data.format === 'text') return clip(describeLines(text, maxChars), maxChars)
  if (data.format !== 'table') return clip(describeJson(data.format, data.value, maxChars), maxChars)
  return clip(describeRows(data.table.label, data.table.rowCount, data.table.columns, maxChars), maxChars)
}

function describeJson(format: string, value: unknown, maxChars: number): string {
  if (!Array.isArray(value)) return describeObject(value as Record<string, unknown>, maxChars)
  const label = format === 'JSON' ? 'JSON array' : format
  const columns = columnsOf(value)
  if (columns.length > 0) return describeRows(label, value.length, columns, maxChars)
  if (value.length === 0) return 'An empty JSON array'
  if (value.every(Array.isArray)) {
    const first: unknown[] = value[0] ?? []
    const start = `${label} of ${plural(value.length, 'row')}, each an array. The first has ${plural(first.length, 'item')}: `
    return listing(start, first, maxChars, brief)
  }
  return listing(`${label} of ${plural(value.length, 'item')}: `, value, maxChars, brief)
}

function describeRows(label: string, rows: number, columns: readonly string[], maxChars: number): string {
  const start = `${label} of ${plural(rows, 'row')} with ${plural(columns.length, 'column')}: `
  return listing(start, columns, maxChars, name)
}

function describeObject(object: Record<string, unknown>, maxChars: number): string {
  const keys = Object.keys(object)
  if (keys.length === 0) return 'An empty JSON object'
  const start = `JSON object with ${plural(keys.length, 'key')}: `
  const entries = keys.map((key) => unwrapped(name(key), object[key]))
  // The names come first. What room they leave is shared among the values that hold more.
  const room = maxChars - listing(start, entries, maxChars, ({ path }) => path).length
  const share = Math.floor(room / entries.filter(({ value }) => typeof value === 'object' && value !== null).length)
  return listing(start, entries, maxChars, ({ path, value }) => path + inside(value, share))
}

/** Looks through objects that only wrap another, as in `data.repository.issues`. */
function unwrapped(path: string, value: unknown): { path: string; value: unknown } {
  if (typeof value !== 'object' || value === null || Array.isArray(value) || path.length > 60) return { path, value }
  const [only, other] = Object.keys(value)
  const inner = only !== undefined && other === undefined && (value as Record<string, unknown>)[only]
  return inner && typeof inner === 'object' ? unwrapped(`${path}.${name(only)}`, inner) : { path, value }
}

/** What a key of an object holds, in brackets, if that can be said in `maxChars` characters. */
function inside(value: unknown, maxChars: number): string {
  if (typeof value !== 'object' || value === null) return ''
  const isArray = Array.isArray(value)
  const names = isArray ? columnsOf(value) : Object.keys(value)
  const count = isArray ? plural(value.length, names.length > 0 ? 'row' : 'item') : plural(names.length, 'key')
  const forms = names.length > 0 ? [listing(` (${count}: `, names, maxChars - 1, name), ` (${count}`] : [` (${count}`]
  const form = forms.find(({ length }) => length < maxChars)
  return form ? `${form})` : ''
}

/** The keys of an array's objects, from every row, because a column may first appear in the last. */
function columnsOf(rows: readonly unknown[]): string[] {
  const columns = new Set<string>()
  for (const row of rows) {
    if (typeof row === 'object' && !Array.isArray(row)) for (const key in row) columns.add(key)
  }
  return [...columns]
}

/** `start` and as many items as fit, with the number left out. The first is always there, to be clipped if need be. */
function listing<Item>(start: string, items: readonly Item[], maxChars: number, show: (item: Item) => string): string {
  const more = (shown: number): string => (shown < items.length ? ` and ${items.length - shown} more` : '')
  let line = start
  let best = start
  for (const [index, item] of items.entries()) {
    line += (index > 0 ? ', ' : '') + show(item)
    if (index === 0 || line.length + more(index + 1).length <= maxChars) best = line + more(index + 1)
    if (line.length > maxChars) break
  }
  return best
}

/** Quoted where it could be taken for two names, or would break the line. */
function name(key: string): string {
  const short = clip(key, 48).toWellFormed()
  return /^$|^\s|\s$|[,\p{Cc}]/u.test(short) ? JSON.stringify(short) : short
}

function brief(value: unknown): string {
  if (Array.isArray(value)) return `[${plural(value.length, 'item')}]`
  if (typeof value === 'object' && value !== null) return `{${plural(Object.keys(value).length, 'key')}}`
  return JSON.stringify(typeof value === 'string' ? clip(value, 48) : value)
}

function describeLines(saved: string, maxChars: number): string {
  const text = saved.trim()
  const lines = countNewlines(saved, 0, saved.trimEnd().length) + 1
  const start = `${plural(lines, 'line')} of text${text.includes('\0') ? ` with ${NULS}` : ''}. Starts: `
  const each = Math.floor((maxChars - start.length - ' Ends: '.length) / 2)
  // More than can be shown is taken, because runs of spaces are about to shrink.
  const head = oneLine(clip(text, maxChars * 4))
  if (each < 12) return start + head
  return `${start}${clip(head, each)} Ends: ${clipStart(oneLine(clipStart(text, maxChars * 4)), each)}`
}

function oneLine(text: string): string {
  return text.replace(COLOUR_CODE, '').replace(/[\s\p{Cc}]+/gu, (gap) => (/[\r\n]/.test(gap) ? ' ⏎ ' : ' '))
}
