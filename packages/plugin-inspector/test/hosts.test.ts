import { tool } from '@org/agent'
import { describe, expect, it } from 'vitest'
import { z } from 'zod'
import { InspectorPlugin } from '../src'
import { NEEDS, noChromium, partsOf, useBrowser, words } from './browser'
import { call, echo, HOSTS, inHost } from './runs'

const lines = (page, id) => words(page, `#${id} > .row .action`)

describe.skipIf(noChromium)(`pages from every host ${NEEDS}`, () => {
  const open = useBrowser()

  describe.each(HOSTS)('in %s', (host) => {
    const pageOf = async (plugins, options) => open((await inHost(host, plugins, options)).html())

    it('names a failed tool and its message on the first screen', async () => {
      const tools = {
        echo: 'ok',
        charge: () => {
          throw new Error('Card declined')
        },
      }
      const page = await pageOf([], { tools, script: [call('one'), { calls: [{ toolName: 'charge' }] }] })
      expect(await page.innerText('#findings h2')).toBe('1 failure')
      expect(await words(page, '#findings li')).toEqual([
        expect.stringMatching(/^failed charge .*Card declined.* Turn 2/s),
      ])
      expect(await page.innerText('#details')).toContain('What the model was told')
    })

    it('counts a model call that fails for good once', async () => {
      const agents = []
      const inspector = new InspectorPlugin()
      const spy = { name: 'spy', initAgent: (agent) => void agents.push(agent) }
      const script = [{ error: { status: 400, message: 'Bad schema' } }]
      await expect(inHost(host, [spy], { script }, inspector)).rejects.toThrow('Bad schema')
      expect(await words(await open(inspector.html(agents[0])), '#findings li')).toEqual([
        expect.stringContaining('Bad schema'),
      ])
    })

    it('names the plugin behind a tool, rewritten arguments, a retry and its own model call', async () => {
      const lookup = tool({
        name: 'lookup',
        description: 'Looks.',
        inputSchema: z.object({}),
        callback: () => 'Found.',
      })
      const helper = {
        name: 'helper',
        getTools: () => [lookup],
        onToolInput: (event) => event.replace({ text: 'two' }),
        onToolRun: async ({ run }) => void [await run(), await run()],
        onBeforeTurn: async ({ turn, generate }) =>
          void (turn === 2 && (await generate({ prompt: 'Hi', model: 'small' }))),
      }
      const models = { small: [{ text: 'Hello.', usage: { inputTokens: 70, outputTokens: 5 } }] }
      const page = await pageOf([helper], { script: [call('one')], models })
      expect(await partsOf(page, 1)).toEqual(expect.arrayContaining(['+Tool', '+Tool [helper]']))
      expect(await lines(page, 'call-1')).toEqual(['arguments rewritten by helper', 'retried by helper attempt 2'])
      expect(await words(page, '#note-1 .what')).toEqual(['Own model call helper small · 70 in · 0 cached · 5 out'])
    })

    it('names the plugin that replaced or blocked input and output, and holds neither text', async () => {
      const review = ({ text, replace, block }) => (text.includes('worse') ? block('No.') : replace('Fine.'))
      const censor = { name: 'censor', onInput: review, onOutput: review }
      const run = await inHost(host, [censor], { input: 'bad-1', script: ['bad-2', 'worse-2'] })
      await run.next('bad-3')
      await run.next('worse-1')
      const page = await open(run.html())
      expect(run.html()).not.toMatch(/(bad|worse)-\d/)
      expect(await lines(page, 'turn-1')).toEqual(['reply replaced by censor'])
      expect(await lines(page, 'turn-2')).toEqual(['reply blocked by censor No.'])
      expect(await words(page, '#note-1 .what')).toEqual(['Input replaced censor'])
      expect(await words(page, '#findings li b')).toEqual(['Reply', 'Input blocked'])
    })

    it('finds no cache miss in a request that only grows, whatever context comes and goes', async () => {
      const clock = { name: 'clock', onBeforeTurn: (event) => event.addContext(`Tick ${event.turn}`) }
      for (const contextDelivery of ['ephemeral', 'retained']) {
        const run = await inHost(host, [clock], { contextDelivery, script: [call('one\n'), call('two')] })
        await run.next('More.')
        const page = await open(run.html())
        expect(await words(page, '#findings')).toEqual(['No failures'])
        expect((await partsOf(page, 4)).filter((part) => /Tick/.test(part) && !/Context \[clock]/.test(part))).toEqual(
          [],
        )
      }
    })

    it('says which plugin cost the cache, and shows the first part that changed', async () => {
      const at = (turn, name, act) => ({ name, onBeforeTurn: (event) => void (event.turn === turn && act(event)) })
      const plugins = [
        at(3, 'masker', (event) => event.mask({ message: 2, part: 0 }, '(masked)')),
        at(4, 'summariser', (event) => event.compact({ before: 5, summary: 'So far, so good.' })),
        at(5, 'picker', (event) => event.offerTools(['echo'])),
      ]
      const spare = tool({ name: 'spare', description: 'Idle.', inputSchema: z.object({}), callback: () => '' })
      const script = ['one', 'two', 'three', 'four', 'five'].map((text) => call(text))
      const page = await pageOf(plugins, { script, tools: [echo, spare] })
      expect(await Promise.all([2, 3, 4, 5, 6].map((turn) => lines(page, `turn-${turn}`)))).toEqual([
        [],
        ['cache miss by masker an earlier result was masked'],
        ['cache miss by summariser a summary replaced earlier messages'],
        ['cache miss by picker the tools on offer changed', 'tools narrowed by picker 1 on offer'],
        ['cache miss by picker the tools on offer changed'],
      ])
      await page.click('#findings a:has-text("masker")')
      await page.waitForSelector('#turn-3 > [aria-current=true]')
      expect(await words(page, '.change dd')).toEqual(['Result echo one', 'Masked result echo masker (masked)'])
      const sizes = await page.$$eval('.request .size', (all) => all.map((size) => Number(size.textContent)))
      const before = sizes.slice(0, 4).reduce((sum, size) => sum + size)
      expect(await page.innerText('.cache small')).toContain(` ${before} of `)
      expect(await partsOf(page, 4)).toContain('+Summary [summariser]: So far, so good.')
    })

    it('shows a fall-back as a second attempt, under the plugin that chose the model', async () => {
      const fallback = { name: 'fallback', onModelError: (event) => void [event.useModel('backup'), event.retry()] }
      const script = [{ error: { status: 529, message: 'Overloaded' } }]
      const page = await pageOf([fallback], { script, models: { backup: [call('one')] } })
      expect(await lines(page, 'turn-1')).toEqual([
        expect.stringMatching(/^retried by fallback attempt 1 failed .*Overloaded/),
      ])
      expect(await lines(page, 'turn-1-attempt-2')).toEqual([
        'cache miss by fallback the model changed from scripted',
        'model chosen by fallback backup',
      ])
      expect(await words(page, 'header .facts div')).toContain('Turns 2')
      // The first model still has its own cache.
      expect(await lines(page, 'turn-2')).toEqual([])
    })

    it('draws an approved call after the pause, where it ran', async () => {
      const asking = { name: 'asking', onToolCall: (event) => event.requireApproval('Sure?') }
      const run = await inHost(host, [asking], { script: [call('one')] })
      expect(await words(await open(run.html()), '#findings li')).toEqual(['waiting echo asking Sure? Turn 1 →'])
      await run.next({ decisions: run.result.approvals.map(({ id }) => ({ id, approved: true })) })
      const page = await open(run.html())
      const layout = await page.$$eval('.invocation', (all) =>
        all.map((each) => [...each.querySelectorAll('li')].map(({ id }) => id)),
      )
      expect(layout).toEqual([
        ['turn-1', 'call-1'],
        ['call-1-resumed', 'turn-2'],
      ])
      expect(await page.innerText('#call-1 .what')).toContain('paused')
      expect(await lines(page, 'call-1-resumed')).toEqual(['approval asked by asking Sure?', 'approved'])
      expect(await words(page, 'header .facts div')).toContain('Calls 1')
    })

    it('does not say that the model was told a result that no request held', async () => {
      const stopper = { name: 'stopper', onBeforeTurn: (event) => void (event.turn === 3 && event.stop('Enough.')) }
      const page = await pageOf([stopper], { script: [call('one'), call('two')] })
      await page.click('#call-1 .row')
      expect(await words(page, '#details h3')).toContain('What the model was told in turn 2 →')
      await page.click('#call-2 .row')
      expect(await words(page, '#details h3')).toEqual(['Arguments', 'Result No request has held this text.'])
    })
  })
})
