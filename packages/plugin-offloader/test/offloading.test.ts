import { toolResult } from '@org/agent'
import { describe, expect, it } from 'vitest'
import { ContextOffloaderPlugin } from '../src'
import { conversation, orders } from './conversation'

const long = 'line of a log\n'.repeat(500)
const image = { type: 'file', mediaType: 'image/png', data: 'iVBORw0KGgo='.repeat(1000) }

describe('offloading', () => {
  it('gives the model a summary and a ref, and retrieve gives the whole result back', async () => {
    const { run, retrieve, agent } = conversation()
    const events = []
    agent.events.on('offload:stored', (event) => events.push(event))
    const json = JSON.stringify(orders(90))

    const { text, ref, summary } = await run(orders(90))

    expect(text).toBe(
      `JSON array of 90 rows with 4 columns: id, customer, status, total\n[ref: ${ref}] All ${json.length} characters are stored. Call retrieve with this ref to read, search or query them.`,
    )
    expect((await retrieve({ ref })).text).toBe(json)
    expect(events).toMatchObject([
      { ref, summary, toolName: 'fetch', chars: json.length, turn: 1, invocationId: expect.any(String) },
    ])
  })

  it('offloads from one character over the threshold', async () => {
    const { run } = conversation()
    expect((await run('x'.repeat(3000))).text).toBe('x'.repeat(3000))
    expect((await run('x'.repeat(3001))).ref).toBeDefined()
  })

  it.each([
    ['an exempt tool', { exempt: ['read'] }, 'read', false],
    ['another tool than the exempt one', { exempt: ['read'] }, 'fetch', true],
    ['a tool with a higher threshold', { thresholds: { read: 8000 } }, 'read', false],
    ['a tool with a lower threshold', { threshold: Infinity, thresholds: { read: 10 } }, 'read', true],
    ['a tool that is exempt and has a threshold', { thresholds: { read: 10 }, exempt: ['read'] }, 'read', false],
  ])('decides by tool name for %s', async (_, options, toolName, offloaded) => {
    expect((await conversation(options).run(long, toolName)).text !== long).toBe(offloaded)
  })

  it('never offloads what retrieve gives, whatever the thresholds say', async () => {
    const { run, retrieve } = conversation({ threshold: 10, thresholds: { retrieve: 10 } })
    const { ref } = await run(long)
    expect((await retrieve({ ref })).text).toBe(long)
  })

  it('gives three results three refs when the provider uses one call id for all', async () => {
    const { run, retrieve, agent } = conversation()
    const texts = [`A${long}`, `B${long}`, `A${long}`]
    const refs = []
    for (const text of texts) refs.push((await run(text)).ref)

    const calls = agent.messages.flatMap(({ content }) => content).filter(({ type }) => type === 'tool-call')
    expect(calls.map(({ toolCallId }) => toolCallId)).toEqual(['call_0', 'call_0', 'call_0'])
    expect(new Set(refs).size).toBe(3)
    for (const [index, ref] of refs.entries()) expect((await retrieve({ ref })).text).toBe(texts[index])
  })

  it('keeps an image beside long text as an image', async () => {
    const { run, retrieve } = conversation()
    const { output, ref } = await run(toolResult({ content: [{ type: 'text', text: long }, image] }))
    expect(output.value).toMatchObject([{ type: 'text' }, { mediaType: 'image/png', data: { data: image.data } }])
    expect((await retrieve({ ref })).text).toBe(long)
  })

  it('counts the text parts of a result together', async () => {
    const { run, retrieve } = conversation()
    const content = ['a', 'b'].map((letter) => ({ type: 'text', text: letter.repeat(2000) }))
    const { ref } = await run(toolResult({ content }))
    expect((await retrieve({ ref })).text).toBe(`${content[0].text}\n${content[1].text}`)
  })

  it('offloads a 200 KB error, which stays an error and shows its cause', async () => {
    const { run, pages } = conversation()
    const message = `Build failed\n${'    at step (build.js:1:1)\n'.repeat(7700)}ENOSPC: disk full`
    const { text, isError, ref } = await run(() => Promise.reject(new Error(message)))
    expect(isError).toBe(true)
    expect(text).toMatch(/Build failed.*ENOSPC: disk full\n\[ref/)
    expect(text.length).toBeLessThan(350)
    expect((await pages({ ref })).join('')).toBe(`The tool fetch failed: ${message}`)
  })

  it('leaves the message of a block whole', async () => {
    const guard = { name: 'guard', onToolCall: (call) => call.block(long) }
    expect((await conversation({}, { plugins: (offloader) => [guard, offloader] }).run('x')).text).toBe(long)
  })

  it('stores what the plugins before it left of the result', async () => {
    const redact = {
      name: 'redact',
      onToolResult: (e) => e.toolName === 'fetch' && e.replace(e.text.replace('k3y', '*')),
    }
    const { run, retrieve } = conversation({}, { plugins: (offloader) => [redact, offloader] })
    const { ref } = await run(`k3y ${long}`)
    expect((await retrieve({ ref })).text).toBe(`* ${long}`)
  })

  it('answers a short result without a promise', () => {
    const event = { status: 'ok', toolName: 'fetch', text: 'ok', result: toolResult({ content: 'ok' }) }
    expect(new ContextOffloaderPlugin().onToolResult(event)).toBeUndefined()
  })

  it('refuses a result past the stated size without touching the store, and the run goes on', async () => {
    const untouched = () => Promise.reject(new Error('The store was used.'))
    const storage = { write: untouched, read: untouched, delete: untouched, list: untouched }
    const { run, warnings } = conversation({ storage })
    const { text, ref } = await run(`start${'x'.repeat(64_000_000)}end`)
    expect(text).toMatch(/^startx+…\n\[.*not saved, because the limit is 64000000 characters.*\]\n…x+end$/)
    expect(text.length).toBeLessThanOrEqual(3000)
    expect(ref).toBeUndefined()
    expect(warnings).toEqual([expect.stringContaining('maxResultChars')])
  })
})

describe('summarize', () => {
  it('takes the place of the built-in summary, and is cut to summaryLength', async () => {
    const seen = []
    const summarize = async (context) => seen.push(context) && 'A page about 🐙🐙🐙🐙🐙🐙🐙🐙'
    const { summary } = await conversation({ summarize, summaryLength: 19 }).run(long, 'fetch', { url: 'a' })
    expect(summary).toBe('A page about 🐙🐙…')
    expect(seen).toMatchObject([{ text: long, toolName: 'fetch', args: { url: 'a' }, isError: false, maxChars: 19 }])
  })

  it.each([
    ['gives nothing', () => undefined, []],
    ['gives blank text', () => ' ', []],
    ['throws', () => Promise.reject(new Error('no credit')), ['no credit']],
    ['gives an object', () => ({ text: 'x' }), ['must give a string']],
    ['never settles', () => new Promise(() => {}), ['no answer within 1000 ms']],
  ])('falls back on the built-in summary when it %s', async (_, summarize, expected) => {
    const { run, retrieve, warnings } = conversation({ summarize, timeoutMs: 1000 })
    const { summary, ref } = await run(long)
    expect(summary).toMatch(/^500 lines/)
    expect((await retrieve({ ref })).text).toBe(long)
    expect(warnings).toEqual(expected.map((part) => expect.stringContaining(part)))
  })
})

describe('options', () => {
  it.each([
    [{ treshold: 1 }, 'there is no option "treshold"'],
    [{ threshold: '3000' }, '"threshold" must be a whole number above 0, or Infinity'],
    [{ summaryLength: 0 }, '"summaryLength" must be a whole number above 0'],
    [{ thresholds: { read: false } }, 'thresholds: "read" must be a whole number'],
    [{ thresholds: new Map([['read', 1]]) }, '"thresholds" must be an object such as'],
    [{ exempt: 'read' }, '"exempt" must be an array of tool names'],
    [{ storage: 'redis' }, '"storage" must be "memory", "file", "s3", or a Storage'],
    [{ storage: { read() {} } }, '"storage" must be'],
    [{ storage: null }, '"storage" must be'],
    [{ dir: 'results' }, '"dir" only has an effect with storage: "file"'],
    [{ storage: 'file', bucket: 'b' }, '"bucket" only has an effect with storage: "s3"'],
    [{ storage: 'file', maxMemoryBytes: 1 }, '"maxMemoryBytes" only has an effect'],
  ])('refuses %j', (options, problem) => {
    const create = () => new ContextOffloaderPlugin(options)
    expect(create).toThrow(expect.objectContaining({ code: 'INVALID_OPTION' }))
    expect(create).toThrow(/^ContextOffloaderPlugin/)
    expect(create).toThrow(problem)
  })
})
