import type { Usage } from '@org/agent-core'
import type { Action, CallEntry, CallOutcome, NoteEntry, TurnEntry } from '../recording'
import { sentChars } from '../request-log'
import { drawAction } from './actions'
import { drawCache } from './cache'
import { sourcesOf, titleOf } from './chart'
import { drawDropped } from './findings'
import { duration, whole } from './format'
import { html, type Markup } from './html'
import type { Pen } from './pen'
import type { Row } from './rows'

type Fact = readonly [name: string, value: string] | false | undefined

/** The offloader cuts a long original, perhaps inside a secret that `redact` then misses. So its end is not shown. */
const UNSAFE_END_CHARS = 8000

/** What the page shows of the row that is selected. */
export function drawDetails({ entry, pen, scope, place }: Row): Markup {
  if (entry.type === 'turn') return turnDetails(entry, pen)
  return entry.type === 'call' ? callDetails(entry, pen, scope, place) : noteDetails(entry, pen)
}

export function drawFacts(facts: readonly Fact[]): Markup {
  const items = facts.map((fact) => fact && html`<div><dt>${fact[0]}</dt><dd>${fact[1]}</dd></div>`)
  return html`<dl class="facts">${items}</dl>`
}

export function statusOf({ outcome, actions, resumedAs }: CallEntry): string {
  if (outcome) return outcome.status === 'error' ? 'failed' : outcome.status
  if (resumedAs) return 'paused'
  return actions.at(-1)?.verb === 'asked' ? 'pending' : 'running'
}

function usageFacts(usage: Usage | undefined): Fact[] {
  return [
    ['Tokens in', usage ? whole(usage.inputTokens) : 'unknown'],
    usage && ['Cache read', whole(usage.cacheReadInputTokens)],
    usage && ['Cache write', whole(usage.cacheWriteInputTokens)],
    ['Tokens out', usage ? whole(usage.outputTokens) : 'unknown'],
  ]
}

function drawSteps(actions: readonly Action[], pen: Pen): Markup[] {
  return actions.map(
    (action) => html`<p class="action">${drawAction(action, pen)}</p>${!!action.reason && pen.text(action.reason)}`,
  )
}

function section(title: string, text: string | undefined, pen: Pen): Markup | false {
  return !!text && html`<h3>${title}</h3>${pen.text(text)}`
}

function turnDetails(turn: TurnEntry, pen: Pen): Markup {
  const { model, request, usage, durationMs, finishReason, reply, streamed, actions, error } = turn
  const facts = drawFacts([
    durationMs !== undefined && ['Time', duration(durationMs)],
    ...usageFacts(usage),
    finishReason && ['Finish', finishReason],
  ])
  const failure =
    error !== undefined && html`<div class="failure">${section('The model call failed', error, pen)}</div>`
  const shares = sourcesOf([turn]).map(
    (source) =>
      html`<li><i class="swatch ${pen.colour(source)}"></i>${pen.label(source)} <b>${whole(request.chars.get(source) ?? 0)}</b></li>`,
  )
  const gone = request.dropped.map((part) => pen.indexOf(part))
  const dropped =
    gone.length > 0 && html`<h3>Gone since the request before</h3><div class="dropped" data-ids="${gone.join()}"></div>`
  const answer = reply?.map((part) => pen.part(part, true)) ?? [
    html`<p class="absent">No whole reply arrived.</p>`,
    streamed !== '' && pen.part({ kind: 'reply', text: streamed }, true),
  ]
  return html`<h2>${titleOf(turn)} <small>${model.modelId} · ${model.provider}</small></h2>${facts}${failure}${drawSteps(actions, pen)}${drawCache(turn, pen)}
<h3>What the model received <small>${whole(sentChars(request.chars))} characters</small></h3><ul class="legend">${shares}</ul>
<div class="request"></div><h3>What it answered</h3><div class="answer">${answer}</div>${dropped}`
}

function callDetails(call: CallEntry, pen: Pen, scope: string, place: string): Markup {
  const { toolName, owner, args, actions, outcome, durationMs, resumedAs, subagent } = call
  const facts = drawFacts([
    ['Status', statusOf(call)],
    !!durationMs && ['Time', duration(durationMs)],
    outcome && ['Characters', whole(outcome.chars)],
    outcome && outcome.originalChars !== outcome.chars && ['Before replacing', whole(outcome.originalChars)],
    subagent && ['Subagent', subagent.name],
  ])
  const { turns = 0, calls = 0, notes = 0 } = subagent?.recording.dropped ?? {}
  const remarks = [
    resumedAs !== undefined &&
      html`<p class="absent">The invocation paused here. <a href="#${scope}${resumedAs}">See how the call ended →</a></p>`,
    subagent?.isWithheld &&
      html`<p class="absent">The subagent's texts are left out, because they may hold what a plugin removed from this call's arguments or result.</p>`,
    subagent && turns + calls + notes > 0 && drawDropped(subagent.recording.dropped),
  ]
  const provider = owner !== undefined && html`<small>from ${pen.chip(owner)}</small>`
  return html`<h2>Call <code>${toolName}</code> ${provider} <small>${place}</small></h2>${facts}${drawSteps(actions, pen)}${remarks}<h3>Arguments</h3>${pen.text(args)}${outcome && drawOutcome(outcome, pen, scope)}`
}

function drawOutcome(outcome: CallOutcome, pen: Pen, scope: string): Markup {
  const { status, result, sentIn, trace, progress } = outcome
  const heading =
    sentIn === undefined
      ? html`<h3>Result <small>No request has held this text.</small></h3>`
      : html`<h3>What the model was told <small><a href="#${scope}turn-${sentIn}">in turn ${sentIn} →</a></small></h3>`
  const parts = result.map((part) => pen.part(part, true))
  return html`${heading}<div class="${status === 'error' && 'failure'}">${parts}</div>${section('Where it threw', trace, pen)}${drawOriginal(outcome, pen)}${section('Last progress', progress, pen)}`
}

function drawOriginal({ original, originalChars, chars }: CallOutcome, pen: Pen): Markup | false {
  if (original === undefined) {
    return (
      chars !== originalChars &&
      html`<p class="absent">The original is not recorded: it may hold what a plugin hides.</p>`
    )
  }
  const isCut = original.length > UNSAFE_END_CHARS && original.endsWith('…')
  const text = pen.text(original, (shown) =>
    isCut ? `${shown.slice(0, -UNSAFE_END_CHARS).replace(/\p{Cs}$/u, '')}…` : shown,
  )
  return html`<h3>What the offloader stored ${isCut && html`<small>the start</small>`}</h3><div class="original">${text}</div>`
}

function noteDetails({ type, title, plugin, detail, text, usage, durationMs }: NoteEntry, pen: Pen): Markup {
  const facts = usage && drawFacts([durationMs !== undefined && ['Time', duration(durationMs)], ...usageFacts(usage)])
  const body = text !== undefined && html`<div class="${type === 'failure' && 'failure'}">${pen.text(text)}</div>`
  return html`<h2>${title} ${pen.chip(plugin)} <small>${detail}</small></h2>${facts}${body}`
}
