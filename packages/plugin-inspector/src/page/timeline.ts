import type { Usage } from '@org/agent-core'
import { type CallEntry, isFailure, type NoteEntry, type Stretch, type TurnEntry } from '../recording'
import { drawAction, drawTag, type Tone } from './actions'
import { drawMiss } from './cache'
import { readoutOf, titleOf } from './chart'
import { drawDetails, statusOf } from './details'
import { counted, duration, percent, short, whole } from './format'
import { deferred, html, type Markup } from './html'
import type { Pen } from './pen'
import { type Filter, filtersOf, type Row, withChildren } from './rows'

const FILTERS: Record<Filter, string> = {
  failure: 'Failures',
  warning: 'Warnings',
  miss: 'Cache misses',
  action: 'Plugin actions',
  event: 'Plugin events',
}

const ENDINGS: Readonly<Record<string, string>> = {
  endTurn: 'done',
  approval: 'paused for approval',
  limit: 'reached a limit',
  maxTokens: 'reached the output limit',
  contentFiltered: 'filtered by the provider',
}

const NOTE_TONES: Record<NoteEntry['type'], Tone> = {
  failure: 'bad',
  block: 'bad',
  warning: 'wary',
  action: 'info',
  event: 'plain',
}

const STATUS_TONES: Readonly<Record<string, Tone>> = { failed: 'bad', pending: 'wary' }

export function drawTimeline(rows: readonly Row[], pen: Pen): Markup {
  const all = withChildren(rows).map(({ entry }) => filtersOf(entry))
  const countOf = (name: string): number => all.filter((filters) => filters.includes(name as Filter)).length
  // Plugins that report on every turn and call would bury the run.
  const first = countOf('event') > Math.max(10, all.length / 2) ? 'overview' : 'all'
  const option = (name: string, label: string, count?: number): Markup =>
    html`<label><input type="radio" name="filter" value="${name}"${name === first && html` checked`}${
      count === 0 && html` disabled`
    }>${label} <b>${count !== undefined && whole(count)}</b></label>`
  const filters = Object.entries(FILTERS).map(([name, label]) => option(name, label, countOf(name)))

  const stretches = new Map<Stretch, Row[]>()
  for (const row of rows) {
    const { stretch } = row.entry
    if (!stretches.get(stretch)?.push(row)) stretches.set(stretch, [row])
  }
  return html`<section class="card" id="timeline"><div class="tools"><div class="head"><h2>Timeline</h2>
<output id="found" for="search"></output><input type="search" id="search" aria-label="Search all text" placeholder="Search all text  /" autocomplete="off"></div>
<div class="filters" role="radiogroup" aria-label="Show">${first === 'overview' && option(first, 'Overview')}${option('all', 'All')}${filters}</div></div>
${Array.from(stretches, ([stretch, own]) => drawStretch(stretch, withChildren(own), pen))}
${rows.length === 0 && html`<p class="absent">Nothing has happened yet.</p>`}</section>`
}

function drawStretch(stretch: Stretch, rows: readonly Row[], pen: Pen): Markup {
  const { number, resumed, userMessage, ending = 'running', at, durationMs } = stretch
  const span = durationMs ?? rows.reduce((end, { entry }) => Math.max(end, entry.at + (entry.durationMs ?? 0)), at) - at
  const items = rows.map((row) => {
    const { entry, id, depth } = row
    const { durationMs: took } = entry
    const bar = !!took && html`<i style="left:${percent(entry.at - at, span)};width:${percent(took, span)}"></i>`
    const data = entry.type === 'turn' && requestData(entry, row)
    const nesting = depth > 0 && html` data-nested style="--depth:${depth}"`
    const lines = linesOf(row).map((line) => html`<span class="action">${line}</span>`)
    return html`<li class="${entry.type}" id="${id}" data-shows="${filtersOf(entry).join(' ')}"${data}${nesting}><button class="row" tabindex="-1"><span class="what">${drawRow(row)}</span><span class="time">${!!took && duration(took)}</span><span class="bar">${bar}</span>${lines}</button>${deferred(drawDetails(row))}</li>`
  })
  const title = number === 0 ? 'Set-up' : `Invocation ${number}${resumed ? ', continued' : ''}`
  const failures = rows.filter(({ entry }) => isFailure(entry)).length
  const outcome = number > 0 && html`<small>${ENDINGS[ending] ?? ending} · ${duration(span)}</small>`
  const heading = html`<span>${title}</span>${pen.preview(userMessage)}${failures > 0 && drawTag(counted(failures, 'failure'), 'bad')}${outcome}`
  return html`<div class="invocation"><h3 class="stretch">${heading}</h3><ol>${items}</ol></div>`
}

