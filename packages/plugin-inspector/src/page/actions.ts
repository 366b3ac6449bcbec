import type { Action } from '../recording'
import { html, type Markup } from './html'
import type { Pen } from './pen'

export type Tone = 'bad' | 'wary' | 'good' | 'info' | 'plain'

const VERBS: Record<Action['verb'], readonly [words: string, tone: Tone]> = {
  asked: ['approval asked', 'wary'],
  approved: ['approved', 'good'],
  rejected: ['rejected', 'bad'],
  blocked: ['blocked', 'bad'],
  answered: ['answered', 'info'],
  replaced: ['replaced', 'info'],
  rewritten: ['arguments rewritten', 'info'],
  retried: ['retried', 'wary'],
  chosen: ['model chosen', 'info'],
  narrowed: ['tools narrowed', 'info'],
  replyReplaced: ['reply replaced', 'info'],
  replyBlocked: ['reply blocked', 'bad'],
}

export function drawTag(words: string, tone: Tone): Markup {
  return html`<span class="tag ${tone}">${words}</span>`
}

/** Such as "blocked by guardrails". The caller draws the reason. */
export function drawAction({ verb, plugin, by, detail }: Action, pen: Pen): Markup {
  const isDecision = verb === 'approved' || verb === 'rejected'
  const who = isDecision ? !!by && pen.preview(by) : pen.chip(plugin)
  return html`${drawTag(...VERBS[verb])}${who && html` by ${who}`}${detail !== undefined && html`<span class="detail">${detail}</span>`}`
}
