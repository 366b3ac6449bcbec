/** Rows of cells under a header, however they were written. */
export interface Table {
  /** What a summary calls it. */
  readonly label: 'CSV' | 'Table'
  readonly delimiter: string
  readonly columns: readonly string[]
  readonly rowCount: number
  /** What a reader of a query's answer must know about how the text was read. */
  readonly notes: readonly string[]
  /** Reads the rows again, a batch at a time, without the header and blank rows. */
  batches(): Iterable<readonly string[][]>
}

export function uniqueNames(header: readonly string[]): string[] {
  const names = new Set<string>()
  for (const [index, cell] of header.entries()) {
    let name = cell.trim() || `column${index + 1}`
    while (names.has(name) || name === '__proto__') name += `_${index + 1}`
    names.add(name)
  }
  return [...names]
}
