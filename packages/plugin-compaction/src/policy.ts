import type { RequestEditor } from './request-editor'

/** When an edit pays. docs/cost.md has the replay that these figures were chosen with. */
export interface Budget {
  readonly windowTokens: number
  /** The least that an edit must free. */
  readonly batchTokens: number
  readonly summarizeAtTokens: number
  readonly keepTurns: number
}

const BATCH_TOKENS = 20_000

export function budgetFor(windowTokens: number, summarizeAtTokens: number, keepTurns: number): Budget {
  return {
    windowTokens,
    batchTokens: Math.min(BATCH_TOKENS, windowTokens / 5),
    summarizeAtTokens: Math.min(summarizeAtTokens, windowTokens * 0.7),
    keepTurns,
  }
}

/**
 * Makes a request that fits cheaper, and touches only what is old. After any edit the provider writes the rest of the
 * conversation to its cache again, at about twelve times the price of reading it. So an edit is large or is not made.
 */
export async function economize(editor: RequestEditor, budget: Budget): Promise<void> {
  const { windowTokens, batchTokens, summarizeAtTokens, keepTurns } = budget
  const { tokens, outline } = editor
  const worthwhile = Math.max(batchTokens, tokens / 4)
  const results = outline.oldResults(keepTurns)
  const maskable = editor.sizeOf(results)
  const cut = outline.safeCut(keepTurns)
  const summarizable = editor.freedBySummary(cut)

  // Masking is enough when the old turns are mostly results. Otherwise it pays for the cache again only to put off the
  // summary, while the request stays large. So unless that summary is far off, it is cheaper to wait for it.
  const isEnough = maskable >= worthwhile && maskable >= summarizable * (2 / 3)
  if (!isEnough && tokens >= summarizeAtTokens / 2) {
    if (tokens < summarizeAtTokens) return
    if (summarizable >= worthwhile && (await editor.summarize(cut, windowTokens))) return
  }
  if (maskable >= worthwhile) editor.mask(results)
}

/**
 * Brings a request under `limit` tokens, by the steps that lose least. A step that has to cut into recent text cuts
 * well below the limit, so that the next turns need no edit.
 */
export async function fit(editor: RequestEditor, limit: number, keepTurns: number): Promise<void> {
  // No edit of the conversation can help then, so none is made.
  if (editor.fixedTokens >= limit) return
  const target = editor.fixedTokens + (limit - editor.fixedTokens) * (2 / 3)

  // A part that is too large by itself must be clipped anyway, and that may save all the rest.
  const oversized = editor.outline.slots.filter((slot) => editor.sizeOf([slot]) > limit)
  if (oversized.length > 0) {
    editor.clip(oversized, Math.max(target - (editor.tokens - editor.sizeOf(oversized)), limit / 4))
    if (editor.tokens <= limit) return
  }

  const cut = editor.outline.safeCut(keepTurns)
  const masked = editor.tokens - editor.sizeOf(editor.outline.oldResults(keepTurns))
  if (masked > target && editor.freedBySummary(cut) > limit / 10) await editor.summarize(cut, limit)
  editor.mask(editor.outline.oldResults(keepTurns))
  if (editor.tokens <= limit) return

  // Calls and reasoning cannot be clipped, and short messages need not be. If they fill the request, turns must go.
  for (const turns of [keepTurns, 1, 0]) {
    if (editor.smallestWith(editor.outline.slots) <= target) break
    const deeper = editor.outline.startOfTurns(turns)
    if (editor.freedBySummary(deeper) <= limit / 10) continue
    if (!(await editor.summarize(deeper, limit))) editor.drop(deeper, limit)
    if (editor.tokens <= limit) return
  }
  clipTo(editor, target)
}

/** Clips only what the model has already read and nothing pins, if that is enough. */
function clipTo(editor: RequestEditor, target: number): void {
  const { slots, lastReply, summary } = editor.outline
  const read = slots.filter(({ at, isPinned }) => !isPinned && at.message < lastReply && !(summary && at.message === 0))
  const chosen = editor.smallestWith(read) <= target ? read : slots
  editor.clip(chosen, target - (editor.tokens - editor.sizeOf(chosen)))
}
