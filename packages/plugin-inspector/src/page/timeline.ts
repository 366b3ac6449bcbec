import type { CallEntry, Entry, NoteEntry, Stretch, TurnEntry } from '../recording'
import { drawAction, drawDetails } from './details'
import { duration, percent, short } from './format'
import { deferred, html, type Markup } from './html'
import type { Pen } from './pen'

const FILTERS = { action: 'Plugin actions', warning: 'Warnings', event: 'Plugin events' } as const

const ENDINGS: Readonly<Record<string, string>> = {
  endTurn: 'done',
  approval: 'paused for approval',
  limit: 'reached a limit',
  maxTokens: 'reached the output limit',
  contentFiltered: 'filtered by the provider',
}

export function drawTimeline(stretches: readonly Stretch[], pen: Pen): Markup {
  const entries = stretches.flatMap((stretch) => stretch.entries)
  const countOf = (name: string): number => entries.filter((entry) => filterOf(entry) === name).length
  // Plugins that report on every turn and call would bury the run.
  const first = countOf('event') > Math.max(10, entries.length / 2) ? 'overview' : 'all'
  const option = (name: string, label: string, count?: number): Markup =>
    html`<label><input type="radio" name="filter" value="${name}"${name === first && html` checked`}${
      count === 0 && html` disabled`
    }>${label} <b>${count}</b></label>`
  const filters = Object.entries(FILTERS).map(([name, label]) => option(name, label, countOf(name)))
  return html`<section class="card" id="timeline" data-filter="${first}"><div class="head"><h2>Timeline</h2>
<div class="filters" role="radiogroup" aria-label="Show">${first === 'overview' && option(first, 'Overview')}${option('all', 'All')}${filters}</div></div>
${stretches.map((stretch) => drawStretch(stretch, pen))}
${entries.length === 0 && html`<p class="absent">Nothing has happened yet.</p>`}</section>`
}

function filterOf(entry: Entry): keyof typeof FILTERS | undefined {
  if (entry.type === 'call') return entry.actions.length > 0 ? 'action' : undefined
  return entry.type === 'turn' ? undefined : entry.type
}

function drawStretch(stretch: Stretch, pen: Pen): Markup {
  const { number, resumed, ask, ending = 'running', entries, at, durationMs } = stretch
  const span = durationMs ?? entries.reduce((end, entry) => Math.max(end, entry.at + (entry.durationMs ?? 0)), at) - at
  const rows = entries.map((entry) => {
    const { durationMs: took } = entry
    const bar = !!took && html`<i style="left:${percent(entry.at - at, span)};width:${percent(took, span)}"></i>`
    const data =
      entry.type === 'turn' && html` id="turn-${entry.number}" data-edits="${JSON.stringify(entry.request.edits)}"`
    return html`<li class="${entry.type}" data-shows="${filterOf(entry)}"${data}><button class="row" tabindex="-1"><span class="what">${drawRow(entry, pen)}</span><span class="time">${!!took && duration(took)}</span><span class="bar">${bar}</span>${entry.type === 'call' && drawActions(entry, pen)}</button>${deferred(drawDetails(entry, pen))}</li>`
  })
  const title = number === 0 ? 'Set-up' : `Invocation ${number}${resumed ? ', continued' : ''}`
  const outcome = number > 0 && html`<small>${ENDINGS[ending] ?? ending} · ${duration(span)}</small>`
  return html`<h3 class="stretch"><span>${title}</span>${pen.preview(ask)}${outcome}</h3><ol>${rows}</ol>`
}

function drawRow(entry: Entry, pen: Pen): Markup {
  if (entry.type === 'turn') return turnRow(entry, pen)
  return entry.type === 'call' ? callRow(entry, pen) : noteRow(entry, pen)
}

function turnRow({ number, usage, request, reply }: TurnEntry, pen: Pen): Markup {
  const tokens = usage
    ? `${short(usage.inputTokens)} in · ${short(usage.cacheReadInputTokens)} cached · ${short(usage.outputTokens)} out`
    : reply
      ? 'tokens unknown'
      : 'no reply'
  const writers = new Set(request.added.flatMap(({ kind, plugin }) => (kind === 'result' ? [] : (plugin ?? []))))
  const chips = [...writers].map((plugin) => pen.chip(plugin))
  return html`<b>Turn ${number}</b><span class="tokens">${tokens}</span>${chips}`
}

function callRow({ toolName, args, outcome, actions }: CallEntry, pen: Pen): Markup {
  const status = outcome?.status ?? (actions.at(-1)?.verb === 'asked' ? 'pending' : 'running')
  const tag = status !== 'ok' && status !== 'blocked' && html`<span class="tag ${status}">${status}</span>`
  return html`<code>${toolName}</code>${tag}${pen.preview(args)}`
}

function drawActions({ actions, outcome }: CallEntry, pen: Pen): Markup[] {
  return actions.map((action) => {
    const why =
      action.verb === 'replaced' && outcome
        ? html`<span class="preview">${short(outcome.originalChars)} → ${short(outcome.chars)} characters</span>`
        : pen.preview(action.reason)
    return html`<span class="action">${drawAction(action, pen)}${why}</span>`
  })
}

function noteRow({ type, title, plugin, text }: NoteEntry, pen: Pen): Markup {
  return html`<span class="tag ${type === 'action' ? 'replaced' : type}">${title}</span>${pen.chip(plugin)}${pen.preview(text)}`
}
