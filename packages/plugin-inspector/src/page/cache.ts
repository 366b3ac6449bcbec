import { sharedStart } from '../cache-watch'
import type { CacheMiss, Part, TurnEntry } from '../recording'
import { sentChars } from '../request-log'
import { drawTag } from './actions'
import { whole } from './format'
import { html, type Markup } from './html'
import type { Pen } from './pen'

/** Providers cache no request below about 1,024 tokens. */
const FEWEST_CACHED_TOKENS = 1024

/** The share of a request that repeats the one before, in whole percent and never rounded up. */
export function repeatedPercent({ request }: TurnEntry): number | undefined {
  const { repeatedChars, chars } = request
  return repeatedChars === undefined ? undefined : Math.floor((100 * repeatedChars) / (sentChars(chars) || 1))
}

/** One line, such as "cache miss by compaction: a summary replaced earlier messages". */
export function drawMiss(miss: CacheMiss, pen: Pen): Markup {
  const who = miss.plugins.length > 0 && html` by ${miss.plugins.map((plugin) => pen.chip(plugin))}`
  return html`${drawTag('cache miss', 'wary')}${who}<span class="preview">${causeOf(miss)}</span>`
}

export function causeOf({ earlierModel, before, after }: CacheMiss): string {
  if (earlierModel) return `the model changed from ${earlierModel.modelId}`
  const has = (kind: Part['kind']): boolean => before?.kind === kind || after?.kind === kind
  if (has('tools')) return 'the tools on offer changed'
  if (has('system')) return 'the system prompt changed'
  if (has('instructions')) return 'instructions changed'
  if (after?.isMask) return `an earlier ${after.kind === 'result' ? 'result' : 'text'} was masked`
  if (after?.kind === 'summary') return 'a summary replaced earlier messages'
  return before?.kind === 'reasoning' ? 'earlier reasoning was left out' : 'an earlier message changed or was removed'
}

/** The answer to "Why did my cache miss?" for one turn. */
export function drawCache(turn: TurnEntry, pen: Pen): Markup | false {
  const { request, usage } = turn
  const { repeatedChars, miss } = request
  if (repeatedChars === undefined) return false
  const share = repeatedPercent(turn) ?? 0
  const sizes = `${whole(repeatedChars)} of ${whole(sentChars(request.chars))} characters`
  const meter = html`<div class="meter ${miss && 'missed'}"><i style="width:${share}%"></i></div>`
  const heading = html`<h3>${miss ? 'Why did the cache miss?' : 'Cache'} <small>${share}% repeats this model's last request · ${sizes}</small></h3>${meter}`
  if (miss)
    return html`<div class="cache">${heading}<p class="action">${drawMiss(miss, pen)}</p>${drawChange(miss, pen)}</div>`

  const isUnread = usage?.cacheReadInputTokens === 0 && (usage.inputTokens * share) / 100 > FEWEST_CACHED_TOKENS
  const hint = html`<p class="absent">Nothing earlier changed, but the provider reported no cache read. Its cache may have expired, or caching may be off for this model.</p>`
  return html`<div class="cache">${heading}${isUnread && hint}</div>`
}

function drawChange({ earlierModel, plugins, before, after }: CacheMiss, pen: Pen): Markup {
  if (earlierModel)
    return html`<p class="absent">Each model has a cache of its own, and this is the first request to this one.</p>`
  const [was, now] = [before, after].map((part) => part && pen.reveal(part.text))
  const at = sharedStart(was ?? '', now ?? '')
  const side = (label: string, part: Part | undefined, text: string | undefined): Markup => {
    const title = part ? html`${pen.title(part)}${pen.chip(part.plugin)}` : 'The request ends here.'
    return html`<dt>${label}</dt><dd><span class="action">${title}</span>${!!text && drawExcerpt(text, at)}</dd>`
  }
  const nobody = html`<p class="absent">No plugin made this change: the app, the framework or the host did.</p>`
  return html`<dl class="change">${side('Was', before, was)}${side('Now', after, now)}</dl>${plugins.length === 0 && nobody}`
}

/** The text around the first character that differs. */
function drawExcerpt(text: string, at: number): Markup {
  const cutAt = (index: number): number => ((text.codePointAt(index - 1) ?? 0) > 0xffff ? index - 1 : index)
  const [start, middle, end] = [Math.max(0, at - 60), at, at + 160].map(cutAt) as [number, number, number]
  return html`<div class="excerpt">${start > 0 && '…'}${text.slice(start, middle)}<mark>${text.slice(middle, end)}</mark>${end < text.length && '…'}</div>`
}
