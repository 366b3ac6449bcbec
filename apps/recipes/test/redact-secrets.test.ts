import { checkPlugin, runPlugin } from '@org/agent-testing'
import { describe, expect, it } from 'vitest'
import { redactSecrets } from '../src'

const script = [{ calls: [{ toolName: 'read' }] }]
const plugin = redactSecrets({ secrets: ['pa"ss.*', 'pa"ss.*word'], patterns: [/ticket-\d+/i] })
// Put together here, so that no scanner takes this file for a leak.
const key = (prefix, length) => prefix + 'A'.repeat(length)
const pem = (edge) => `-----${edge} RSA PRIVATE KEY-----`

describe('redactSecrets', () => {
  it.each([
    [`id=${key('AKIA', 16)} t=${key('ghp_', 36)}`, 'id=[redacted] t=[redacted]'],
    [{ file: `keys:\n${key('sk-ant-', 30)}` }, '{"file":"keys:\\n[redacted]"}'],
    [`a\n${pem('BEGIN')}\nAAAA\n${pem('END')}\nb`, 'a\n[redacted]\nb'],
    [`a\n${pem('BEGIN')}\nAAAA (cut short)`, 'a\n[redacted]'],
    ['postgres://app:hunter2@db:5432/shop', 'postgres://app:[redacted]@db:5432/shop'],
    [{ password: 'pa"ss.*word' }, '{"password":"[redacted]"}'],
    ['Ticket-1 and ticket-22', '[redacted] and [redacted]'],
    [
      'task-runner-for-the-nightly-build at http://db:5432/a@b',
      'task-runner-for-the-nightly-build at http://db:5432/a@b',
    ],
  ])('shows the model only what is not secret: %#', async (read, expected) => {
    const run = await runPlugin(plugin, { script, tools: { read } })
    expect(run.requests[1].prompt.at(-1).content[0].output.value).toBe(expected)
  })

  it('redacts an error, which stays an error', async () => {
    const read = () => Promise.reject(new Error(`${key('AKIA', 16)} was refused`))
    const run = await runPlugin(plugin, { script, tools: { read } })
    expect(run.calls).toMatchObject([{ status: 'error', text: expect.stringContaining('[redacted] was refused') }])
    expect(JSON.stringify(run.agent.snapshot())).not.toContain('AKIA')
  })

  it('refuses an unset variable as a secret', () => {
    expect(() => redactSecrets({ secrets: [undefined] })).toThrow('an array of non-empty strings')
  })

  it('passes checkPlugin', () => checkPlugin(() => redactSecrets({ secrets: ['apples'] })))
})
