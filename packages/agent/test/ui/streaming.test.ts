import { scriptedModel } from '@org/agent-testing'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { Agent, toolResult } from '../../src'
import { chatResponse } from '../../src/ui'
import { calling, deferred, never, results, spyTool } from '../setup'
import { lines } from './chat-page'
import { said, setup, until } from './setup'

const fails = () => {
  throw new Error('password hunter2 refused')
}
const retries = { name: 'retries', onModelError: ({ retry }) => retry() }

describe('a streamed reply', () => {
  it('shows reasoning, text, calls and progress as they come, and is the same after a reload', async () => {
    const find = spyTool('find', (_, { progress }) => {
      progress('Half done.')
      return { found: 2 }
    })
    const { page, expectSameAfterReload } = await setup(
      [{ reasoning: 'Hm.', text: 'Looking.', ...calling(['find', { q: 'a' }]) }, { text: ['Two ', 'found.'] }, 'Bye.'],
      { tools: [find] },
    )
    await page.sendMessage({ text: 'Find a.' })
    expect(lines(page.lastMessage)).toEqual([
      'reasoning: Hm.',
      'Looking.',
      'tool-find output-available {"found":2}',
      'Two found.',
    ])
    expect(page.lastMessage.metadata).toEqual({ stopReason: 'endTurn' })
    const newest = page.shown.map(({ parts }) => parts.at(-1))
    expect(newest).toContainEqual(expect.objectContaining({ state: 'input-available', input: { q: 'a' } }))
    expect(newest).toContainEqual(expect.objectContaining({ output: 'Half done.', preliminary: true }))
    expect(newest).toContainEqual(expect.objectContaining({ text: 'Two ' }))
    await page.sendMessage({ text: 'Thanks.' })
    expect(page.messages).toHaveLength(4)
    await expectSameAfterReload()
  })

  it('carries files both ways', async () => {
    const url = 'data:image/png;base64,AAAA'
    const draw = spyTool('draw', () =>
      toolResult({ content: [{ type: 'file', mediaType: 'image/png', data: 'AAAA' }] }),
    )
    const { page, model, expectSameAfterReload } = await setup([calling('draw'), 'Done.'], { tools: [draw] })
    await page.sendMessage({ text: 'Copy it.', files: [{ type: 'file', mediaType: 'image/png', url }] })
    expect(model.requests[0].prompt[0].content[0]).toMatchObject({ mediaType: 'image/png', data: { data: 'AAAA' } })
    expect(page.lastMessage.parts[1].output).toEqual([{ type: 'file', mediaType: 'image/png', url }])
    await expectSameAfterReload()
  })

  it('shows a call that the provider ran', async () => {
    const call = { toolCallId: 's1', toolName: 'search', providerExecuted: true }
    const parts = [
      { type: 'tool-call', ...call, input: '{"q":"a"}' },
      { type: 'tool-result', ...call, result: { hits: 1 } },
      { type: 'text-start', id: 't' },
      { type: 'text-delta', id: 't', delta: 'One hit.' },
      { type: 'text-end', id: 't' },
      { type: 'finish', finishReason: { unified: 'stop' }, usage: { inputTokens: {}, outputTokens: {} } },
    ]
    const model = { ...scriptedModel([]), doStream: async () => ({ stream: ReadableStream.from(parts) }) }
    const { page, expectSameAfterReload } = await setup([], { model })
    await page.sendMessage({ text: 'Search.' })
    expect(lines(page.lastMessage)).toEqual(['tool-search output-available {"hits":1}', 'One hit.'])
    await expectSameAfterReload()
  })

  it('sends a comment while it waits, so that a proxy keeps the connection', async () => {
    const { agent } = await setup([never])
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
    onTestFinished(() => void vi.useRealTimers())
    const reader = (await chatResponse(agent(), said('Hi.'))).body.pipeThrough(new TextDecoderStream()).getReader()
    await reader.read()
    await vi.advanceTimersByTimeAsync(15_000)
    expect((await reader.read()).value).toBe(': waiting\n\n')
    await reader.cancel()
    await until(() => vi.getTimerCount() === 0)
  })

  it("takes back a failed attempt's text, and keeps the steps before it", async () => {
    const { page, expectSameAfterReload } = await setup(
      [calling('find'), { text: ['Half'], error: { status: 529 } }, 'Whole.'],
      { tools: [spyTool('find')], plugins: [retries] },
    )
    await page.sendMessage({ text: 'Go.' })
    expect(page.shown.flatMap(lines)).toContain('Half')
    expect(lines(page.lastMessage)).toEqual(['tool-find output-available "find done"', 'Whole.'])
    expect(page.data).toMatchObject([{ type: 'data-retry', data: { delayMs: expect.any(Number) } }])
    await expectSameAfterReload()
  })

  it("puts a block's message in place of what had streamed", async () => {
    const guard = {
      name: 'guard',
      splitOutput: (text) => text.length,
      onOutput: ({ text, block }) => void (text.includes('bad') && block('Not that.')),
    }
    const { page, expectSameAfterReload } = await setup([{ text: ['Fine, ', 'bad'] }], { plugins: [guard] })
    await page.sendMessage({ text: 'Go.' })
    expect(page.shown.flatMap(lines)).toContain('Fine, ')
    expect(lines(page.lastMessage)).toEqual(['Not that.'])
    await expectSameAfterReload()
  })

  it('shows why a message was blocked, and lets the user edit it', async () => {
    const guard = { name: 'guard', onInput: ({ text, block }) => void (text === 'bad' && block('Not that.')) }
    const { page, reload, expectSameAfterReload } = await setup(['Hello.'], { plugins: [guard] })
    await page.sendMessage({ text: 'bad' })
    expect(page.messages.map(lines)).toEqual([['bad'], ['Not that.']])
    expect((await reload()).messages).toEqual([])
    await page.sendMessage({ text: 'good', messageId: page.messages[0].id })
    expect(page.messages.map(lines)).toEqual([['good'], ['Hello.']])
    await expectSameAfterReload()
  })

  it('hides what plugins wrote, and keeps what compaction removed', async () => {
    const plugin = {
      name: 'writer',
      onAfterTurn: ({ message, continueWith }) =>
        void (message.content[0].text === 'Draft.' && continueWith('Check it.')),
      onBeforeTurn: ({ messages, compact }) =>
        void (messages.length === 5 && compact({ summary: 'Summary.', before: 4 })),
    }
    const { page, model, expectSameAfterReload } = await setup(['Draft.', 'Checked.', 'Bye.'], { plugins: [plugin] })
    for (const text of ['One.', 'Two.']) await page.sendMessage({ text })
    expect(JSON.stringify(model.requests[2].prompt)).toContain('Summary.')
    expect(page.messages.map(lines)).toEqual([['One.'], ['Draft.', 'Checked.'], ['Two.'], ['Bye.']])
    await expectSameAfterReload()
  })

  it.each([
    [{}, ['reasoning: Hm.', 'tool-find output-error "The call failed."']],
    [{ reasoning: false, toolErrors: true }, [expect.stringContaining('hunter2')]],
  ])('with the view %o', async (view, expected) => {
    const script = [{ reasoning: 'Hm.', ...calling('find') }, 'Sorry.']
    const { page, expectSameAfterReload } = await setup(script, { tools: [spyTool('find', fails)], view })
    await page.sendMessage({ text: 'Go.' })
    expect(lines(page.lastMessage)).toEqual([...expected, 'Sorry.'])
    await expectSameAfterReload()
  })
})

