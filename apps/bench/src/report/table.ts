export interface Table {
  readonly title?: string | undefined
  readonly head: readonly string[]
  readonly rows: readonly (readonly string[])[]
}

/** Three significant digits, and every digit before the point. */
export function figure(value: number): string {
  const digits = Math.abs(value) < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 }
  return value.toLocaleString('en-US', digits)
}

/** Markdown, padded so that it reads as well in a terminal. */
export function render({ title, head, rows }: Table): string {
  const widths = head.map((_, column) => Math.max(3, ...[head, ...rows].map((row) => row[column]?.length ?? 0)))
  const line = (cells: readonly string[]): string =>
    `| ${widths.map((width, column) => (cells[column] ?? '')[column === 0 ? 'padEnd' : 'padStart'](width)).join(' | ')} |`
  const rule = widths.map((width, column) => (column === 0 ? '-'.repeat(width) : `${'-'.repeat(width - 1)}:`))
  return [...(title ? [`### ${title}`, ''] : []), line(head), line(rule), ...rows.map(line)].join('\n')
}
