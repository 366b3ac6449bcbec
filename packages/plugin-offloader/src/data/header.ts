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
    !isRule(first) &&
    outline(header) !== outline(first) &&
    !repeatsBelow(names, body)
  )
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

/** The line under the head of a table that was drawn for people. */
function isRule(cells: readonly string[]): boolean {
  return cells.every((cell) => /^[\s:+-]*$/.test(cell))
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
