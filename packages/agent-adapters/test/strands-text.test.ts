import { inspect } from 'node:util'
import { Agent, Message, MessageAddedEvent, Model, SessionManager, TextBlock } from '@strands-agents/sdk'
import { InMemoryStorage } from '@strands-agents/sdk/storage'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { z } from 'zod'
import { call } from './support/model-server'
import { snapshotOf, strandsApp, toolOf } from './support/strands-app'

function guard({ text, replace, block }) {
  if (text.includes('forbidden')) block('Not allowed.')
  else replace(text.replaceAll('hunter2', '[hidden]'))
}
const input = { name: 'input', onInput: guard }
const output = { name: 'output', onOutput: guard }
const byWord = { ...output, splitOutput: (text) => text.lastIndexOf(' ') + 1 }

/** Runs the agent. `seen` is all that its stream, printer, traces, error and history showed at any time. */
async function watch(agent, args, options) {
  const seen = []
  const events = []
  const write = vi.spyOn(process.stdout, 'write').mockImplementation((text) => seen.push(text) > 0)
  onTestFinished(() => write.mockRestore())
  const note = (value) => seen.push(inspect(value, { depth: 12 }))
  let error = null
  try {
    for await (const event of agent.stream(args, options))
      note([{ ...event, agent: events.push(event) }, agent.messages])
  } catch (thrown) {
    error = thrown
    note(error)
  }
  write.mockRestore()
  const deltas = events.flatMap(({ event }) => (event?.delta?.type === 'textDelta' ? event.delta.text : []))
  return { seen: seen.join(''), events, deltas, error, result: events.at(-1).result }
}

describe('onInput', () => {
  test('no hook, stream or saved session has the replaced or the blocked text', async () => {
    const storage = new InMemoryStorage()
    const write = vi.spyOn(storage, 'write')
    const onInput = vi.fn(guard)
    const { create, requests, endings } = await strandsApp(() => 'Ok.', [{ name: 'input', onInput }])
    const seen = []
    async function send(text) {
      const sessionManager = new SessionManager({ sessionId: 'chat', storage, saveLatestOn: 'message' })
      const agent = create({ config: { sessionManager } })
      agent.addHook(MessageAddedEvent, ({ message }) => void seen.push(JSON.stringify(message)), { order: -1000 })
      const watched = await watch(agent, text)
      seen.push(watched.seen)
      return String(watched.result)
    }
    expect([await send('I am hunter2.'), await send('A forbidden one.'), await send('Bye.')]).toEqual([
      'Ok.',
      'Not allowed.',
      'Ok.',
    ])
    const saved = write.mock.calls.map(([, bytes]) => new TextDecoder().decode(bytes)).join()
    expect(saved).toContain('I am [hidden].')
    expect(saved + seen.join()).not.toMatch(/hunter2|forbidden/)
    expect(requests[1].lines).toEqual(['user: I am [hidden].', 'assistant: Ok.', 'user: Bye.'])
    expect([onInput.mock.calls.length, endings()]).toEqual([3, ['endTurn', 'stopped', 'endTurn']])
  })

  test("a list of messages and the constructor's history pass it, and the caller's objects stay as they are", async () => {
    const messages = [
      { role: 'user', content: [{ text: 'Old hunter2.' }] },
      { role: 'assistant', content: [{ text: 'Hi.' }] },
    ]
    const { agent, requests } = await strandsApp(['Ok.'], [input], { messages })
    const given = ['A forbidden one.', 'New hunter2.'].map(
      (text) => new Message({ role: 'user', content: [new TextBlock(text)] }),
    )
    await agent.invoke(given)
    expect(requests[0].lines).toEqual(['user: Old [hidden].', 'assistant: Hi.', 'user: New [hidden].'])
    expect(given[1].content[0].text).toBe('New hunter2.')
  })

  test("text for the provider's guardrail passes it, and stays marked", async () => {
    const { agent } = await strandsApp(['Ok.'], [input])
    await agent.invoke([{ guardContent: { text: { text: 'I am hunter2.', qualifiers: ['query'] } } }])
    expect(agent.messages[0].content).toMatchObject([{ text: { text: 'I am [hidden].', qualifiers: ['query'] } }])
  })

  test("a plugin's continuation and a tool's result skip it", async () => {
    const onInput = vi.fn()
    const onAfterTurn = ({ turn, continueWith }) => turn === 2 && continueWith('Check it.')
    const { agent, requests } = await strandsApp(
      [[call('stock')], 'Draft.', 'Ok.'],
      [{ name: 'p', onInput, onAfterTurn }],
      {
        tools: [toolOf('stock', () => '3')],
      },
    )
    await agent.invoke('Go.')
    expect([onInput.mock.calls.length, requests.length]).toEqual([1, 3])
  })

  test('a cancel during the hook stores nothing', async () => {
    const { agent, endings } = await strandsApp([], [{ name: 'slow', onInput: () => agent.cancel() }, input])
    const { seen, result } = await watch(agent, 'I am hunter2.')
    expect([result.stopReason, agent.messages, endings()]).toEqual(['cancelled', [], ['cancelled']])
    expect(seen).not.toContain('hunter2')
  })
})

