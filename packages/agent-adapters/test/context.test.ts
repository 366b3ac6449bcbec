import { EnvironmentPlugin } from '@org/plugin-environment'
import { SteeringPlugin } from '@org/plugin-steering'
import { TodosPlugin } from '@org/plugin-todos'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { BINDING, HOSTS, SYSTEM, startApp } from './support/hosts'
import { call } from './support/model-server'
import { project } from './support/project'

const tools = { stock: () => '3' }
const says = (texts) => ({
  name: 'says',
  getInstructions: () => 'Be brief.',
  onBeforeTurn({ addContext }) {
    const text = texts.shift()
    if (text) addContext(text, { withdrawal: 'Never mind.' })
  },
})
const STOCK = ['call: stock {}', 'result: 3']

describe.each(HOSTS)('context in $name', (host) => {
  test('ephemeral text ends one request, and nothing enters the stored history', async () => {
    const app = await startApp(host, {
      script: [[call('stock')], 'Three.', 'Bye.'],
      tools,
      plugins: [says(['Note 1', 'Note 2'])],
    })
    await app.chat.ask('Stock?')
    await app.chat.ask('Thanks.')
    expect(app.requests.map(({ lines }) => lines)).toEqual([
      ['user: Stock?', 'user: Note 1'],
      ['user: Stock?', ...STOCK, 'user: Note 2'],
      ['user: Stock?', ...STOCK, 'assistant: Three.', 'user: Thanks.'],
    ])
    expect(app.requests.map(({ system }) => system)).toEqual(Array(3).fill(`${SYSTEM}\n\nBe brief.`))
    expect(JSON.stringify([await app.chat.history(), await app.chat.save(), app.chat.agent.messages])).not.toMatch(
      /Note \d|Be brief/,
    )

    const { request, context, instructions } = app.eventsOf('turn:start')[1]
    expect([context, instructions]).toEqual([
      [{ plugin: 'says', text: 'Note 2' }],
      [{ plugin: 'says', text: 'Be brief.' }],
    ])
    expect(request.prompt[0].content).toBe(app.requests[1].system)
    expect(request.prompt.at(-1)).toMatchObject({ role: 'user', content: [{ text: 'Note 2' }] })
  })

  test('retained text is sent once, stays in its place across a restart, and is withdrawn once', async () => {
    const script = [[call('stock')], [call('stock')], 'Three.', [call('stock')], 'Bye.']
    const app = await startApp(host, {
      script,
      tools,
      plugins: [says(['Note 1', 'Note 1', 'Note 2'])],
      contextDelivery: 'retained',
    })
    await app.chat.ask('Stock?')
    const restored = app.restart()(await app.chat.save())
    await restored.ask('Again.')
    const whole = [
      'user: Stock?',
      'user: Note 1',
      ...STOCK,
      ...STOCK,
      'user: Note 2',
      'assistant: Three.',
      'user: Again.',
      'user: Never mind.',
      ...STOCK,
    ]
    expect(app.requests.map(({ lines }) => lines)).toEqual([2, 4, 7, 10, 12].map((length) => whole.slice(0, length)))
    expect(JSON.stringify(await restored.history())).not.toMatch(/Note \d|Never mind/)
  })

  test.each(['ephemeral', 'retained'])(
    'a model that binds its reasoning refuses nothing in %s delivery, as rules, todos and the date change',
    async (contextDelivery) => {
      vi.useFakeTimers({ toFake: ['Date'], now: new Date(2030, 0, 1, 23, 59), shouldAdvanceTime: true })
      onTestFinished(() => vi.useRealTimers())
      const write = (status) => [call('todo_write', { todos: [{ content: 'Count', activeForm: 'Counting', status }] })]
      const replies = [
        write('pending'),
        write('in_progress'),
        'Counted.',
        write('completed'),
        'Ok.',
        [call('stock')],
        'Bye.',
      ]
      const script = (_, index) => ({
        thinking: `Thought ${index}`,
        [Array.isArray(replies[index]) ? 'calls' : 'text']: replies[index],
      })
      const rules = [
        {
          name: 'refunds',
          content: 'Refunds need a receipt.',
          when: ({ lastMessage }) => lastMessage.includes('refund'),
        },
      ]
      const plugins = [
        new SteeringPlugin({ rules }),
        new TodosPlugin(),
        new EnvironmentPlugin({ cwd: await project() }),
      ]
      const app = await startApp(host, { script, tools, plugins, contextDelivery, modelId: BINDING })

      await app.chat.ask('A refund, please.')
      vi.setSystemTime(new Date(2030, 0, 2, 0, 1))
      await app.chat.ask('And the stock?')
      const warnings = app.eventsOf('warning').map(({ message }) => message)
      expect(
        await app
          .restart()(await app.chat.save())
          .ask('Another refund.'),
      ).toBe('Bye.')

      expect(app.rejected).toEqual([])
      expect([app.requests[0].lines.join(), app.requests[3].lines.join()]).toEqual([
        expect.stringMatching(/receipt.*2030-01-01/s),
        expect.stringContaining('2030-01-02'),
      ])
      const thoughts = app.requests.map(({ lines }) => lines.filter((line) => line.startsWith('thinking')).length)
      expect({ thoughts, warnings }).toEqual(
        contextDelivery === 'retained'
          ? { thoughts: [0, 1, 2, 3, 4, 5, 6], warnings: [] }
          : { thoughts: Array(7).fill(0), warnings: [expect.stringContaining("'retained' avoids this")] },
      )
    },
  )

  test('the server does refuse such reasoning from a model that is not known to bind it', async () => {
    const app = await startApp(host, {
      script: [{ thinking: 'Hm.', calls: [call('stock')] }],
      tools,
      plugins: [says(['Note'])],
    })
    await app.chat.ask('Stock?').catch(() => {})
    expect(app.rejected).toHaveLength(1)
  })

  test('reasoning is left out after a restart with other instructions', async () => {
    const texts = ['Be brief.', 'Be kind.']
    const script = (_, index) => ({ thinking: `Thought ${index}`, text: 'Ok.' })
    const app = await startApp(host, {
      script,
      plugins: [{ name: 'rules', getInstructions: () => texts.shift() }],
      modelId: BINDING,
    })
    await app.chat.ask('One.')
    const restored = app.restart()(await app.chat.save())
    await restored.ask('Two.')
    await restored.ask('Three.')
    expect(app.requests[2].lines.filter((line) => line.startsWith('thinking'))).toEqual(['thinking: Thought 1'])
  })
})
