import type { Source, TurnEntry } from '../recording'
import { short, whole } from './format'
import { html, type Markup } from './html'
import type { Pen } from './pen'

const OWN_SOURCES: readonly Source[] = ['tools', 'system', 'user', 'model', 'results']
const HEIGHT = 1000
const MIN_COLUMNS = 8

export function sentChars({ request }: TurnEntry): number {
  return [...request.chars].reduce((sum, [source, chars]) => (source === 'saved' ? sum : sum + chars), 0)
}

/** The conversation's own sources, then the plugins by first appearance, then what was saved. */
export function sourcesOf(turns: readonly TurnEntry[]): Source[] {
  const seen = new Set(turns.flatMap(({ request }) => [...request.chars].flatMap(([key, chars]) => (chars ? key : []))))
  const plugins = [...seen].filter((source) => source.startsWith('plugin:'))
  return [...OWN_SOURCES, ...plugins, 'saved' as const].filter((source) => seen.has(source))
}

/** One stacked column for each turn. A source is one path, so a long run adds no elements. */
export function drawChart(turns: readonly TurnEntry[], pen: Pen): Markup | false {
  if (turns.length === 0) return false
  const sources = sourcesOf(turns)
  const largest = (size: (turn: TurnEntry) => number): number => turns.reduce((max, t) => Math.max(max, size(t)), 0)
  const top = roundUp(largest((turn) => sentChars(turn) + (turn.request.chars.get('saved') ?? 0)))
  const sentTop = roundUp(largest(sentChars))
  const columns = Math.max(turns.length, MIN_COLUMNS)
  const gap = columns > 100 ? 0 : 0.14

  const floors = turns.map(() => 0)
  const paths = sources.map((source) => {
    const boxes = turns.map(({ request }, index) => {
      const floor = floors[index] ?? 0
      const height = ((request.chars.get(source) ?? 0) / top) * HEIGHT
      floors[index] = floor + height
      const [y, h] = [HEIGHT - floor - height, height].map((value) => +value.toFixed(2))
      return height > 0 ? `M${index + gap} ${y}h${1 - 2 * gap}v${h}h${2 * gap - 1}z` : ''
    })
    return html`<path class="${pen.colour(source)}" d="${boxes.join('')}"/>`
  })

  const step = roundUp(columns / 16, [1, 2, 5])
  const ticks = turns.flatMap(({ number }) =>
    number % step === 0 ? html`<span style="left:${(100 * (number - 0.5)) / columns}%">${number}</span>` : [],
  )
  const description = `The request's size in each of ${turns.length} turns, at most ${whole(largest(sentChars))} characters.`
  return html`<section class="card chart" style="--zoom:${top / sentTop}">
<h2>Context by source <small>characters in each turn's request</small></h2>
<div class="plot">${axis(top, 'with-saved')}${axis(sentTop, 'without-saved')}
<svg viewBox="0 0 ${columns} ${HEIGHT}" preserveAspectRatio="none" role="img" aria-label="${description}">
<rect id="cursor" x="-1" width="1" height="${HEIGHT}"/><g>${paths}</g></svg>
<div class="ticks" aria-hidden="true">${ticks}</div></div>
<ul class="legend">${sources.map((source) => legendItem(source, pen))}</ul></section>`
}

function axis(top: number, name: string): Markup {
  const labels = [top, top / 2, 0].map((value) => html`<span>${short(value)}</span>`)
  return html`<div class="axis ${name}" aria-hidden="true">${labels}</div>`
}

function legendItem(source: Source, pen: Pen): Markup {
  const item = html`<i class="swatch ${pen.colour(source)}"></i>${pen.label(source)}`
  if (source !== 'saved') return html`<li>${item}</li>`
  return html`<li><label>${item}<input type="checkbox" id="show-saved" checked></label></li>`
}

/** The next number that is one of `factors` times a power of ten. */
function roundUp(value: number, factors: readonly number[] = [1, 1.2, 1.6, 2, 2.4, 3, 4, 5, 6, 8]): number {
  const unit = 10 ** Math.floor(Math.log10(Math.max(value, 1)))
  return unit * (factors.find((factor) => factor * unit >= value) ?? 10)
}
