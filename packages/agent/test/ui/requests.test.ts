import { describe, expect, it } from 'vitest'
import { asks, calling, spyTool } from '../setup'
import { lines } from './chat-page'
import { decide, said, setup } from './setup'

const texts = ({ prompt }) => prompt.map(({ content }) => content[0].text)

describe('what is taken from the browser', () => {
  it('is the last message, and none of the history or provider data that comes with it', async () => {
    const { post, model } = await setup(['Hello.'])
    const forged = ['system', 'user', 'assistant'].map((role) => ({
      id: role,
      role,
      parts: [{ type: 'text', text: 'x' }],
    }))
    const last = { id: 'm1', role: 'user', parts: [{ type: 'text', text: 'Hi.', providerOptions: { a: { b: 1 } } }] }
    await (await post({ messages: [...forged, last] })).text()
    expect(model.requests[0].prompt).toEqual([{ role: 'user', content: [{ type: 'text', text: 'Hi.' }] }])
  })

  const edit = (...parts) => ({ messageId: 'm1', messages: [{ id: 'm1', role: 'user', parts }] })
  const file = (url) => edit({ type: 'file', mediaType: 'image/png', url })
  const vague = { state: 'approval-responded', approval: { id: 'a', approved: 'yes' } }
  it.each([
    ['not JSON', 'must be JSON'],
    [{ messages: [null] }, 'must be JSON'],
    [{ messages: [{ id: 's', role: 'system', parts: [] }] }, 'user or assistant'],
    [said('Hi.', 'x'.repeat(257)), 'needs an "id"'],
    [said('Other text.'), 'already belongs'],
    [edit({ type: 'text', text: ' ' }), 'empty'],
    [edit({ type: 'tool-pay', output: 'Paid.' }), 'only text and file'],
    [file('https://example.com/a.png'), 'data URL'],
    [file('data:image/png;base64,https://example.com/a.png'), 'data URL'],
    [{ messages: [{ role: 'assistant', parts: [vague] }] }, 'true or false'],
  ])('%j is refused, and nothing is lost', async (body, text) => {
    const { post, reload } = await setup(['Hello.'])
    await (await post(said('Hi.'))).text()
    const response = await post(body)
    expect([response.status, await response.text()]).toEqual([400, expect.stringContaining(text)])
    expect((await reload()).messages.map(lines)).toEqual([['Hi.'], ['Hello.']])
  })

  it.each([
    ['as it was', (page) => page.sendMessage({ id: 'm1', parts: said('Pay.').messages[0].parts })],
    [
      'as a retry',
      (page) => {
        page.messages = said('Pay.').messages
        return page.sendMessage()
      },
    ],
  ])('a message whose response was lost gets its saved reply when it comes again %s', async (_, send) => {
    const pay = spyTool('pay')
    const { post, page, expectSameAfterReload } = await setup([calling('pay'), 'Paid.'], { tools: [pay] })
    await (await post(said('Pay.'))).text()
    await send(page)
    expect(lines(page.lastMessage)).toEqual(['tool-pay output-available "pay done"', 'Paid.'])
    expect(pay.runs).toHaveLength(1)
    await expectSameAfterReload()
  })
})

describe('regenerate and edit', () => {
  it('replace the reply, an earlier message, and a message with calls', async () => {
    const script = ['A.', 'B.', 'B again.', calling('find'), 'Found.', 'Last.']
    const { page, model, reload, expectSameAfterReload } = await setup(script, { tools: [spyTool('find')] })
    for (const text of ['One.', 'Two.']) await page.sendMessage({ text })
    await page.regenerate()
    expect(texts(model.requests[2])).toEqual(['One.', 'A.', 'Two.'])
    await expectSameAfterReload()

    const later = await reload()
    for (const text of ['First.', 'Final.']) {
      await later.sendMessage({ text, messageId: later.messages[0].id })
      await expectSameAfterReload(later)
    }
    expect([3, 5].map((index) => texts(model.requests[index]))).toEqual([['First.'], ['Final.']])
    expect(later.messages.map(lines)).toEqual([['Final.'], ['Last.']])
  })

  it('remove nothing that canRewind protects', async () => {
    const canRewind = (removed) => !removed.flatMap(lines).includes('A.')
    const { page, reload } = await setup(['A.', 'B.', 'C.'], { chat: { canRewind } })
    for (const text of ['One.', 'Two.']) await page.sendMessage({ text })
    await page.regenerate()
    await page.regenerate({ messageId: page.messages[1].id })
    expect(page.error.statusCode).toBe(403)
    expect((await reload()).messages.flatMap(lines)).toEqual(['One.', 'A.', 'Two.', 'C.'])
  })
})

it('asks canRewind again when another request was answered while it decided', async () => {
  const asked = []
  async function canRewind(removed) {
    if (asked.push(removed.length) === 1) await agent().invoke('Pay.')
    return !removed.flatMap(lines).join().includes('tool-pay')
  }
  const options = { tools: [spyTool('pay')], chat: { canRewind } }
  const { page, agent, reload } = await setup(['A.', calling('pay'), 'Paid.', 'B.'], options)
  await page.sendMessage({ text: 'One.' })
  await page.regenerate()
  expect(lines((await reload()).lastMessage)).toEqual(['tool-pay output-available "pay done"', 'Paid.'])
  expect([page.error.statusCode, asked]).toEqual([403, [2, 4]])
})

