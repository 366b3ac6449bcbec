// Random conversations with random faults. SEEDS=200 runs more of them, and a test's name holds its seed.
import { describe, expect, test } from 'vitest'
import { anthropic } from '../../agent/test/providers/service/anthropic'
import { checkRequest } from '../../agent/test/providers/service/rules'
import { BINDING, HOSTS, messagesOf, startApp } from './support/hosts'
import { call } from './support/model-server'

// In seed 9 a reply breaks after its reasoning has streamed, and a plugin then edits the history.
const SEEDS = new Set([...Array.from({ length: Number(process.env.SEEDS ?? 6) }, (_, index) => index + 1), 9])

function randomFrom(seed) {
  let state = seed * 7919
  const next = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0
    return state / 2 ** 32
  }
  return { chance: (odds) => next() < odds, pick: (items) => items[Math.floor(next() * items.length)] }
}

/** One conversation's model, plugins and tools, and a record of what they allowed. Each call has its own number `n`. */
function makeWorld({ chance, pick }) {
  const world = { allowed: new Set(), runs: new Map(), masked: [], mayFail: true }
  const broken = () => JSON.parse('{')
  let count = 0
  let replies = 0

  world.textFrom = (side) =>
    `${side}-${++count} ${pick(['fine', 'fine', 'fine', `RAW-${side}`, `RAW-${side}`, `BLOCK-${side}`, `THROW-${side}`])} end`

  world.script = () => {
    replies++
    if (world.mayFail && chance(0.15)) return { status: pick([400, 500, 529]) }
    const length = pick([0, 0, 1, 2, 3])
    const reusesIds = chance(0.4)
    const calls = Array.from({ length }, (_, index) =>
      call(pick(['read', 'write', 'write', 'missing']), { n: ++count }, reusesIds ? `call_x${index}` : undefined),
    )
    const text = length === 0 || chance(0.3) ? world.textFrom('out') : undefined
    const fault = world.mayFail && chance(0.15) ? pick([{ breaks: true }, { stop: 'max_tokens' }]) : undefined
    // The calls of a reply that was not whole, or was blocked, may never run.
    if (fault || /BLOCK|THROW/.test(text)) for (const { input } of calls) world.runs.set(input.n, 0)
    return { thinking: chance(0.4) ? `Thought ${replies}` : undefined, text, calls, ...fault }
  }

  function judge({ text, block, replace }) {
    if (text.includes('THROW')) broken()
    if (text.includes('BLOCK')) block('Refused.')
    if (text.includes('RAW')) replace(text.replace(/RAW-\w+/, 'hidden'))
  }

  function changeRequest({ messages, mask, compact, useModel, offerTools }) {
    if (chance(0.3)) useModel('other')
    if (chance(0.2)) offerTools(['read'])
    const message = pick([...messages.keys()])
    const part = pick([...messages[message].content.keys()])
    const { type, text, output } = messages[message].content[part]
    if (chance(0.5) && (type === 'text' || type === 'tool-result')) {
      mask({ message, part }, `Mask ${++count}`)
      const [token] = /\b(in|out|result)-\d+ /.exec(text ?? JSON.stringify(output)) ?? []
      if (token) world.masked.push({ token, from: replies })
    }
    if (chance(0.15)) compact({ before: pick([...messages.keys()]), summary: `Summary ${++count}` })
  }

  const guard = {
    name: 'guard',
    onInput: judge,
    onOutput: judge,
    splitOutput: chance(0.5) ? (text) => text.lastIndexOf(' ') + 1 : undefined,
    onToolCall({ args, resumed, block, respond, requireApproval }) {
      // A person's decision is what allows a resumed call, but the gate may still change its mind.
      if (resumed && !chance(0.2)) return
      world.allowed.delete(args.n)
      const allow = () => world.allowed.add(args.n)
      const refuse = [() => block('No.'), broken]
      pick(
        resumed
          ? refuse
          : [
              allow,
              allow,
              allow,
              allow,
              () => requireApproval('?'),
              () => requireApproval('?'),
              () => respond('Cached.'),
              ...refuse,
            ],
      )()
    },
  }
  const meddler = {
    name: 'meddler',
    onBeforeTurn(event) {
      if (chance(0.4)) event.addContext(`Note ${++count}`)
      changeRequest(event)
    },
    onModelError(event) {
      changeRequest(event)
      if (chance(0.8)) event.retry()
    },
    onAfterTurn: ({ continueWith }) => chance(0.1) && continueWith('Continue.'),
    async onToolRun({ args, run }) {
      const times = pick([0, 1, 1, 2, 3])
      if (!world.runs.has(args.n)) world.runs.set(args.n, Math.max(times, 1))
      for (let done = 0; done < times; done++) await run()
      if (chance(0.1)) broken()
    },
    onToolResult: () => chance(0.1) && broken(),
  }
  const body = ({ n }) => (chance(0.2) ? Promise.reject(new Error('Disk full.')) : `result-${n} end`)
  world.decide = (approvals, approved) => {
    for (const { args } of approvals) if (approved) world.allowed.add(args.n)
    return approved
  }
  world.setUp = {
    script: world.script,
    plugins: chance(0.5) ? [guard, meddler] : [meddler, guard],
    tools: { read: body, write: body },
    modelId: BINDING,
    models: { other: 'claude-opus-5-5' },
    contextDelivery: pick(['ephemeral', 'retained']),
    approve: pick(['pause', 'pause', undefined, (approval) => world.decide([approval], chance(0.5))]),
  }
  return world
}