describe('onOutput', () => {
  const shapeOf = ({ events }) => events.map(({ type, event }) => (event ? JSON.stringify(event) : type))

  test('without it, the stream is the one that Strands makes alone', async () => {
    const reply = { thinking: 'Hm.', text: 'One two three.' }
    const { agent } = await strandsApp(() => reply, [input])
    const alone = await watch(new Agent({ model: agent.model, printer: false }), 'Go.')
    expect(shapeOf(await watch(agent, 'Go.'))).toEqual(shapeOf(alone))
  })

  test.each([
    ['whole', output, ['It is [hidden] now.']],
    ['by word', byWord, ['It ', 'is ', '[hidden] ', 'now.']],
  ])('replaced text shows nowhere, and the reply keeps its reasoning and calls (%s)', async (_, plugin, deltas) => {
    const reply = { thinking: 'Hm.', text: 'It is hunter2 now.', calls: [call('stock')] }
    const tools = [toolOf('stock', () => '3')]
    const { agent, requests, rejected } = await strandsApp([reply, 'Ok.'], [plugin], { tools, printer: true })
    const watched = await watch(agent, 'Go.')
    expect(watched.seen).not.toContain('hunter2')
    expect([watched.deltas, rejected]).toEqual([[...deltas, 'Ok.'], []])
    expect(watched.events.flatMap(({ contentBlock }) => contentBlock?.type ?? [])).toEqual([
      'reasoningBlock',
      'textBlock',
      'toolUseBlock',
      'textBlock',
    ])
    expect(requests[1].lines.slice(1)).toEqual([
      'thinking: Hm.',
      'assistant: It is [hidden] now.',
      'call: stock {}',
      'result: 3',
    ])
  })

  test("a blocked reply's calls do not run", async () => {
    const run = vi.fn()
    const reply = { text: 'A forbidden one.', calls: [call('stock')] }
    const { agent, endings } = await strandsApp([reply], [output], { tools: [toolOf('stock', run)], printer: true })
    const { seen, deltas, result } = await watch(agent, 'Go.')
    expect(seen).not.toContain('forbidden')
    expect([run.mock.calls, deltas, String(result), endings()]).toEqual([
      [],
      ['Not allowed.'],
      'Not allowed.',
      ['stopped'],
    ])
  })

  test("the error for a reply at its token limit holds the plugins' text", async () => {
    const { agent } = await strandsApp([{ text: 'It is hunter2', stop: 'max_tokens' }], [output])
    const { seen, error } = await watch(agent, 'Go.')
    expect(seen).not.toContain('hunter2')
    expect(error).toMatchObject({ name: 'MaxTokensError', partialMessage: { content: [{ text: 'It is [hidden]' }] } })
  })

  test('a cancel during the hook releases nothing', async () => {
    const { agent } = await strandsApp(['It is hunter2.'], [{ name: 'slow', onOutput: () => agent.cancel() }, output])
    const { seen, result } = await watch(agent, 'Go.')
    expect([result.stopReason, seen.includes('hunter2')]).toEqual(['cancelled', false])
  })

  test.each([undefined, 'Here {it} is: '])('structured output passes it, after the text %j', async (text) => {
    const reply = { text, calls: [call('strands_structured_output', { word: 'hunter2' })] }
    const { agent } = await strandsApp([reply], [output])
    const { seen, deltas, result } = await watch(agent, 'Go.', {
      structuredOutputSchema: z.object({ word: z.string() }),
    })
    expect(seen).not.toContain('hunter2')
    expect([result.structuredOutput, deltas.join('')]).toEqual([{ word: '[hidden]' }, text ?? ''])
  })

  const delta = (delta) => ({ type: 'modelContentBlockDeltaEvent', delta })
  function scripted(deltas, after = []) {
    return new (class extends Model {
      getConfig = () => ({})
      async *stream() {
        yield { type: 'modelMessageStartEvent', role: 'assistant' }
        yield* deltas.map(delta)
        yield { type: 'modelContentBlockStopEvent' }
        yield { type: 'modelMessageStopEvent', stopReason: 'endTurn' }
        yield* after
      }
    })()
  }

  test('citations do not carry replaced text', async () => {
    const text = 'It is hunter2.'
    const model = scripted([
      { type: 'textDelta', text },
      { type: 'citationsDelta', citations: [{ title: 'Notes' }], content: [{ text }] },
    ])
    const { agent } = await strandsApp([], [output], { model })
    const { seen, result } = await watch(agent, 'Go.')
    expect([String(result), seen.includes('hunter2')]).toEqual(['It is [hidden].', false])
  })

  test("it does not bring back what the provider's guardrail removed", async () => {
    const text = 'Rude, and hunter2.'
    const outputRedaction = { replaceContent: '[Removed.]', redactedContent: text }
    const model = scripted([{ type: 'textDelta', text }], [{ type: 'modelRedactionEvent', outputRedaction }])
    const { agent } = await strandsApp([], [output], { model })
    const { seen, result } = await watch(agent, 'Go.')
    expect(String(result)).toBe('[Removed.]')
    expect(seen + JSON.stringify(snapshotOf(agent))).not.toMatch(/Rude|hunter2/)
  })
})
