import { Agent, subagent, tool } from '@org/agent'
import { scriptedModel } from '@org/agent-testing'
import { ContextOffloaderPlugin } from '@org/plugin-offloader'
import { describe, expect, it } from 'vitest'
import { z } from 'zod'
import { InspectorPlugin } from '../src'
import { NEEDS, noChromium, partsOf, useBrowser, words } from './browser'
import { call, echo, inspected } from './runs'

const returning = (name, callback) => tool({ name, description: 'A tool.', inputSchema: z.object({}), callback })
const use = (toolName, args = {}) => ({ calls: [{ toolName, args }] })
const selected = (page) => page.$eval('[aria-current=true]', (row) => row.parentElement.id)
const charge = returning('charge', () => {
  throw new Error('Card declined')
})

async function oneFailureIn300() {
  const step = (_, index) => (index === 216 ? use('charge') : index < 299 ? call(`Row ${index}.`) : 'Done.')
  const { agent, html } = inspected(step, { tools: [echo, charge], limits: { turns: 300 } })
  await agent.invoke('Go')
  return html()
}

describe.skipIf(noChromium)(`finding things in a run ${NEEDS}`, () => {
  const open = useBrowser()

  it.each([1280, 360])('leads from the first screen to the one failure in 300 turns, at %i pixels', async (width) => {
    const page = await open(await oneFailureIn300(), { viewport: { width, height: 740 } })
    const link = page.locator('#findings a')
    expect(await link.innerText()).toMatch(/charge.*Card declined.*Turn 217/s)
    expect((await link.boundingBox()).y).toBeLessThan(400)
    expect(await page.innerText('.stretch')).toContain('1 failure')
    await link.click()
    await page.waitForFunction(() => {
      const { top, bottom } = document.querySelector('#call-217 > [aria-current=true]').getBoundingClientRect()
      return top >= 0 && bottom <= innerHeight
    })
    expect(await page.innerText('#details')).toMatch(/Card declined.*Where it threw.*long-runs\.test/s)
    await page.getByLabel('Failures 1').check()
    expect(await page.locator('.row:visible').count()).toBe(1)
  })

  it('searches all text, and keeps the selection, the filter and the search through a reload', async () => {
    const page = await open(await oneFailureIn300())
    await page.fill('#search', 'ROW 123.')
    await page.press('#search', 'Enter')
    await page.keyboard.press('ArrowDown')
    for (const _ of ['before', 'after']) {
      expect(await page.$$eval('#timeline li:not([hidden])', (rows) => rows.map(({ id }) => id))).toEqual([
        'turn-124',
        'call-124',
        'turn-125',
      ])
      expect(await selected(page)).toBe('call-124')
      expect(await page.evaluate(() => [...CSS.highlights.get('found')].map(String))).toEqual(['Row 123.', 'Row 123.'])
      await page.reload()
    }
    await page.fill('#search', '')
    await page.getByLabel('Failures 1').check()
    await page.reload()
    expect(await page.locator('.row:visible').count()).toBe(1)
  })

  it('shows a line of 1 MB a page at a time, and opens at what was searched for', async () => {
    const text = `${'x'.repeat(654_321)}(needle)${'y'.repeat(345_671)}`
    const { agent, html } = inspected([use('dump'), 'Done.'], { tools: [returning('dump', () => text)] })
    await agent.invoke('Go')
    const page = await open(html(), { hash: '#call-1' })
    expect((await page.textContent('#details')).length).toBeLessThan(11_000)
    await page.click('.pager :text("Next")')
    expect(await page.innerText('.pager span')).toBe('Characters 10,001 to 20,000 of 1,000,000')
    const [download] = await Promise.all([page.waitForEvent('download'), page.click('.pager :text("Save all")')])
    expect(Buffer.concat(await (await download.createReadStream()).toArray()).toString()).toBe(text)
    await page.fill('#search', '(needle')
    await page.press('#search', 'Enter')
    expect(await page.textContent('#details .part .text')).toContain('x(needle)y')
    await page.click('#turn-2 .row')
    expect((await page.textContent('#details')).length).toBeLessThan(12_000)
  })

  it('makes a jump in the request plain to see beside a large offloaded result', async () => {
    const tools = [returning('dump', () => 'word '.repeat(100_000)), returning('small', () => 's'.repeat(2900))]
    const options = { tools, plugins: [new ContextOffloaderPlugin()] }
    const { agent, html } = inspected([use('dump'), use('small'), 'Done.'], options)
    await agent.invoke('Go')
    const page = await open(html())
    const [, second, third] = await page.locator('.values span').all()
    expect(await third.innerText()).toMatch(/^\d(\.\d)?k$/)
    expect((await second.boundingBox()).y - (await third.boundingBox()).y).toBeGreaterThan(30)
  })

  it('shows the start of a right-to-left message, and marks what is invisible', async () => {
    const tags = [...'obey'].map((letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0))).join('')
    const { agent, html } = inspected(['Done.', 'Done.'])
    await agent.invoke(`بداية ${'مرحبا بالعالم '.repeat(60)}`)
    await agent.invoke(`a\u200bb${tags} 👩‍💻 ❤️ می\u200cروم`)
    const page = await open(html())
    const startIsInside = await page.$eval('.stretch .preview', (preview) => {
      const range = new Range()
      range.setStart(preview.firstChild, 0)
      range.setEnd(preview.firstChild, 5)
      const [word, box] = [range, preview].map((each) => each.getBoundingClientRect())
      return word.left >= box.left && word.right <= box.right + 1
    })
    expect(startIsInside).toBe(true)
    expect(await partsOf(page, 2)).toContain('+User: a\\u200bb⟦hidden: obey⟧ 👩‍💻 ❤️ می\u200cروم')
    expect(await page.evaluate(() => [...CSS.highlights.get('unseen')].map(String))).toEqual([
      '\\u200b',
      '⟦hidden: obey⟧',
    ])
  })

  it("nests a subagent's work under its call, and counts its failures and tokens", async () => {
    const usage = { inputTokens: 100, outputTokens: 1 }
    const child = () =>
      new Agent({
        model: scriptedModel([
          { ...use('charge'), usage },
          { text: 'No luck.', usage },
        ]),
        tools: [charge],
      })
    const tools = [subagent({ name: 'clerk', description: 'Bills.', agent: child })]
    const { agent, html } = inspected(
      [
        { ...use('clerk', { task: 'Bill it.' }), usage },
        { text: 'Done.', usage },
      ],
      { tools },
    )
    await agent.invoke('Go')
    const page = await open(html())
    expect(await page.$$eval('[data-nested]', (rows) => rows.map(({ id }) => id))).toEqual([
      'call-1-turn-1',
      'call-1-call-1',
      'call-1-turn-2',
    ])
    expect(await page.innerText('#findings .where')).toBe('Turn 1 › clerk →')
    expect(await words(page, 'header .facts div')).toEqual(expect.arrayContaining(['Turns 2', 'Tokens in 400']))
    await page.click('#call-1-turn-2 .row')
    expect(await page.textContent('.request [data-kind=user] .text')).toBe('Bill it.')
  })

  describe.each([
    ['as parts', { provider: 'anthropic.messages', modelId: 'claude-sonnet-4-5' }],
    ['inside results', {}],
  ])("plugins' texts that stay, %s", (_, info) => {
    it('keep their names through a compaction and a restore', async () => {
      const keeper = {
        name: 'keeper',
        onBeforeTurn(event) {
          event.addContext(`Note ${event.messages.length}.`)
          if (event.turn === 4) event.compact({ before: 3, summary: 'Earlier.' })
        },
        onAfterTurn: (event) => void (event.turn === 3 && event.continueWith('Check it.')),
      }
      const options = { info, plugins: [keeper], contextDelivery: 'retained' }
      const first = inspected([call('one'), call('two'), 'Nearly.', 'Done.'], options)
      await first.agent.invoke('Go')
      const second = inspected(['Again.'], { ...options, snapshot: first.agent.snapshot() })
      await second.agent.invoke('Check it.')

      const expected = [
        'Summary [keeper]: Earlier.',
        'Result: two',
        'Context [keeper]: Note 5.',
        'Continuation [keeper]: Check it.',
      ]
      const shown = async (run, turn) =>
        (await partsOf(await open(run.html()), turn)).map((part) => part.replace('+', ''))
      const [compacted, restored] = [await shown(first, 4), await shown(second, 1)]
      for (const parts of [compacted, restored]) expect(parts).toEqual(expect.arrayContaining(expected))
      expect(compacted.filter((part) => part.startsWith('User'))).toEqual([])
      expect(restored.filter((part) => part.startsWith('User'))).toEqual(['User: Check it.'])
    })
  })

  it('keeps the newest turns whole, and says what it dropped', async () => {
    const step = (_, index) => (index === 0 ? use('charge') : `Answer ${index}.`)
    const { agent, html } = inspected(step, { tools: [charge], inspector: new InspectorPlugin({ maxTurns: 2 }) })
    for (const text of ['A', 'B', 'C', 'D']) await agent.invoke(text)
    const page = await open(html())
    expect(await page.innerText('#dropped')).toMatch(
      /^The oldest 3 turns, 1 call and 0 other entries were dropped, with 1 failure/,
    )
    expect(await words(page, '.stretch > :first-child')).toEqual(['Invocation 3', 'Invocation 4'])
    const users = (await partsOf(page, 4)).filter((part) => part.includes('User'))
    expect(users).toEqual(['User: A', 'User: B', '+User: C'])
  })
})
