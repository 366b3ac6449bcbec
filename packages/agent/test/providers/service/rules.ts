/**
 * What every service here refuses. Each format reads its wire into one shape: `{ model, system, tools, turns }`, where
 * a turn is `{ role, blocks }` and a block is text, a file, reasoning, a call, or a result that has blocks of its own.
 */
export class Rejection extends Error {}

export function refuseIf(condition, message) {
  if (condition) throw new Rejection(message)
}

export const ofType = (turn, type) => turn?.blocks.filter((block) => block.type === type) ?? []

/** Every block in the order sent, those inside results included. */
export const blocksOf = ({ system, turns }) =>
  [...system, ...turns.flatMap(({ blocks }) => blocks)].flatMap((block) => [block, ...(block.blocks ?? [])])

export const IMAGES = ['image/png', 'image/jpeg', 'image/gif', 'image/webp']

export function checkRequest(request) {
  const { body, tools, turns } = request
  JSON.stringify(body, (_, value) => {
    refuseIf(typeof value === 'string' && !value.isWellFormed(), 'The body is not valid JSON: no low surrogate')
    return value
  })
  for (const { name, schema } of tools) {
    refuseIf(!/^[a-zA-Z_][\w-]{0,63}$/.test(name), `The tool name "${name}" does not match the pattern`)
    refuseIf(schema.type !== 'object', 'A tool schema must be of type object')
  }
  for (const block of blocksOf(request)) {
    refuseIf(block.type === 'text' && !block.text.trim(), 'Text blocks must be non-empty')
  }
  refuseIf(turns[0]?.role !== 'user', 'A conversation must start with a user message')
  for (let index = 0; index <= turns.length; index++) {
    refuseIf(turns[index]?.blocks.length === 0, 'Messages must have non-empty content')
    checkPairs(turns[index - 1], turns[index])
  }
}

function checkPairs(reply, next) {
  const calls = ofType(reply, 'call').map(({ id }) => id)
  const results = ofType(next, 'result').map(({ id }) => id)
  const leading = next?.blocks.slice(0, calls.length).map(({ id }) => id) ?? []
  refuseIf(!calls.every((id) => leading.includes(id)), 'A call was found without its result immediately after')
  refuseIf(results.length !== calls.length, 'A result has no call of its own in the previous message')
}

/** The forms that the names and ids of past calls must have. */
export function checkCalls(request, { name, id, unique }) {
  const calls = blocksOf(request).filter(({ type }) => type === 'call')
  for (const call of calls) {
    refuseIf(!name.test(call.name ?? ''), `The name of a call does not match the pattern ${name.source}`)
    refuseIf(id?.test(call.id) === false, `The id of a call does not match the pattern ${id?.source}`)
  }
  refuseIf(unique && new Set(calls.map((call) => call.id)).size < calls.length, 'The ids of calls must be unique')
}

export function checkBreakpoints(request, extra = 0) {
  const found = blocksOf(request).filter(({ cached }) => cached).length + extra
  refuseIf(found > 4, `A maximum of 4 blocks with cache_control may be provided. Found ${found}.`)
}

/** Joins neighbouring turns of one role, for the formats that send each item on its own. */
export function joinTurns(turns) {
  const joined = []
  for (const { role, blocks } of turns) {
    if (joined.at(-1)?.role === role) joined.at(-1).blocks.push(...blocks)
    else joined.push({ role, blocks: [...blocks] })
  }
  return joined
}