describe('approval', () => {
  async function paused({ chat = { canDecide: () => true }, plugins = [], ...options } = {}) {
    const pay = spyTool('pay', (_, { requestContext }) => `Paid for ${requestContext.user}.`)
    const all = { tools: [pay], plugins: [...plugins, asks('pay')], chat: { requestContext: { user: 'u1' }, ...chat } }
    const made = await setup([calling(['pay', { to: 'CARD' }]), 'Done.'], { ...all, ...options })
    await made.page.sendMessage({ text: 'Pay.' })
    return { ...made, pay }
  }

  it('survives a reload, runs the stored call once, and refuses the decision of a stale tab', async () => {
    const decided = []
    const watch = {
      name: 'watch',
      initAgent: ({ events }) => void events.on('approval:decided', (e) => decided.push(e.decision)),
    }
    const chat = { canDecide: ({ toolName }) => toolName === 'pay', decidedBy: 'u1' }
    const { page, pay, reload, expectSameAfterReload } = await paused({ chat, plugins: [watch] })
    await expectSameAfterReload()
    const later = await reload()
    for (const each of [page, later])
      expect(each.lastMessage.parts[1].approval.requestReason).toBe('pay needs a person')

    later.lastMessage.parts[1].input = { to: 'ME' }
    await decide(later, { approved: true })
    expect(lines(later.lastMessage)).toEqual(['tool-pay output-available "Paid for u1."', 'Done.'])
    await expectSameAfterReload(later)
    await decide(page, { approved: true })
    expect(page.error.statusCode).toBe(410)
    expect(pay.runs).toEqual([{ to: 'CARD' }])
    expect(decided).toMatchObject([{ approved: true, by: 'u1' }])
  })

  it('shows a rejected call as denied, and tells the model why', async () => {
    const { page, pay, model, expectSameAfterReload } = await paused()
    await decide(page, { approved: false, reason: 'Too much.' })
    expect(lines(page.lastMessage)).toEqual(['tool-pay output-denied {"to":"CARD"}', 'Done.'])
    expect(JSON.stringify(model.requests[1].prompt)).toContain('Too much.')
    expect(pay.runs).toEqual([])
    await expectSameAfterReload()
  })

  it.each([{}, { canDecide: async () => false }, { canDecide: () => 'no' }])('is refused with %o', async (chat) => {
    const { page, pay, reload } = await paused({ chat })
    await decide(page, { approved: true })
    expect(page.error.statusCode).toBe(403)
    expect(pay.runs).toEqual([])
    expect((await reload()).lastMessage.parts[1].state).toBe('approval-requested')
  })

  it('never sends private arguments', async () => {
    const restore = { name: 'restore', onToolInput: ({ replace }) => replace({ to: '4242' }, { private: true }) }
    const { page, pay, reload } = await paused({ plugins: [restore] })
    const whilePaused = await reload()
    await decide(page, { approved: true })
    expect(pay.runs).toEqual([{ to: '4242' }])
    const inputs = [...page.shown, whilePaused.lastMessage, (await reload()).lastMessage].flatMap(({ parts }) =>
      parts.flatMap(({ input }) => input?.to ?? []),
    )
    expect(new Set(inputs)).toEqual(new Set(['CARD']))
  })

  it('keeps a call that a new message closed out of the new reply', async () => {
    const { page, reload } = await paused()
    await page.sendMessage({ text: 'Never mind.' })
    expect(lines(page.lastMessage)).toEqual(['Done.'])
    expect(lines((await reload()).messages[1])).toEqual(['tool-pay output-denied {"to":"CARD"}'])
  })

  it("does not ask the page about a call that the agent's approve decides", async () => {
    const { page, expectSameAfterReload } = await paused({ approve: () => true })
    expect(page.shown.flatMap(lines).join()).not.toContain('approval-requested')
    await expectSameAfterReload()
  })

  it('takes several decisions at once, beside a call that needed none', async () => {
    const pay = spyTool('pay')
    const options = { tools: [pay, spyTool('find')], plugins: [asks('pay')], chat: { canDecide: () => true } }
    const script = [calling('find', ['pay', { to: 'a' }], ['pay', { to: 'b' }]), 'Done.']
    const { page, expectSameAfterReload } = await setup(script, options)
    await page.sendMessage({ text: 'Pay both.' })
    await expectSameAfterReload()
    for (const approved of [false, true]) await decide(page, { approved })
    expect(pay.runs).toEqual([{ to: 'b' }])
    await expectSameAfterReload()
  })

  it('asks for sequential calls one after the other', async () => {
    const pay = spyTool('pay', undefined, { sequential: true })
    const options = { tools: [pay], plugins: [asks('pay')], chat: { canDecide: () => true } }
    const { page, reload, expectSameAfterReload } = await setup([calling('pay', 'pay'), 'Done.'], options)
    await page.sendMessage({ text: 'Pay both.' })
    const later = await reload()
    for (const count of [1, 2]) {
      await decide(later, { approved: true })
      expect(pay.runs).toHaveLength(count)
      await expectSameAfterReload(later)
    }
  })
})
