import type { Usage } from '@org/agent-core'
import type { Recording } from '../recording'
import { drawChart } from './chart'
import { drawFacts } from './details'
import { drawFindings } from './findings'
import { duration, short, whole } from './format'
import { deferred, html, Markup } from './html'
import { Pen, type Reveal } from './pen'
import { type Row, rowsOf, withChildren } from './rows'
import { DETAILS_SCRIPT } from './script-details'
import { NAVIGATION_SCRIPT } from './script-navigation'
import { STYLES } from './styles'
import { drawTimeline } from './timeline'

/** The whole page. Details and the parts of requests are parsed only when shown, so that a long run opens quickly. */
export function drawPage(name: string, recording: Recording, reveal: Reveal): string {
  const pen = new Pen(reveal)
  const rows = rowsOf(recording, pen)
  const allRows = withChildren(rows)
  const models = new Set(allRows.flatMap(({ entry }) => (entry.type === 'turn' ? entry.model.modelId : [])))
  const about = [...models, `${recording.startedAt.toISOString().slice(0, 16).replace('T', ' ')} UTC`].join(' · ')
  // A second wall behind escaping: the page can load nothing, and can run no script but its own.
  const nonce = crypto.randomUUID()
  const policy = `default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'nonce-${nonce}'; base-uri 'none'`

  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">
<title>${name} · inspector</title><style>${new Markup(STYLES)}</style></head>
<body><header><div><h1>${name}</h1><p>${about}</p></div>${drawTotals(rows, allRows)}</header>
<main>${drawFindings(allRows, recording)}${drawChart(rows, pen)}${drawTimeline(rows, pen)}
<div id="side"><section class="card" id="details" tabindex="0" aria-label="Details" hidden></section></div></main>
<div id="parts">${deferred(pen.parts)}</div>
<script nonce="${nonce}">${new Markup(DETAILS_SCRIPT + NAVIGATION_SCRIPT)}</script></body></html>
`.source
}

/** Turns and time are the agent's own. Calls and tokens include those of subagents and plugins. */
function drawTotals(rows: readonly Row[], allRows: readonly Row[]): Markup {
  const entries = allRows.map(({ entry }) => entry)
  const turns = entries.filter((entry) => entry.type === 'turn')
  const usages = entries.flatMap((entry) => (entry.type === 'call' ? [] : (entry.usage ?? [])))
  const isIncomplete = turns.some(({ reply, usage }) => reply && !usage)
  const tokens = (field: keyof Usage): string => {
    if (usages.length === 0) return 'unknown'
    return `${isIncomplete ? '≥ ' : ''}${short(usages.reduce((all, usage) => all + usage[field], 0))}`
  }
  const calls = entries.filter((entry) => entry.type === 'call').filter(({ resumedAs }) => !resumedAs)
  const saved = turns.reduce((all, { request }) => all + (request.chars.get('saved') ?? 0), 0)
  const stretches = new Set(rows.map(({ entry }) => entry.stretch))
  return drawFacts([
    ['Turns', whole(rows.filter(({ entry }) => entry.type === 'turn' && entry.attempt === 1).length)],
    ['Calls', whole(calls.length)],
    ['Blocked', whole(calls.filter(({ outcome }) => outcome?.status === 'blocked').length)],
    ['Time', duration([...stretches].reduce((sum, { durationMs = 0 }) => sum + durationMs, 0))],
    ['Tokens in', tokens('inputTokens')],
    ['Cache read', tokens('cacheReadInputTokens')],
    ['Tokens out', tokens('outputTokens')],
    saved > 0 && ['Characters not sent', short(saved)],
  ])
}
