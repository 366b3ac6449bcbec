import type { Entry, Recording, TurnEntry } from '../recording'
import { drawChart } from './chart'
import { drawFacts } from './details'
import { duration, short, whole } from './format'
import { deferred, html, Markup } from './html'
import { Pen, type Reveal } from './pen'
import { SCRIPT } from './script'
import { STYLES } from './styles'
import { drawTimeline } from './timeline'

/** The whole page. Details and the parts of requests are parsed only when shown, so that a long run opens quickly. */
export function drawPage(name: string, { startedAt, parts, stretches }: Recording, reveal: Reveal): string {
  const pen = new Pen(reveal)
  const entries = stretches.flatMap((stretch) => stretch.entries)
  const turns = entries.filter((entry) => entry.type === 'turn').sort((a, b) => a.number - b.number)
  const busyMs = stretches.reduce((sum, { durationMs = 0 }) => sum + durationMs, 0)
  const models = [...new Set(turns.map(({ model }) => model.modelId))]
  const about = [...models, `${startedAt.toISOString().slice(0, 16).replace('T', ' ')} UTC`].join(' · ')
  // A second wall behind escaping: the page can load nothing, and can run no script but its own.
  const nonce = crypto.randomUUID()
  const policy = `default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'nonce-${nonce}'; base-uri 'none'`

  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">
<title>${name} · inspector</title><style>${new Markup(STYLES)}</style></head>
<body><header><div><h1>${name}</h1><p>${about}</p></div>${drawTotals(entries, turns, busyMs)}</header>
<main>${drawChart(turns, pen)}${drawTimeline(stretches, pen)}
<div id="side"><section class="card" id="details" tabindex="0" aria-label="Details" hidden></section></div></main>
<div id="parts">${deferred(parts.map((part) => pen.part(part, false)))}</div>
<script nonce="${nonce}">${new Markup(SCRIPT)}</script></body></html>
`.source
}

function drawTotals(entries: readonly Entry[], turns: readonly TurnEntry[], busyMs: number): Markup {
  const usages = turns.flatMap(({ usage }) => usage ?? [])
  const sum = (field: keyof (typeof usages)[number]): number => usages.reduce((all, usage) => all + usage[field], 0)
  const tokens = (count: number): string => {
    if (usages.length === 0) return 'unknown'
    return `${usages.length < turns.length ? '≥ ' : ''}${short(count)}`
  }
  const calls = entries.filter((entry) => entry.type === 'call')
  const saved = turns.reduce((all, { request }) => all + (request.chars.get('saved') ?? 0), 0)
  return drawFacts([
    ['Turns', whole(turns.length)],
    ['Calls', whole(calls.length)],
    ['Blocked', whole(calls.filter(({ outcome }) => outcome?.status === 'blocked').length)],
    ['Time', duration(busyMs)],
    ['Tokens in', tokens(sum('inputTokens'))],
    ['Cache read', tokens(sum('cacheReadInputTokens'))],
    ['Tokens out', tokens(sum('outputTokens'))],
    saved > 0 && ['Characters not sent', short(saved)],
  ])
}
