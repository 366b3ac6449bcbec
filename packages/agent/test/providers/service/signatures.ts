import { createHash } from 'node:crypto'
import { refuseIf } from './rules'

/** Cache marks may move between requests, so no digest covers them. */
export const digest = (value) =>
  createHash('sha256')
    .update(JSON.stringify(value, (key, item) => (key === 'cached' ? undefined : item)))
    .digest('hex')
    .slice(0, 16)

const flatten = (turns) => turns.flatMap(({ role, blocks }) => blocks.map((block) => ({ role, ...block })))

/** A reply may open with the result of the provider's own call, which its request did not hold. */
const prefixOf = ({ system, tools }, blocks) =>
  digest([system, tools, blocks.filter(({ type }) => type !== 'reasoning' && type !== 'provider-result')])

/** Signs reasoning over its text, the request so far, and the last reasoning that the model could read. */
export function sign(request, text) {
  const previous = request.readReasoning?.at(-1)?.signature ?? ''
  return [digest(text), prefixOf(request, flatten(request.turns)), digest(previous)].join('.')
}

/**
 * Claude's checks. Reasoning must come back unchanged. A model that binds it also needs an unchanged prefix and no gap
 * in the chain; with `drops` it leaves out the first block that fails, and every later one, instead of refusing.
 */
export function checkReasoning(request, { drops }) {
  const binds = /(fable-5-[12]|-5-5)\b/.test(request.model)
  const blocks = flatten(request.turns)
  request.readReasoning = []
  request.droppedReasoning = []
  for (const [index, block] of blocks.entries()) {
    if (block.type !== 'reasoning') continue
    const [text, prefix, previous] = block.signature.split('.')
    refuseIf(text !== digest(block.text), 'Invalid `signature` in `thinking` block')
    const last = request.readReasoning.at(-1)
    const fits = prefix === prefixOf(request, blocks.slice(0, index)) && (!last || previous === digest(last.signature))
    const stale = binds && (!fits || request.droppedReasoning.length > 0)
    refuseIf(
      stale && !drops,
      'Invalid `signature` in `thinking` block. The block is bound to a different conversation.',
    )
    request[stale ? 'droppedReasoning' : 'readReasoning'].push(block)
  }
}

/** Whether a request asks for stale reasoning to be dropped, where that is on offer. */
export function asksToDrop(model, thinking, betas) {
  if (!thinking?.block_binding) return false
  const offered = betas.includes('thinking-binding-controls-2026-08-01') && !model.includes('haiku')
  refuseIf(!offered || (thinking.type ?? 'adaptive') !== 'adaptive', 'block_binding: Extra inputs are not permitted')
  return thinking.block_binding.prefix_mismatch_behavior === 'drop_block'
}
