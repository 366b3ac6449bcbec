import { type CallEntry, isFailure, type Recording, type TurnEntry } from '../recording'
import { sentChars } from '../request-log'
import { drawTag, type Tone } from './actions'
import { causeOf } from './cache'
import { counted, short } from './format'
import { html, type Markup } from './html'
import type { Row } from './rows'

const MOST_SHOWN = 5

/** The kinds of finding, most serious first. */
const KINDS = {
  failed: 'bad',
  blocked: 'bad',
  rejected: 'bad',
  waiting: 'wary',
  warning: 'wary',
  retried: 'wary',
  'cache miss': 'wary',
} as const satisfies Record<string, Tone>

interface Finding {
  readonly kind: keyof typeof KINDS
  readonly title: string
  readonly plugin?: string | undefined
  readonly text?: string | undefined
  /** For a cache miss, how much of the request did not repeat. */
  readonly lostChars?: number
}

interface Group extends Finding {
  readonly rows: [Row, ...Row[]]
  lostChars: number
}

/** What went wrong and where. Alike findings share one line, which leads to the first of them. */
export function drawFindings(rows: readonly Row[], { dropped }: Recording): Markup {
  const groups = new Map<string, Group>()
  for (const row of rows) {
    for (const finding of findingsOf(row)) {
      const key = JSON.stringify([finding.kind, finding.title, finding.plugin])
      const group = groups.get(key)
      if (!group) groups.set(key, { lostChars: 0, ...finding, rows: [row] })
      else if (group.rows.at(-1) !== row) {
        group.rows.push(row)
        group.lostChars += finding.lostChars ?? 0
      }
    }
  }
  const order = Object.keys(KINDS)
  const items = [...groups.values()]
    .sort((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind) || b.lostChars - a.lostChars)
    .map(drawGroup)
  const failures = rows.filter(({ entry }) => isFailure(entry)).length
  const isPartial = dropped.turns + dropped.calls + dropped.notes > 0
  const verdict =
    failures > 0 ? counted(failures, 'failure') : isPartial ? 'No failures in what is kept' : 'No failures'
  const rest = items.length > MOST_SHOWN + 1 ? items.splice(MOST_SHOWN) : []
  const more = rest.length > 0 && html`<details><summary>${rest.length} more</summary><ul>${rest}</ul></details>`
  const list = items.length > 0 && html`<ul>${items}</ul>`
  return html`<section class="card ${failures > 0 ? 'bad' : 'good'}" id="findings"><h2>${verdict}</h2>${list}${more}${isPartial && drawDropped(dropped)}</section>`
}

export function drawDropped({ turns, calls, notes, failures }: Recording['dropped']): Markup {
  const what = `${counted(turns, 'turn')}, ${counted(calls, 'call')} and ${counted(notes, 'other entry', 'other entries')}`
  return html`<p class="absent" id="dropped">The oldest ${what} were dropped, with ${counted(failures, 'failure')} among them. Totals leave them out. Raise <code>maxTurns</code> to keep more.</p>`
}

function drawGroup({ kind, title, plugin, text, lostChars, rows }: Group): Markup {
  const [{ id, place, pen }] = rows
  const about =
    lostChars > 0 ? html`<span class="preview">${short(lostChars)} characters not repeated</span>` : pen.preview(text)
  const where = rows.length > 1 ? `${place} and ${counted(rows.length - 1, 'more', 'more')}` : place
  return html`<li><a href="#${id}">${drawTag(kind, KINDS[kind])}<b>${title}</b>${pen.chip(plugin)}${about}<span class="where">${where} →</span></a></li>`
}

function findingsOf({ entry }: Row): Finding[] {
  if (entry.type === 'turn') return [...actionFindings(entry, 'Reply', entry.model.modelId), ...turnFindings(entry)]
  if (entry.type === 'call') return [...actionFindings(entry, entry.toolName, entry.toolName), ...callFindings(entry)]
  const { type, title, plugin, text } = entry
  if (type === 'failure' || type === 'block')
    return [{ kind: type === 'block' ? 'blocked' : 'failed', title, plugin, text }]
  return type === 'warning' ? [{ kind: 'warning', title: '', plugin, text }] : []
}

function actionFindings({ actions }: TurnEntry | CallEntry, blocked: string, retried: string): Finding[] {
  return actions.flatMap(({ verb, plugin, reason: text }): Finding | [] => {
    if (verb === 'retried') return { kind: 'retried', title: retried, plugin, text }
    // A person rejects a call, so the reason is not the plugin's.
    if (verb === 'rejected') return { kind: 'rejected', title: blocked, text }
    const isBlock = verb === 'blocked' || verb === 'replyBlocked'
    return isBlock ? { kind: 'blocked', title: blocked, plugin, text } : []
  })
}

function turnFindings({ error, model, request }: TurnEntry): Finding[] {
  const { miss, chars, repeatedChars = 0 } = request
  const findings: Finding[] = error === undefined ? [] : [{ kind: 'failed', title: model.modelId, text: error }]
  if (!miss) return findings
  const title = causeOf(miss).replace(/^./, (letter) => letter.toUpperCase())
  return [
    ...findings,
    { kind: 'cache miss', title, plugin: miss.plugins[0], lostChars: sentChars(chars) - repeatedChars },
  ]
}

function callFindings({ toolName: title, outcome, actions, resumedAs }: CallEntry): Finding[] {
  if (outcome?.status === 'error') return [{ kind: 'failed', title, text: outcome.result.at(-1)?.text }]
  const last = actions.at(-1)
  const isWaiting = !outcome && !resumedAs && last?.verb === 'asked'
  return isWaiting ? [{ kind: 'waiting', title, plugin: last.plugin, text: last.reason }] : []
}