/** What the page's script needs to rebuild a request. `order` sorts the requests of invocations that overlap. */
function requestData(turn: TurnEntry, { scope, base = [], pen }: Row): Markup {
  const edits = turn.request.edits.map((edit) => (Array.isArray(edit) ? edit : pen.indexOf(edit)))
  const start = base.length > 0 && html` data-base="${JSON.stringify(base.map((part) => pen.indexOf(part)))}"`
  return html` data-edits="${JSON.stringify(edits)}" data-scope="${scope}" data-order="${turn.at}" data-readout="${readoutOf(turn)}"${start}`
}

function drawRow({ entry, pen }: Row): Markup {
  if (entry.type === 'turn') return turnRow(entry, pen)
  return entry.type === 'call' ? callRow(entry, pen) : noteRow(entry, pen)
}

function tokensOf({ inputTokens, cacheReadInputTokens, outputTokens }: Usage): string {
  return `${short(inputTokens)} in · ${short(cacheReadInputTokens)} cached · ${short(outputTokens)} out`
}

function turnRow(turn: TurnEntry, pen: Pen): Markup {
  const { usage, request, reply } = turn
  const tokens = usage ? tokensOf(usage) : reply ? 'tokens unknown' : 'no reply'
  const writers = new Set(request.added.flatMap(({ kind, plugin }) => (kind === 'result' ? [] : (plugin ?? []))))
  const answer = reply?.find(({ kind, text }) => kind === 'reply' && text)
  const chips = [...writers].map((plugin) => pen.chip(plugin))
  return html`<b>${titleOf(turn)}</b><span class="tokens">${tokens}</span>${chips}${answer && pen.preview(answer.text)}`
}

function callRow(call: CallEntry, pen: Pen): Markup {
  const status = statusOf(call)
  const tag = !['ok', 'blocked', 'failed'].includes(status) && drawTag(status, STATUS_TONES[status] ?? 'plain')
  return html`<code>${call.toolName}</code>${call.subagent && drawTag('subagent', 'plain')}${tag}${pen.preview(call.args)}`
}

function noteRow({ type, title, plugin, detail, text, usage }: NoteEntry, pen: Pen): Markup {
  const about = [detail, usage && tokensOf(usage)].filter(Boolean).join(' · ')
  return html`${drawTag(title, NOTE_TONES[type])}${pen.chip(plugin)}${!!about && html`<span class="detail">${about}</span>`}${pen.preview(text)}`
}

/** The lines under a turn or a call: what plugins did to it, and why it failed or missed the cache. */
function linesOf({ entry, pen }: Row): Markup[] {
  if (entry.type !== 'turn' && entry.type !== 'call') return []
  const outcome = entry.type === 'call' ? entry.outcome : undefined
  const lastReplaced = entry.actions.findLast(({ verb }) => verb === 'replaced')
  const lines = entry.actions.map((action) => {
    const sizes =
      action === lastReplaced && outcome && `${short(outcome.originalChars)} → ${short(outcome.chars)} characters`
    return html`${drawAction(action, pen)}${sizes ? html`<span class="preview">${sizes}</span>` : pen.preview(action.reason)}`
  })
  if (entry.type === 'turn' && entry.request.miss) lines.unshift(drawMiss(entry.request.miss, pen))
  const error = entry.type === 'turn' ? entry.error : outcome?.result.at(-1)?.text
  return isFailure(entry) ? [...lines, html`${drawTag('failed', 'bad')}${pen.preview(error)}`] : lines
}
