import { quoted } from '../text'
import { MISSING } from './numbers'

/** What is in data, logs or code, and not in a column's name: a time, `file:12:`, a path, a leading bracket. */
const NOT_IN_A_NAME = /\d:\d\d|:\d+:|^\.{0,2}\/\w|^[[{<]/
const STARTS_WITH_NUMBER = /^-?\d[\d.,/-]*(?:\s|$)/

/** Whether the first row names the columns of the others. Taking data for a header would lose a row of it. */
export function isHeader(header: readonly string[], body: readonly string[][]): boolean {
  const names = header.map((name) => name.trim())
  const [first] = body
  return (
    first !== undefined &&
    names.filter(Boolean).length > 1 &&
    names.every(isName) &&
    numbersAreLabels(names) &&
    !isSentence(header) &&
    outline(header) !== outline(first) &&
    !repeatsBelow(names, body)
  )
}

/**
 * Looks for a second header row: words, above columns of numbers. It joins the names if a gap in either row shows that
 * they belong together, as under a merged cell. Otherwise it stays a row of data, with a note.
 */
export function withSecondRow(
  header: readonly string[],
  [second = [], ...below]: readonly string[][],
): { names: readonly string[]; headerRows: number; notes: string[] } {
  const isNumber = (cell = ''): boolean => STARTS_WITH_NUMBER.test(cell.trim())
  const isMissing = (cell = ''): boolean => MISSING.test(cell.trim())
  const headsNumbers = (cell: string, index: number): boolean =>
    !isMissing(cell) &&
    !isNumber(cell) &&
    below.some((cells) => isNumber(cells[index])) &&
    below.every((cells) => isNumber(cells[index]) || isMissing(cells[index]))
  const top = second.map((_, index) => header[index]?.trim() ?? '')
  const spans = top.some((name, index) => index > 0 && second[index]?.trim() && (!name || name === top[index - 1]))
  // A line of dashes under the header, or a row of units in which no column has one.
  if (second.length > 0 && second.every((cell) => /^[\s:+-]*$/.test(cell)))
    return { names: header, headerRows: 2, notes: [] }
  const hasValues = second.some((cell) => isNumber(cell) && !(spans && /^\s*(?:19|20)\d\d\s*$/.test(cell)))
  const isWords = second.some(headsNumbers) || (spans && second.some((cell) => isNumber(cell)))
  if (hasValues || !isWords) return { names: header, headerRows: 1, notes: [] }
  if (!spans && second[0]?.trim()) {
    const note = `Row [0], ${quoted(second.join(', '))}, may be a second line of the header. If so, leave it out with [1:].`
    return { names: header, headerRows: 1, notes: [note] }
  }
  const lowerNames = new Set(second.map((cell) => cell.trim()).filter((name) => name && !isNumber(name)))
  if (spans && lowerNames.size === header.length) {
    const note = `The names are those of the header's second row. Its first is ${quoted(header.join())}.`
    return { names: second, headerRows: 2, notes: [note] }
  }
  let group = ''
  const names = header.map((name, index) => {
    const lower = second[index]?.trim() ?? ''
    group = name.trim() || (lower && group)
    return `${group} ${lower}`.trim()
  })
  const note = `The first two rows were read as one header, with names such as ${quoted(names.findLast(Boolean) ?? '')}.`
  return { names, headerRows: 2, notes: [note] }
}

/** A line of code that is split at its commas leaves brackets open. */
function isName(name: string): boolean {
  return name.length <= 200 && !NOT_IN_A_NAME.test(name) && !/[({][^)}]*$|;$/.test(name)
}

/** Columns may be years, a rising scale, or counted from 0 or 1. Other numbers are values. */
function numbersAreLabels(names: readonly string[]): boolean {
  if (STARTS_WITH_NUMBER.test(names[0] ?? '')) return false
  const numbers = names.filter((name) => /^-?[\d.,]+$/.test(name))
  if (numbers.length > 2 && numbers.every((name, index) => Number(name) > Number(numbers[index - 1] ?? -1))) return true
  return numbers.every((name, index) => /^(?:19|20)\d\d$/.test(name) || [index, index + 1].includes(Number(name)))
}

/** Prose or a comment that happens to hold commas. */
function isSentence([first = '', ...others]: readonly string[]): boolean {
  const isProse = /^(?:#|\/\/) \S+ \S/.test(first) || /\S \S+[.!?:]$/.test(others.at(-1) ?? '')
  return isProse && others.every((cell) => cell.startsWith(' '))
}

function outline(cells: readonly string[]): string {
  return cells.join().replace(/\d+/g, '0')
}

/** A name that comes again in its column is a value, unless the whole header does, as in files that were joined. */
function repeatsBelow(names: readonly string[], body: readonly string[][]): boolean {
  const repeats = (cells: readonly string[]): number =>
    names.filter((name, index) => name !== '' && name === cells[index]?.trim()).length
  const named = names.filter(Boolean).length
  return body.map(repeats).filter((count) => count > 0 && count < named).length > Math.max(1, body.length / 10)
}
