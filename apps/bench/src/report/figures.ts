import { MEASURES, type Measure, type MeasureName } from '../measure'
import type { Series } from '../rounds'
import { figure, type Table } from './table'

export function valuesOf({ samples }: Series, key: string): number[] {
  return samples.map((sample) => sample[key] ?? Number.NaN)
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b)
  const middle = (sorted.length - 1) / 2
  return ((sorted[Math.floor(middle)] ?? Number.NaN) + (sorted[Math.ceil(middle)] ?? Number.NaN)) / 2
}

export function withSpread(values: readonly number[]): string {
  const spread = values.length > 1 ? ` (${figure(Math.min(...values))}–${figure(Math.max(...values))})` : ''
  return figure(median(values)) + spread
}

/** Has no rows for a measure that is shown only in the targets. */
export function figuresTable(measure: MeasureName, all: readonly Series[]): Table {
  const { title, subject = 'Contender', columns, rows: labels, once }: Measure = MEASURES[measure]
  const rows = all
    .filter((series) => columns && series.measure === measure)
    .map((series) => [
      labels[series.contender] as string,
      ...Object.keys(columns ?? {}).map((key) => withSpread(valuesOf(series, key))),
      ...(once ? [] : [String(series.samples.length)]),
    ])
  return { title, head: [subject, ...Object.values(columns ?? {}), ...(once ? [] : ['Rounds'])], rows }
}
