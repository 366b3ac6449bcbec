import { describe, expect, it } from 'vitest'
import { readOptions } from '../src/options'

const env = { AGENT_MODEL: 'openai/gpt-5' }

describe('the command line', () => {
  it.each([
    [[], { mode: 'tour' }],
    [['--report=/a/b.html'], { mode: 'tour', report: '/a/b.html' }],
    [['how', 'many?'], { mode: 'question', question: 'how many?', model: 'openai/gpt-5' }],
    [['--chat', 'Hi'], { mode: 'chat', question: 'Hi' }],
    [['--model', 'ollama/qwen3'], { mode: 'chat', model: 'ollama/qwen3' }],
    [['--session', 'café 1', '--dir', '/a'], { mode: 'chat', session: { name: 'café 1', folder: '/a/café 1' } }],
    [['--fallback', 'ollama/qwen3'], { mode: 'chat', model: 'openai/gpt-5', fallback: 'ollama/qwen3' }],
    [['--chat', '-h'], { mode: 'help' }],
  ])('reads %j', (args, options) => {
    expect(readOptions(args, env)).toMatchObject(options)
  })

  it.each([
    [['--chatt'], "Unknown option '--chatt'. See: npm run demo -- --help"],
    [['--report'], 'argument missing'],
    [['--session', ''], '--session needs a value'],
    [['--session', '../elsewhere'], 'A session name has'],
    [[' '], 'The question is empty'],
  ])('refuses %j', (args, message) => {
    expect(() => readOptions(args, env)).toThrow(message)
  })
})
