import { isFailure, type Source, type TurnEntry } from '../recording'
import { sentChars } from '../request-log'
import { repeatedPercent } from './cache'
import { percent, short, whole } from './format'
import { html, type Markup } from './html'
import type { Pen } from './pen'
import type { Row } from './rows'

const OWN_SOURCES: readonly Source[] = ['tools', 'system', 'user', 'model', 'results']
const HEIGHT = 1000
const MIN_COLUMNS = 8
/** With more columns than this, a value is shown only for the column that is selected or pointed at. */
const MOST_LABELLED = 30

/** The conversation's own sources, then the plugins by first appearance, then what was saved. */
export function sourcesOf(turns: readonly TurnEntry[]): Source[] {
  const seen = new Set(turns.flatMap(({ request }) => [...request.chars].flatMap(([key, chars]) => (chars ? key : []))))
  const plugins = [...seen].filter((source) => source.startsWith('plugin:'))
  return [...OWN_SOURCES, ...plugins, 'saved' as const].filter((source) => seen.has(source))
}

/** What the chart says about a column that is selected or pointed at. */
export function readoutOf(turn: TurnEntry): string {
  const share = repeatedPercent(turn)
  const repeats = share === undefined ? '' : ` · ${share}% repeats`
  return `${titleOf(turn)}: ${whole(sentChars(turn.request.chars))} characters${repeats}`
}

export function titleOf({ number, attempt }: TurnEntry): string {
  return attempt > 1 ? `Turn ${number}, attempt ${attempt}` : `Turn ${number}`
}

/**
 * One stacked column for each of the agent's own requests, and under it how much of that request repeats the one
 * before. The scale fits what was sent, since offloaded text would dwarf it. A source is one path, so a long run adds
 * no elements.
 */
export function drawChart(rows: readonly Row[], pen: Pen): Markup | false {
  const turns = rows.flatMap(({ entry }) => (entry.type === 'turn' ? entry : []))
  if (turns.length === 0) return false
  const sources = sourcesOf(turns)
  const sizes = turns.map(({ request }) => sentChars(request.chars))
  const largest = (values: readonly number[]): number => values.reduce((max, value) => Math.max(max, value), 0)
  const top = roundUp(largest(sizes))
  const savedTop = roundUp(
    largest(turns.map(({ request }, at) => (sizes[at] ?? 0) + (request.chars.get('saved') ?? 0))),
  )
  const columns = Math.max(turns.length, MIN_COLUMNS)
  const gap = columns > 100 ? 0 : 0.14
  const left = (index: number): string => percent(index + 0.5, columns)
  const box = (index: number, floor: number, height: number): string => {
    const [y, h] = [HEIGHT * (1 - floor - height), HEIGHT * height].map((value) => +value.toFixed(2))
    return height > 0 ? `M${index + gap} ${y}h${1 - 2 * gap}v${h}h${2 * gap - 1}z` : ''
  }

  const floors = turns.map(() => 0)
  const paths = sources.map((source) => {
    const boxes = turns.map(({ request }, index) => {
      const floor = floors[index] ?? 0
      const height = (request.chars.get(source) ?? 0) / top
      floors[index] = floor + height
      return box(index, floor, height)
    })
    return html`<path class="${pen.colour(source)}" d="${boxes.join('')}"/>`
  })
  const shares = turns.map((turn) => (repeatedPercent(turn) ?? 0) / 100)
  const repeated = shares.map((share, index) => box(index, 0, share))
  const missed = shares.map((share, index) => (turns[index]?.request.miss ? box(index, share, 1 - share) : ''))

  const labelled = turns.length <= MOST_LABELLED ? sizes : []
  const values = labelled.map(
    (size, at) => html`<span style="left:${left(at)};bottom:${percent(size, top)}">${short(size)}</span>`,
  )
  const marks = [...failedColumns(rows)].map((index) => html`<i style="left:${left(index)}"></i>`)
  const step = roundUp(columns / 16, [1, 2, 5])
  const ticks = turns.flatMap(({ number, attempt }, index) =>
    number % step === 0 && attempt === 1 ? html`<span style="left:${left(index)}">${number}</span>` : [],
  )
  const svg = (name: string, label: string, content: Markup): Markup =>
    html`<svg class="${name}" viewBox="0 0 ${columns} ${HEIGHT}" preserveAspectRatio="none" role="img" aria-label="${label}">${content}</svg>`
  const description = `The size of each of ${turns.length} requests, at most ${whole(largest(sizes))} characters.`

  return html`<section class="card chart" style="--zoom:${top / savedTop};--columns:${columns}">
<div class="head"><h2>Context by source <small>characters in each request</small></h2><span id="readout"></span></div>
<div class="plot"><div id="cursor" hidden></div>
<div class="columns">${axis(top, 'without-saved')}${axis(savedTop, 'with-saved')}${svg('sizes', description, html`<g>${paths}</g>`)}
<div class="values without-saved ${turns.length > 10 && 'many'}" aria-hidden="true">${values}</div></div>
<div class="strip"><span class="axis" aria-hidden="true">cache</span>${svg('repeats', 'How much of each request repeats the one before.', html`<path class="of-repeated" d="${repeated.join('')}"/><path class="of-missed" d="${missed.join('')}"/>`)}</div>
<div class="marks" aria-hidden="true">${marks}</div><div class="ticks" aria-hidden="true">${ticks}</div></div>
<ul class="legend">${sources.map((source) => legendItem(source, pen))}<li class="apart"><i class="swatch of-repeated"></i>Repeated</li>${missed.some(Boolean) && html`<li><i class="swatch of-missed"></i>Cache miss</li>`}${marks.length > 0 && html`<li><i class="swatch of-failed"></i>Failure</li>`}</ul></section>`
}

function failedColumns(rows: readonly Row[]): Set<number> {
  const failed = new Set<number>()
  let column = -1
  for (const { entry, children } of rows) {
    if (entry.type === 'turn') column++
    if (isFailure(entry) || children.some((child) => isFailure(child.entry))) failed.add(Math.max(column, 0))
  }
  return failed
}

function axis(top: number, name: string): Markup {
  const labels = [top, top / 2, 0].map((value) => html`<span>${short(value)}</span>`)
  return html`<div class="axis ${name}" aria-hidden="true">${labels}</div>`
}

function legendItem(source: Source, pen: Pen): Markup {
  const item = html`<i class="swatch ${pen.colour(source)}"></i>${pen.label(source)}`
  if (source !== 'saved') return html`<li>${item}</li>`
  return html`<li><label>${item}<input type="checkbox" id="show-saved"></label></li>`
}

/** The next number that is one of `factors` times a power of ten. */
function roundUp(value: number, factors: readonly number[] = [1, 1.2, 1.6, 2, 2.4, 3, 4, 5, 6, 8]): number {
  const unit = 10 ** Math.floor(Math.log10(Math.max(value, 1)))
  return unit * (factors.find((factor) => factor * unit >= value) ?? 10)
}