describe('a failure', () => {
  it("keeps the provider's text on the server, and a retry runs no call again", async () => {
    const pay = spyTool('pay')
    const script = [calling('pay'), { text: ['Half'], error: { status: 400, message: 'key sk-123' } }, 'Paid.']
    const { page, errors, reload } = await setup(script, { tools: [pay] })
    await page.sendMessage({ text: 'Pay.' })
    expect(page.error.message).toBe('Something went wrong. Try again.')
    expect(errors).toMatchObject([{ message: expect.stringContaining('sk-123') }])
    await page.sendMessage()
    expect(lines(page.lastMessage)).toEqual(['tool-pay output-available "pay done"', 'Paid.'])
    expect(pay.runs).toHaveLength(1)
    expect((await reload()).messages.map(lines)).toEqual(page.messages.map(lines))
  })

  it("is a 500 with the app's own text before the stream starts", async () => {
    const { post, storage } = await setup([], { chat: { onError: ({ code }) => `Sorry: ${code}` } })
    vi.spyOn(storage, 'list').mockRejectedValue(new Error('bucket acme-prod is down'))
    const response = await post(said('Hi.'))
    expect([response.status, await response.text()]).toEqual([500, 'Sorry: STORAGE_FAILED'])
  })

  it('is thrown for an agent with no session, and for an unknown option', async () => {
    await expect(chatResponse(new Agent(), said('Hi.'))).rejects.toThrow('needs an agent with the option "session"')
    await expect(chatResponse(new Agent(), said('Hi.'), { canApprove: () => true })).rejects.toThrow('canApprove')
  })
})

describe('stop', () => {
  it('cancels the model call, and a message sent straight after it is answered', async () => {
    const { page, model, reload } = await setup([never, 'Second.'])
    void page.sendMessage({ text: 'One.' })
    await until(() => page.messages.length === 2 && model.requests.length === 1)
    await page.stop()
    await page.sendMessage({ text: 'Two.' })
    expect(model.requests[0].abortSignal.aborted).toBe(true)
    expect((await reload()).messages.map(lines)).toEqual([['One.'], ['Two.'], ['Second.']])
  })

  it('lets a running tool finish, and starts nothing after it', async () => {
    const paid = deferred()
    const pay = spyTool('pay', () => paid.promise)
    const { page, model, agent, reload, post, idle } = await setup([calling('pay'), 'Paid.'], { tools: [pay] })
    void page.sendMessage({ text: 'Pay.' })
    await until(() => page.lastMessage?.parts.at(-1)?.toolCallId)
    await page.stop()
    expect((await post(said('Hello?'))).status).toBe(409)
    expect(lines((await reload()).lastMessage)).toEqual(['tool-pay input-available {}'])
    paid.resolve('Sent.')
    await idle()
    expect(results(await agent().transcript())).toEqual(['Sent.'])
    expect(model.requests).toHaveLength(1)
  })
})
