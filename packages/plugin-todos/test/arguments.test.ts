import { runPlugin } from '@org/agent-testing'
import { TodosPlugin } from '@org/plugin-todos'
import { describe, expect, it } from 'vitest'
import { todo, write } from './setup'

describe('todo_write accepts', () => {
  it.each([
    ['the list as a JSON string', JSON.stringify([todo('a')]), [todo('a')]],
    ['an empty list as a JSON string', '[]', []],
    ['items as JSON strings', [JSON.stringify(todo('a', 'completed'))], [todo('a', 'completed')]],
    ['the arguments wrapped twice', JSON.stringify({ todos: [todo('a')] }), [todo('a')]],
    ['one item without a list', todo('a'), [todo('a')]],
    ['bare text as items', ['a', '42'], [todo('a'), todo('42')]],
    ['no activeForm', [{ content: 'a', status: 'in_progress' }], [todo('a', 'in_progress')]],
    ['null for what is optional', [{ content: 'a', activeForm: null, status: null }], [todo('a')]],
    ['other field names', [{ title: 'a', active_form: 'b', Status: 'pending' }], [todo('a', 'pending', 'b')]],
    ['further fields', [{ ...todo('a'), id: 1, priority: 'high' }], [todo('a')]],
    ['a flag for the status', [{ task: 'a', done: true }], [todo('a', 'completed')]],
    [
      'other words for a status',
      [todo('a', 'In Progress'), todo('b', 'DONE'), todo('c', 'not-started')],
      [todo('a', 'in_progress'), todo('b', 'completed'), todo('c')],
    ],
    ['any script', [todo(' 修复错误 🐛 ')], [todo('修复错误 🐛')]],
    ['a list at both limits', Array(50).fill('x'.repeat(500)), Array(50).fill(todo('x'.repeat(500)))],
  ])('%s', async (_, given, stored) => {
    const run = await runPlugin(new TodosPlugin(), { script: [write([todo('old')]), write(given)] })
    expect(run.calls[1].status).toBe('ok')
    expect(run.state.todos).toEqual(stored)
  })
})

describe('todo_write keeps the old list, and says why, for', () => {
  it.each([
    ['text that is no list', 'oops', 'todos: must be an array'],
    ['empty text', '', 'todos: must be an array'],
    ['no list', undefined, 'todos: must be an array'],
    ['null', null, 'todos: must be an array'],
    ['JSON that was cut short', '[{"content":"a"', 'todos: must be an array'],
    ['an empty object', {}, 'todos.0.content: must be a non-empty string'],
    ['a blank item', [todo('a'), todo(' ')], 'todos.1.content'],
    ['a null item', [null], 'todos.0.content'],
    ['an unknown status', [todo('a', 'cancelled')], 'todos.0.status: must be one of pending, in_progress, completed'],
    ['too many items', Array(51).fill('a'), 'has 51 items, and the limit is 50'],
    [
      'too long an item',
      [todo('a', 'pending', 'x'.repeat(501))],
      'activeForm: has 501 characters, and the limit is 500',
    ],
  ])('%s', async (_, given, words) => {
    const run = await runPlugin(new TodosPlugin(), { script: [write([todo('old')]), write(given)] })
    expect(run.calls[1]).toMatchObject({ status: 'error', text: expect.stringContaining(words) })
    expect(run.state.todos).toEqual([todo('old')])
  })

  it('a list past the limits that the app set', async () => {
    const plugin = new TodosPlugin({ maxItems: 1, maxItemChars: 3 })
    const run = await runPlugin(plugin, { script: [write(['one']), write(['a', 'b']), write(['four'])] })
    expect(run.calls.map(({ status }) => status)).toEqual(['ok', 'error', 'error'])
    expect(run.state.todos).toEqual([todo('one')])
  })
})
