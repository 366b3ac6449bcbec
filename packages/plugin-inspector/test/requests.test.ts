import { createEventBus } from '@org/agent'
import { describe, expect, it } from 'vitest'
import { InspectorPlugin } from '../src'
import { NEEDS, noChromium, partsOf, useBrowser } from './browser'
import { call, inspected, longRun, throughFreshObjects } from './runs'

const clock = {
  name: 'clock',
  getInstructions: () => 'Use UTC.',
  onBeforeTurn: (event) => event.addContext(`Tick ${event.turn}`),
}
const MODELS = [
  ['a model that takes text after results', { provider: 'anthropic.messages', modelId: 'claude-sonnet-4-5' }],
  ['a model that gets it inside the last result', {}],
]

describe.skipIf(noChromium)(`what the page says the model received ${NEEDS}`, () => {
  const open = useBrowser()

  describe.each(MODELS)('with %s', (_, info) => {
    async function pages(contextDelivery) {
      const options = { info, contextDelivery, systemPrompt: 'Be brief.', plugins: [clock] }
      const { agent, html } = inspected([call('one'), call('two'), 'Done.'], options)
      const fresh = throughFreshObjects(agent)
      await agent.invoke('Go')
      return [await open(html()), await open(fresh())]
    }

    it("marks each plugin's text, what is new and what is gone", async () => {
      for (const page of await pages('ephemeral')) {
        expect(await partsOf(page, 3)).toEqual([
          'Tool',
          'System prompt: Be brief.',
          'Instructions [clock]: Use UTC.',
          'User: Go',
          'Call: {"text":"one"}',
          'Result: one',
          '+Call: {"text":"two"}',
          '+Result: two',
          '+Context [clock]: Tick 3',
        ])
        expect(await partsOf(page, 3, '.dropped')).toEqual(['Context [clock]: Tick 2'])
        expect(await partsOf(page, 3, '.answer')).toEqual(['Model: Done.'])
      }
    })

    it('keeps the name on retained text in later turns', async () => {
      for (const page of await pages('retained')) {
        expect(await partsOf(page, 3)).toHaveLength(11)
        expect(await page.locator('.request [data-kind=context]:has(.chip) .text').allTextContents()).toEqual([
          'Tick 1',
          'Tick 2',
          'Tick 3',
        ])
        expect(await page.locator('.request .new').count()).toBe(3)
        expect(await partsOf(page, 3, '.dropped')).toEqual([])
      }
    })
  })

  it("does not credit a plugin with a user's words, or a tool's, that are the same as its own", async () => {
    const same = { name: 'same', onBeforeTurn: (event) => event.addContext('Hello') }
    const { agent, html } = inspected([call('Hello'), 'Hi.', 'Hi again.'], { info: MODELS[0][1], plugins: [same] })
    await agent.invoke('Hello')
    await agent.invoke('Hello')
    const page = await open(html())
    expect((await partsOf(page, 3)).slice(1)).toEqual([
      'User: Hello',
      'Call: {"text":"Hello"}',
      'Result: Hello',
      '+Model: Hi.',
      '+User: Hello',
      'Context [same]: Hello',
    ])
  })

  it('names the plugin behind a summary, and shows what the summary replaced', async () => {
    const compactor = {
      name: 'compactor',
      onBeforeTurn: (event) => void (event.turn === 2 && event.compact({ before: 1, summary: 'They said go.' })),
    }
    const { agent, html } = inspected([call('one'), 'Done.'], { plugins: [compactor] })
    await agent.invoke('Go')
    const page = await open(html())
    expect((await partsOf(page, 2))[1]).toBe('+Summary [compactor]: They said go.')
    expect(await partsOf(page, 2, '.dropped')).toEqual(['User: Go'])
  })

  it('sees a message that its host changed in place', async () => {
    const inspector = new InspectorPlugin()
    const agent = { name: 'other host', events: createEventBus() }
    inspector.initAgent(agent)
    const prompt = ['user', 'assistant', 'user'].map((role) => ({ role, content: [{ type: 'text', text: role }] }))
    const turn = { type: 'turn:start', model: {}, request: { prompt }, instructions: [], context: [] }
    agent.events.emit({ ...turn, invocationId: 'a', turn: 1 })
    prompt[0].content[0].text = 'edited'
    agent.events.emit({ ...turn, invocationId: 'a', turn: 2 })
    const page = await open(inspector.html(agent))
    expect(await partsOf(page, 1)).toEqual(['+User: user', '+Model: assistant', '+User: user'])
    expect(await partsOf(page, 2)).toEqual(['+User: edited', 'Model: assistant', 'User: user'])
  })

  it('rebuilds the request of the thousandth turn, word for word', async () => {
    const { agent, model, html } = longRun(1000, { contextDelivery: 'retained', info: MODELS[0][1] })
    await agent.invoke('Go')
    const page = await open(html(), { hash: '#turn-1000' })
    await page.evaluate(() => {
      while (document.querySelector('.fold')) document.querySelector('.fold').click()
    })
    const sent = model.requests[999].prompt.flatMap(({ content }) =>
      typeof content === 'string'
        ? content
        : content.map((part) => part.text ?? part.output?.value ?? JSON.stringify(part.input)),
    )
    const shown = await page.$$eval('.request .text', (texts) => texts.map((text) => text.textContent))
    expect(shown.slice(1)).toEqual(sent)
  })
})
