import { describe, expect, it } from 'vitest'
import { Agent } from '../../src'
import { compactor } from '../counting-storage'
import { calling, spyTool } from '../setup'
import { lines } from './chat-page'
import { said, setup } from './setup'

const refused = { error: { status: 400 } }
const all = ({ messages }) => messages.flatMap(lines)

/** Makes the page hold only the message `m1`, as after a request whose response never arrived. */
function afterLostResponse(page, text) {
  page.messages = said(text).messages
  return page
}

describe('a message that is posted again', () => {
  const nudge = {
    name: 'nudge',
    onAfterTurn: ({ message, continueWith }) => void (message.content[0].text === 'Draft.' && continueWith('Check.')),
  }
  it.each([
    ['a call', calling('pay'), 'tool-pay output-available "pay done"'],
    ['a reply that a plugin continued', 'Draft.', 'Draft.'],
  ])('streams %s from before its model call failed', async (_, first, line) => {
    const options = { tools: [spyTool('pay')], plugins: [nudge] }
    const { post, page, expectSameAfterReload } = await setup([first, refused, 'Paid.'], options)
    await (await post(said('Pay.'))).text()
    await page.sendMessage(said('Pay.').messages[0])
    expect(all(page)).toEqual(['Pay.', line, 'Paid.'])
    await expectSameAfterReload()
  })

  it('is finished by a retry, although nothing may be rewound', async () => {
    const { post, page } = await setup([refused, 'Hello.'], { chat: { canRewind: () => false } })
    await (await post(said('Hi.'))).text()
    await afterLostResponse(page, 'Hi.').sendMessage()
    expect(all(page)).toEqual(['Hi.', 'Hello.'])
  })

  it('keeps its saved answer in a retry', async () => {
    const { post, page } = await setup(['Hello.', 'Another.'])
    await (await post(said('Hi.'))).text()
    await afterLostResponse(page, 'Hi.').sendMessage()
    expect(all(page)).toEqual(['Hi.', 'Hello.'])
  })

  it('is answered by a retry if it never arrived', async () => {
    const { page, expectSameAfterReload } = await setup(['A.', 'B.'])
    await page.sendMessage({ text: 'One.' })
    page.messages = [...page.messages, ...said('Two.').messages]
    await page.sendMessage()
    expect(all(page)).toEqual(['One.', 'A.', 'Two.', 'B.'])
    await expectSameAfterReload()
  })
})

describe('a page that is behind the session', () => {
  const masks = { name: 'masks', onInput: ({ text, replace }) => replace(text.replace('4242', 'CARD')) }

  it("cannot remove another tab's messages with a retry", async () => {
    const { post, page, reload } = await setup(['A.', 'B.', 'C.'], { plugins: [masks] })
    await (await post(said('Use 4242.'))).text()
    await (await reload()).sendMessage({ text: 'Two.' })
    await afterLostResponse(page, 'Use 4242.').sendMessage()
    expect(all(await reload())).toEqual(['Use CARD.', 'A.', 'Two.', 'B.'])
    expect(page.error.statusCode).toBe(410)
  })

  it('is told to reload when it edits a blocked message that stored ones follow', async () => {
    const guard = { name: 'guard', onInput: ({ text, block }) => void (text === 'bad' && block('Not that.')) }
    const { page, reload } = await setup(['A.', 'B.', 'C.'], { plugins: [guard] })
    for (const text of ['One.', 'bad', 'Two.']) await page.sendMessage({ text })
    await page.sendMessage({ text: 'good', messageId: page.messages[2].id })
    expect(all(await reload())).toEqual(['One.', 'A.', 'Two.', 'B.'])
    expect([page.error.statusCode, page.error.message]).toEqual([410, expect.stringContaining('Reload')])
  })
})

it.each([0, 2])('edits message %i of those that came without a messageId, after a compaction', async (index) => {
  const { model, storage, reload, expectSameAfterReload } = await setup(
    ({ prompt }) => (prompt.at(-1).content[0].text === 'Two.' ? calling('find') : 'OK.'),
    {},
  )
  const options = { model, tools: [spyTool('find')], plugins: [compactor(4)], session: { id: 'chat', storage } }
  for (const text of ['One.', 'Two.']) await new Agent(options).invoke(text)
  const page = await reload()
  await page.sendMessage({ text: 'New.', messageId: page.messages[index].id })
  expect(all(page).slice(index)).toEqual(['New.', 'OK.'])
  await expectSameAfterReload(page)
})
