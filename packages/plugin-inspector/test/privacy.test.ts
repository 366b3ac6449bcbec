import { Agent, subagent, tool } from '@org/agent'
import { scriptedModel } from '@org/agent-testing'
import { ContextOffloaderPlugin } from '@org/plugin-offloader'
import { RedactionPlugin } from '@org/plugin-redaction'
import { describe, expect, it } from 'vitest'
import { z } from 'zod'
import { InspectorPlugin } from '../src'
import { Journal } from '../src/journal'
import { jsonOf } from '../src/parts'
import { Recorder } from '../src/recorder'
import { HOSTS, inHost } from './runs'

const ADDRESS = 'ann@example.com'
const ORDERS = ['ROI', 'RIO', 'IRO', 'ORI', 'OIR', 'IOR']
const filler = (lines) => 'An ordinary line of a log.\n'.repeat(lines)
const use = (toolName, args = {}) => ({ calls: [{ toolName, args }] })
const toolOf = (callback) => tool({ name: 'read', description: 'Reads.', inputSchema: z.looseObject({}), callback })

/** Runs the plugins, and returns the page together with all that a recording of the same events holds. */
async function everything(host, plugins, options, inspector = new InspectorPlugin()) {
  const { html, events } = await inHost(host, plugins, options, inspector)
  const journal = new Journal(Infinity)
  const recorder = new Recorder(journal)
  for (const event of events) recorder.record(event)
  return html() + jsonOf(journal.recording)
}

describe.each(HOSTS)('an offloaded result in %s', (host) => {
  // At the start the address is in the offloader's summary. Further in, a redactor that is listed later never sees it.
  describe.each([0, 30])('with an address after %i lines', (lines) => {
    it.each(ORDERS)('never shows it, with redactor, offloader and inspector in the order %s', async (order) => {
      const plugins = { R: new RedactionPlugin(), O: new ContextOffloaderPlugin(), I: new InspectorPlugin() }
      const read = `${filler(lines)}${ADDRESS} wrote.\n${filler(60)}Deep inside.\n${filler(900)}`
      const listed = [...order].map((letter) => plugins[letter])
      const options = { tools: { read }, script: [use('read')] }
      const all = await everything(host, listed, options, plugins.I).catch((error) => {
        // A redactor may refuse to be listed after the offloader, and then there is no run to show.
        expect(error.message).toContain('List RedactionPlugin before')
        return ''
      })
      expect(all).not.toContain('ann@')
      expect(all.includes('Deep inside.')).toBe(order.indexOf('R') < order.indexOf('O'))
    })
  })
})

describe('what plugins hid', () => {
  const secretly = { name: 'vault', onToolInput: (event) => event.replace({ task: ADDRESS }, { private: true }) }
  const clerk = (reply, systemPrompt) =>
    subagent({
      name: 'clerk',
      description: 'Helps.',
      agent: () => new Agent({ model: scriptedModel([reply]), systemPrompt }),
    })

  it('stays out when a later plugin replaces what the offloader left', async () => {
    const later = { name: 'later', onToolResult: (event) => event.replace('Gone.') }
    const options = { tools: { read: ADDRESS + filler(200) }, script: [use('read')] }
    expect(await everything('loop', [new ContextOffloaderPlugin(), later], options)).not.toContain('ann@')
  })

  it('stays out when a later plugin warns about what the offloader stored', async () => {
    const onToolResult = ({ agent }) => agent.events.emit({ type: 'warning', plugin: 'later', message: 'Too late.' })
    const plugins = [new ContextOffloaderPlugin(), { name: 'later', onToolResult }]
    const options = { tools: { read: filler(30) + ADDRESS + filler(200) }, script: [use('read')] }
    expect(await everything('loop', plugins, options)).not.toContain('ann@')
  })

  it('stays out of progress, an error and an offloaded result that repeat a private argument', async () => {
    const echoing = toolOf(({ task }, { progress }) => {
      progress(`Writing to ${task}`)
      return filler(30) + task + filler(200)
    })
    const throwing = toolOf(({ task }) => {
      throw new Error('It failed.', { cause: new Error(task) })
    })
    for (const read of [echoing, throwing]) {
      const options = { tools: [read], script: [use('read')] }
      expect(await everything('loop', [secretly, new ContextOffloaderPlugin()], options)).not.toContain('ann@')
    }
  })

  it("stays out of a tool's progress, which is shown otherwise", async () => {
    const options = {
      tools: [toolOf((_, { progress }) => progress(`Saw ${ADDRESS}`) ?? ADDRESS)],
      script: [use('read')],
    }
    expect(await everything('loop', [], options)).toContain('Saw ann@')
    expect(await everything('loop', [new RedactionPlugin()], options)).not.toContain('ann@')
  })

  it("stays out of a subagent's task and answer", async () => {
    const script = [use('clerk', { task: 'Write.' })]
    for (const [plugin, reply] of [
      [secretly, 'Sent.'],
      [new RedactionPlugin(), `Ask ${ADDRESS}.`],
    ]) {
      const all = await everything('loop', [plugin], { tools: [clerk(reply)], script })
      expect(all).toContain('call-1-turn-1')
      expect(all).not.toContain('ann@')
    }
  })

  it("stays out of a log of the offloader's event", async () => {
    const options = { tools: { read: filler(30) + ADDRESS + filler(200) }, script: [use('read')] }
    const { events, html } = await inHost('loop', [new ContextOffloaderPlugin()], options)
    expect(html()).toContain(ADDRESS)
    expect(JSON.stringify(events)).not.toContain('ann@')
  })

  it('is not shown in part when the offloader cuts the original inside it', async () => {
    const inspector = new InspectorPlugin({ redact: (text) => text.replace(/sk-\d{20}/g, '[key]') })
    const key = `sk-${'7'.repeat(20)}`
    const read = 'x'.repeat(3990) + key.padEnd(8000) + key + filler(50)
    const { html } = await inHost(
      'loop',
      [new ContextOffloaderPlugin()],
      { tools: { read }, script: [use('read')] },
      inspector,
    )
    expect(html()).toContain('x'.repeat(2000))
    expect(html()).not.toContain('sk-7')
  })
})
