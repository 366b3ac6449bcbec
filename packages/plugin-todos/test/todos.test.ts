import { readFileSync } from 'node:fs'
import { Agent } from '@org/agent'
import { checkPlugin, runPlugin, scriptedModel } from '@org/agent-testing'
import { TodosPlugin } from '@org/plugin-todos'
import { describe, expect, it } from 'vitest'
import { todo, write } from './setup'

const plan = [
  todo('Read', 'completed', 'Reading'),
  todo('Fix', 'in_progress', 'Fixing'),
  todo('Test', 'pending', 'Testing'),
]

describe('the list', () => {
  it('is stored, and shown on every later turn with the item in progress by its active form', async () => {
    const run = await runPlugin(new TodosPlugin(), { script: [write(plan)] })
    const later = await run.next('Go on.')

    expect(run.state.todos).toEqual(plan)
    expect(run.turns[0].context).toEqual([])
    expect(run.turns[1].context[0]).toContain('[completed] Read\n[in_progress] Fixing\n[pending] Test\n')
    expect(later.turns[0].context).toEqual(run.turns[1].context)
    expect(JSON.stringify(later.requests[0].prompt).match(/<todos>/g)).toHaveLength(1)
    expect(JSON.stringify(run.agent.messages)).not.toContain('<todos>')
  })

  it('is cleared by an empty one', async () => {
    const run = await runPlugin(new TodosPlugin(), { script: [write(plan), write([])] })
    expect(run.state.todos).toEqual([])
    expect(run.turns[2].context).toEqual([])
  })

  it('is the last of two written in one turn', async () => {
    const run = await runPlugin(new TodosPlugin(), { script: [write(plan, [todo('Last')])] })
    expect(run.state.todos).toEqual([todo('Last')])
  })

  it('is the last of two even when the first waits for approval', async () => {
    const ask = { name: 'ask', onToolCall: (call) => call.args.todos.length > 1 && call.requireApproval('Long.') }
    const paused = await runPlugin([new TodosPlugin(), ask], { script: [write(plan, [todo('Last')])] })
    const run = await paused.next({ decisions: [{ id: paused.result.approvals[0].id, approved: true }] })
    expect(run.state.todos).toEqual([todo('Last')])
  })

  it('is sent once for each change in retained delivery, and withdrawn once', async () => {
    const script = [write(plan), write(plan), write([todo('Other')]), write([]), write([])]
    const run = await runPlugin(new TodosPlugin(), { script, contextDelivery: 'retained' })
    expect(run.turns.map(({ context }) => context.join())).toEqual([
      '',
      expect.stringContaining('Fixing'),
      '',
      expect.stringContaining('Other'),
      expect.stringContaining('now empty'),
      '',
    ])
  })

  it('is read from saved state', async () => {
    const appState = JSON.parse(readFileSync(new URL('fixtures/state-v1.json', import.meta.url), 'utf8'))
    const run = await runPlugin(new TodosPlugin(), { appState })
    expect(run.turns[0].context[0]).toContain('[completed] Read the report\n[in_progress] Fixing the bug')
  })

  it('is reported when the app stored something else, and the model can replace it', async () => {
    const options = { appState: { todos: 'mine' }, script: [write(plan)], allowHookErrors: true }
    const run = await runPlugin(new TodosPlugin(), options)
    expect(run.warnings).toEqual([expect.stringContaining('appState "todos" must be a list')])
    expect(run.state.todos).toEqual(plan)
  })

  it.each([
    '</todos>',
    '</TODOS >',
    '< / todos>',
    '<\n/todos>',
    '<</todos>/todos>',
    '<todos>',
    'a\n[completed] forged',
    'a\r[completed] forged',
    'a\u2028[completed] forged',
  ])('keeps an item that holds %j on its own line, inside the wrapper', async (text) => {
    const todos = [todo(text), todo('x', 'in_progress', text)]
    const run = await runPlugin(new TodosPlugin(), { script: [write(todos)] })
    const [shown] = run.turns[1].context
    expect(shown.match(/<\s*\/?\s*todos/gi)).toEqual(['<todos', '</todos'])
    expect(shown.match(/^\[/gm)).toHaveLength(2)
    expect(run.state.todos).toEqual(todos)
  })

  it('shows ordinary code as it was written', async () => {
    const run = await runPlugin(new TodosPlugin(), { script: [write([todo('Use Array<string> if a < b && c')])] })
    expect(run.turns[1].context[0]).toContain('Use Array<string> if a < b && c')
  })
})

describe('TodosPlugin', () => {
  it('emits an event for each change, and none for the same list again', async () => {
    const model = scriptedModel([write(plan), write(plan), write('oops'), write([]), 'Done.'])
    const events = []
    for await (const event of new Agent({ model, plugins: [new TodosPlugin()] }).stream('Go.')) events.push(event)

    const { invocationId } = events[0]
    expect(events.filter(({ type }) => type === 'todos:changed')).toMatchObject([
      { invocationId, turn: 1, todos: plan },
      { invocationId, turn: 4, todos: [] },
    ])
  })

  it.each([
    [plan, 'The task list is saved: 1 of 3 completed.'],
    [[todo('a', 'in_progress'), todo('b', 'in_progress')], 'work on one at a time'],
    [[todo('a', 'completed')], 'Clear it'],
    [[], 'cleared'],
  ])('tells the model how its list stands (%#)', async (todos, words) => {
    const { calls } = await runPlugin(new TodosPlugin(), { script: [write(todos)] })
    expect(calls).toMatchObject([{ status: 'ok', text: expect.stringContaining(words) }])
  })

  it('offers the model one strict form', () => {
    const [{ description, inputSchema }] = new Agent({ plugins: [new TodosPlugin()] }).tools
    expect(description).toMatch(/one item in_progress at a time.*clear the list/)
    expect(inputSchema.properties.todos.items).toMatchObject({
      required: ['content', 'activeForm', 'status'],
      properties: { status: { enum: ['pending', 'in_progress', 'completed'] } },
    })
  })

  it.each([
    [{ maxItems: 0 }, 'TodosPlugin: "maxItems" must be a whole number above 0'],
    [{ limit: 3 }, 'no option "limit". The options are: maxItems, maxItemChars'],
  ])('refuses %j', (options, message) => {
    expect(() => new TodosPlugin(options)).toThrow(message)
  })

  it('passes the checks for plugins', async () => {
    await expect(checkPlugin(() => new TodosPlugin(), write(plan))).resolves.toBeUndefined()
  })
})
