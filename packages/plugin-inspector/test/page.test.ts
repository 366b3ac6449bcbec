import axe from 'axe-core'
import { describe, expect, it } from 'vitest'
import { NEEDS, noChromium, partsOf, useBrowser } from './browser'
import { call, everyField, inspected } from './runs'

const policy = {
  name: 'policy',
  onToolCall(event) {
    if (event.args.text === 'drop') event.block('Never drop.')
    if (event.args.text.startsWith('ship')) event.requireApproval('Shipping needs a person.')
    if (event.args.text === 'again') event.respond('From the cache.')
  },
}
const shortener = {
  name: 'shortener',
  onToolResult: (event) => void (event.text.length > 1000 && event.replace('x'.repeat(100))),
}
const words = (locator) => locator.allInnerTexts().then((texts) => texts.map((text) => text.replace(/\s+/g, ' ')))
const facts = (page, within) => words(page.locator(`${within} .facts div`))
const plainRun = () => everyField((field) => `The ${field}. ${'wide'.repeat(80)}`, String)

describe.skipIf(noChromium)(`the inspector's page ${NEEDS}`, () => {
  const open = useBrowser()

  it('shows tokens and cache reads, and never counts unknown usage as zero', async () => {
    const usage = { inputTokens: 1200, cacheReadInputTokens: 900, outputTokens: 30 }
    const { agent, html } = inspected([call('one', { usage }), 'Done.'])
    await agent.invoke('Go')
    const page = await open(html())
    expect(await words(page.locator('.tokens'))).toEqual(['1.2k in · 900 cached · 30 out', 'tokens unknown'])
    expect(await facts(page, 'header')).toEqual(expect.arrayContaining(['Turns 2', 'Calls 1', 'Tokens in ≥ 1.2k']))
    expect(await page.innerText('#turn-1 .time')).toMatch(/\d m?s$/)
  })

  it('shows each blocked, approved, rejected, answered and replaced call, with the plugin and its reason', async () => {
    const texts = ['free', 'drop', 'ship it', 'ship more', 'again', 'y'.repeat(5000)]
    const script = [{ calls: texts.flatMap((text) => call(text).calls) }, 'Done.']
    const { agent, html } = inspected(script, { plugins: [policy, shortener] })
    const [first, second] = (await agent.invoke('Go')).approvals
    expect(await (await open(html())).locator('.row .tag:text-is("pending")').count()).toBe(2)
    const decisions = [
      { id: first.id, approved: true, by: 'on-call' },
      { id: second.id, approved: false, reason: 'Enough.' },
    ]
    await agent.invoke({ decisions })

    const page = await open(html())
    expect(await words(page.locator('#findings li'))).toEqual([
      expect.stringMatching(/^blocked \w+ policy Never drop\./),
      expect.stringMatching(/^rejected \w+ Enough\./),
    ])
    await page.getByLabel('Plugin actions 5').check()
    const rows = await page.locator('.row:visible').all()
    const actions = await Promise.all(rows.map((row) => words(row.locator('.action'))))
    expect(actions.sort()).toEqual([
      ['answered by policy'],
      ['approval asked by policy Shipping needs a person.', 'approved by on-call'],
      ['approval asked by policy Shipping needs a person.', 'rejected Enough.'],
      ['blocked by policy Never drop.'],
      ['replaced by shortener 5k → 100 characters'],
    ])
  })

  it('shows the request for an approval that was made before a restore', async () => {
    const before = inspected([call('ship it')], { plugins: [policy] })
    const [{ id }] = (await before.agent.invoke('Go')).approvals
    const { agent, html } = inspected(['Done.'], { plugins: [policy], snapshot: before.agent.snapshot() })
    await agent.invoke({ decisions: [{ id, approved: true }] })
    const page = await open(html())
    expect(await words(page.locator('.row .action'))).toEqual([
      'approval asked by policy Shipping needs a person.',
      'approved',
    ])
  })

  it('charts each source to scale, with what replacing saved', async () => {
    const { agent, html } = inspected([call('y'.repeat(5100)), call('one'), 'Done.'], { plugins: [shortener] })
    await agent.invoke('z'.repeat(1000))
    const page = await open(html())
    const height = (source) => page.$eval(`path.of-${source}`, (path) => path.getBoundingClientRect().height)
    expect(await facts(page, 'header')).toContain('Characters not sent 10k')

    const { x, y, width } = await page.locator('.plot .sizes').boundingBox()
    await page.mouse.click(x + (1.5 * width) / 8, y + 20)
    expect(await words(page.locator('#details .legend li'))).toEqual(
      expect.arrayContaining(['User 1,000', 'Tool results 100', 'Saved by offloading 5,000']),
    )
    const user = await height('user')
    expect(await height('saved')).toBe(0)
    await page.check('#show-saved')
    expect((await height('saved')) / (await height('user'))).toBeCloseTo(5, 0)
    expect(await height('user')).toBeLessThan(user / 1.2)
  })

  it('shows how far a cancelled reply got', async () => {
    const { agent, html } = inspected([{ text: ['Half', ' of it'] }])
    const controller = new AbortController()
    agent.events.on('text:delta', () => controller.abort())
    await agent.invoke('Go', { cancelSignal: controller.signal })
    const page = await open(html())
    expect(await page.innerText('.stretch')).toContain('cancelled')
    expect(await partsOf(page, 1, '.answer')).toEqual(['Model: Half'])
  })

  it("keeps a talkative plugin's events one click away", async () => {
    const onAfterTurn = ({ agent }) => {
      for (let beat = 0; beat < 20; beat++) agent.events.emit({ type: 'pulse:beat', beat })
    }
    const { agent, html } = inspected(['Done.'], { plugins: [{ name: 'pulse', onAfterTurn }] })
    await agent.invoke('Go')
    const page = await open(html())
    expect(await page.locator('.row:visible').count()).toBe(1)
    await page.getByLabel('Plugin events 20').check()
    expect(await page.locator('.row:visible').count()).toBe(20)
    expect(JSON.parse(await page.textContent('#details .text'))).toEqual({ beat: 0 })
  })

  it('says so when nothing has happened', async () => {
    expect(await (await open(inspected([]).html())).innerText('#timeline')).toContain('Nothing has happened yet.')
  })

  it('shows markup in any field as text, even with its content security policy switched off', async () => {
    const markup = `</script></template></title></style>"'><img src=x onerror=window.ran=1><script>window.ran=1</script><!--&amp;`
    const fields = new Set()
    const marked = (field) => fields.add(field) && `${field}:${markup}`
    const page = await open(await everyField(marked, marked), { bypassCSP: true })

    let seen = await page.textContent('header')
    for (const row of await page.locator('.row').all()) {
      await row.click()
      while (await page.isVisible('.fold')) await page.click('.fold')
      seen += await page.textContent('#details')
      expect(await page.locator('img, [onerror], script:not([nonce], [type]), #details script').count()).toBe(0)
    }
    const isShown = (field) => [marked(field), JSON.stringify(marked(field)).slice(1, -1)].some((t) => seen.includes(t))
    // The provider's call ids, which are named after the calls' modes, are recorded and never shown.
    expect([...fields].filter((field) => !isShown(field)).sort()).toEqual(['replace', 'respond', 'run'])
    expect(await page.title()).toBe(`agent:${markup} · inspector`)
    expect(await page.evaluate(() => window.ran)).toBeUndefined()
  })

  it('keeps line ends, and spells out characters that would be lost or would turn the text around', async () => {
    const { agent, html } = inspected(['Done.'])
    await agent.invoke('\na\r\n\0\u001b[1m \u202egnp.exe 🙂')
    expect((await partsOf(await open(html()), 1))[1]).toBe('+User: \na\r\n\\u0000\\u001b[1m \\u202egnp.exe 🙂')
  })

  it('works by keyboard', async () => {
    const page = await open(await plainRun())
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key)
      return page.innerText('#details h2')
    }
    await page.focus('input[value=all]')
    expect(await press('Tab', 'End')).toMatch(/^Turn 3/)
    expect(await press('Home', 'ArrowDown')).toMatch(/^event/)
    expect(await press('ArrowUp')).toMatch(/^Turn 1/)
    await press('Tab', 'Tab', 'Enter')
    expect(await page.isVisible('[data-kind=tools] .text')).toBe(true)
    expect(await press('/', ...'rejection', 'Enter')).toBe('Call tool Turn 1')
  })

  it.each([
    ['light', 1280],
    ['dark', 1280],
    ['light', 340],
  ])('is readable in %s at %i pixels, with nothing off the side', async (colorScheme, width) => {
    const page = await open(await plainRun(), { colorScheme, viewport: { width, height: 900 } })
    await page.click('#turn-2 .row')
    expect(await page.isVisible(width < 960 ? '#turn-2 #details' : '#side #details')).toBe(true)
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width)
    const background = await page.$eval('body', (body) => getComputedStyle(body).backgroundColor.match(/\d+/)[0])
    expect(background < 128).toBe(colorScheme === 'dark')

    await page.evaluate(axe.source)
    const { violations } = await page.evaluate(() => window.axe.run({ runOnly: ['wcag2a', 'wcag2aa'] }))
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 100)}`))).toEqual([])
  })
})