/** Drops the oldest exchange, as a framework's sliding window does. */
async function trimToSecondInput(chat) {
  const history = await chat.history()
  const second = history.findIndex((message, index) => index > 0 && /"in-\d+ /.test(JSON.stringify(message)))
  if (second > 0) await chat.trim(second)
}

/** Strands' Anthropic model can lose an error in mid-stream, and then says only that the stream ended. */
function expectedFailure(error) {
  expect(messagesOf(error)).toMatch(/Scripted failure|Overloaded|Stream ended|maximum token/i)
}

describe.each(HOSTS)('random faults in $name', (host) => {
  test.each([...SEEDS])('seed %i', async (seed) => {
    const random = randomFrom(seed)
    const world = makeWorld(random)
    const app = await startApp(host, world.setUp)
    let { chat } = app
    const stored = []

    for (let round = 0; round < 6; round++) {
      world.mayFail = true
      await chat.ask(world.textFrom('in')).catch(expectedFailure)
      while (app.endings().at(-1) === 'approval') {
        const ids = await chat.pending()
        if (random.chance(0.5)) chat = await app.reopen(chat)
        const approved = world.decide(app.eventsOf('invoke:end').at(-1).result.approvals, random.chance(0.6))
        // An AI SDK app gets no messages from a run that fails, so it could not close the calls that it decided.
        world.mayFail = host.column !== 'AI SDK'
        await chat.decide(ids.map((id) => ({ id, approved }))).catch(expectedFailure)
      }
      stored.push(JSON.stringify([await chat.history(), await chat.save()]))
      if (chat.trim && random.chance(0.3)) await trimToSecondInput(chat)
      // LangGraph stores nothing of a step that failed, as the README's table says.
      if (host.column === 'LangChain' && app.endings().at(-1) === 'error') continue
      if (random.chance(0.4)) chat = await app.reopen(chat)
    }

    const numbers = app.ran.map(([, { n }]) => n)
    expect(
      numbers.filter((n) => !world.allowed.has(n)),
      'calls that ran without being allowed',
    ).toEqual([])
    for (const n of new Set(numbers))
      expect(numbers.filter((other) => other === n).length, `runs of call ${n}`).toBe(world.runs.get(n))

    const hidden = /(RAW|BLOCK|THROW)-(in|out)/g
    expect(JSON.stringify([app.requests, app.events, app.shown]).match(hidden), 'hidden text that left').toBeNull()
    // In the AI SDK the app keeps what its user typed.
    const kept = (stored.join().match(hidden) ?? []).filter((text) => host.column !== 'AI SDK' || text.endsWith('out'))
    expect(kept, 'hidden text that was stored').toEqual([])

    expect(app.rejected, 'requests with stale reasoning').toEqual([])
    for (const { body } of app.requests) checkRequest({ ...anthropic.read(body, { headers: {} }), body })
    for (const { token, from } of world.masked) {
      expect(
        app.requests.slice(from).flatMap(({ lines }) => lines.filter((line) => line.includes(token))),
        'masked text',
      ).toEqual([])
    }
    expect(app.eventsOf('plugin:error').filter(({ error }) => !(error instanceof SyntaxError))).toEqual([])
    expect(app.eventsOf('invoke:end')).toHaveLength(app.eventsOf('invoke:start').length)
  })
})
