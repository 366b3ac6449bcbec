import type { Action, CallEntry, Entry, NoteEntry, TurnEntry } from '../recording'
import { sentChars, sourcesOf } from './chart'
import { duration, whole } from './format'
import { html, type Markup } from './html'
import type { Pen } from './pen'

type Fact = readonly [name: string, value: string] | false | undefined

/** What the page shows of the entry that is selected. */
export function drawDetails(entry: Entry, pen: Pen): Markup {
  if (entry.type === 'turn') return turnDetails(entry, pen)
  return entry.type === 'call' ? callDetails(entry, pen) : noteDetails(entry, pen)
}

export function drawFacts(facts: readonly Fact[]): Markup {
  const items = facts.map((fact) => fact && html`<div><dt>${fact[0]}</dt><dd>${fact[1]}</dd></div>`)
  return html`<dl class="facts">${items}</dl>`
}

function turnDetails(turn: TurnEntry, pen: Pen): Markup {
  const { number, model, request, usage, durationMs, reply, streamed } = turn
  const facts = drawFacts([
    durationMs !== undefined && ['Time', duration(durationMs)],
    ['Tokens in', usage ? whole(usage.inputTokens) : 'unknown'],
    usage && ['Cache read', whole(usage.cacheReadInputTokens)],
    usage && ['Cache write', whole(usage.cacheWriteInputTokens)],
    ['Tokens out', usage ? whole(usage.outputTokens) : 'unknown'],
  ])
  const shares = sourcesOf([turn]).map(
    (source) =>
      html`<li><i class="swatch ${pen.colour(source)}"></i>${pen.label(source)} <b>${whole(request.chars.get(source) ?? 0)}</b></li>`,
  )
  const dropped =
    request.dropped.length > 0 &&
    html`<h3>Gone since the turn before</h3><div class="dropped" data-ids="${request.dropped.map(({ id }) => id).join()}"></div>`
  const answer = reply?.map((part) => pen.part(part, true)) ?? [
    html`<p class="absent">No whole reply arrived.</p>`,
    streamed !== '' && pen.part({ kind: 'reply', text: streamed }, true),
  ]
  return html`<h2>Turn ${number} <small>${model.modelId} · ${model.provider}</small></h2>${facts}
<h3>What the model received <small>${whole(sentChars(turn))} characters</small></h3><ul class="legend">${shares}</ul>
<div class="request"></div>${dropped}<h3>What it answered</h3><div class="answer">${answer}</div>`
}

function callDetails({ toolName, args, actions, outcome, durationMs }: CallEntry, pen: Pen): Markup {
  const facts = drawFacts([
    ['Status', outcome?.status ?? 'open'],
    !!durationMs && ['Time', duration(durationMs)],
    outcome && ['Characters sent', whole(outcome.chars)],
    outcome && outcome.originalChars !== outcome.chars && ['Before replacing', whole(outcome.originalChars)],
  ])
  const steps = actions.map(
    (action) => html`<p class="action">${drawAction(action, pen)}</p>${!!action.reason && pen.text(action.reason)}`,
  )
  const result = outcome && html`<h3>What the model was told</h3>${outcome.result.map((part) => pen.part(part, true))}`
  return html`<h2>Call <code>${toolName}</code></h2>${facts}${steps}<h3>Arguments</h3>${pen.text(args)}${result}`
}

function noteDetails({ title, plugin, text }: NoteEntry, pen: Pen): Markup {
  return html`<h2>${title} ${pen.chip(plugin)}</h2>${pen.text(text)}`
}

export function drawAction({ verb, plugin, by }: Action, pen: Pen): Markup {
  const tag = (words: string): Markup => html`<span class="tag ${verb}">${words}</span>`
  if (verb === 'approved' || verb === 'rejected') return html`${tag(verb)}${!!by && html` by ${pen.preview(by)}`}`
  return html`${tag(verb === 'asked' ? 'approval asked' : verb)} by ${pen.chip(plugin)}`
}
