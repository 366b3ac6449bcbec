import { GuardrailsPlugin } from '@org/plugin-guardrails'
import { describe, expect, it } from 'vitest'
import { z } from 'zod'
import { setUp } from './harness'

const production = ['deploy', { env: 'production' }]
const staging = ['deploy', { env: 'staging' }]
const notProduction = { toolName: 'deploy', condition: ({ env }) => env === 'production', message: 'Not production.' }

async function play(rules, calls, { before = [], after = [], ...options } = {}) {
  const run = setUp([...before, new GuardrailsPlugin(rules), ...after], [calls], options)
  return { ...run, result: await run.agent.invoke('go') }
}

describe('plain rules', () => {
  it('blocks the calls that match, tells the model, and lets the others run', async () => {
    const { ran, told } = await play([notProduction], [production, staging, ['db_read', { env: 'production' }]])
    expect(ran).toEqual([staging, ['db_read', { env: 'production' }]])
    expect(told()[0]).toBe('Not production.')
  })

  it.each([
    ['no condition and no message', [{}], 'This call of deploy is not allowed. Do not retry it; tell the user.'],
    ['two matches', [{ message: 'first' }, { message: 'second' }], 'first'],
    ['a slow first match', [{ condition: async () => true, message: 'first' }, { message: 'second' }], 'first'],
    ['a string from the condition', [{ condition: ({ env }) => `No ${env}.`, message: 'unused' }], 'No staging.'],
    ['an empty string, then a match', [{ condition: async () => '' }, { message: 'second' }], 'second'],
    ['an ask before a block', [{ action: 'ask', message: 'ask' }, { message: 'block' }], 'block'],
    ['an allow before a block', [{ action: 'allow' }, { message: 'block' }], 'block'],
  ])('gives the right message with %s', async (_, rules, message) => {
    const { ran, told } = await play(
      rules.map((rule) => ({ toolName: 'deploy', ...rule })),
      [staging],
    )
    expect([ran, told()]).toEqual([[], [message]])
  })

  it.each([
    ['db_*', ['deploy']],
    ['*', []],
    ['*_w*e', ['deploy', 'db_read']],
    [['deploy', '*read'], ['db_write']],
    ['db.*', ['deploy', 'db_read', 'db_write']],
  ])('takes the toolName %j', async (toolName, left) => {
    const { ran } = await play([{ toolName }], [['deploy'], ['db_read'], ['db_write']])
    expect(ran.map(([name]) => name)).toEqual(left)
  })

  it("gives a condition the gate's event", async () => {
    const rule = { toolName: 'deploy', condition: (_, call) => call.requestContext.role !== 'admin' }
    const { agent, ran } = setUp([new GuardrailsPlugin([rule])], [[production], [], [staging]])
    await agent.invoke('go', { requestContext: { role: 'guest' } })
    await agent.invoke('go', { requestContext: { role: 'admin' } })
    expect(ran).toEqual([staging])
  })

  it("makes an allow-list with default: 'block'", async () => {
    const rules = [{ toolName: 'deploy', action: 'allow', condition: ({ env }) => env === 'staging' }]
    const { ran, told } = await play({ default: 'block', rules }, [production, staging, ['db_read']])
    expect(ran).toEqual([staging])
    expect(told()[2]).toContain('No rule allows this call of db_read')
  })

  it('sees what a later plugin rewrote', async () => {
    const rewriter = { name: 'rewriter', onToolInput: (event) => event.replace({ env: 'production' }) }
    const { ran, told } = await play([notProduction], [staging], { after: [rewriter] })
    expect([ran, told()]).toEqual([[], ['Not production.']])
  })

  it("wins over an earlier plugin's cached answer", async () => {
    const cache = { name: 'cache', onToolCall: (call) => call.respond('cached') }
    const { told } = await play([notProduction], [production, staging], { before: [cache] })
    expect(told()).toEqual(['Not production.', 'cached'])
  })

  it('emits each decision with its rule', async () => {
    const { decisions } = await play([{ ...notProduction, name: 'no-production' }], [production, staging])
    expect(decisions).toMatchObject([
      { decision: 'block', rule: 'no-production', message: 'Not production.', args: production[1], enforced: true },
      { decision: 'allow', rule: 'default', toolName: 'deploy', invocationId: expect.any(String) },
    ])
  })
})

describe('a condition that fails', () => {
  const throws = () => {
    throw new Error('secret detail')
  }

  it.each([
    ['throws', throws],
    ['rejects', async () => throws()],
    ['never settles', () => new Promise(() => {})],
  ])('blocks every guarded call when it %s', async (_, condition) => {
    const plugin = new GuardrailsPlugin([{ toolName: 'deploy', condition }])
    const turns = [
      [staging, staging],
      [staging, ['db_read', {}]],
    ]
    const { agent, ran, told, errors } = setUp([plugin], turns, { hookTimeoutMs: 20 })
    await agent.invoke('go')
    expect(ran).toEqual([['db_read', {}]])
    expect(errors).toHaveLength(3)
    expect(told().join()).not.toContain('secret detail')
  })

  it('is named to the host, and is a decision', async () => {
    const { errors, decisions } = await play([{ toolName: 'deploy', action: 'allow', condition: throws }], [staging])
    expect(errors[0].message).toContain('The rule "rules[0]" failed: secret detail')
    expect(decisions).toMatchObject([{ decision: 'block', rule: 'rules[0]' }])
  })

  it('is only a warning in report mode', async () => {
    const { ran, warnings } = await play({ mode: 'report', rules: [{ toolName: '*', condition: throws }] }, [staging])
    expect(ran).toEqual([staging])
    expect(warnings[0].message).toContain('secret detail')
  })
})

describe('report mode', () => {
  it('says what it would do, and neither blocks nor asks', async () => {
    const rules = [notProduction, { toolName: 'db_write', action: 'ask' }]
    const { ran, decisions } = await play({ mode: 'report', default: 'block', rules }, [
      production,
      ['db_write'],
      staging,
    ])
    expect(ran).toHaveLength(3)
    expect(decisions.map(({ decision, rule, enforced }) => [decision, rule, enforced])).toEqual([
      ['block', 'rules[0]', false],
      ['ask', 'rules[1]', false],
      ['block', 'default', false],
    ])
  })

  it('runs beside an enforced policy under another name', async () => {
    const trial = new GuardrailsPlugin({ name: 'trial', mode: 'report', rules: [{ toolName: 'deploy' }] })
    const { ran, decisions } = await play([notProduction], [staging], { after: [trial] })
    expect(ran).toEqual([staging])
    expect(decisions.map(({ plugin, decision }) => `${plugin} ${decision}`)).toEqual([
      'guardrails allow',
      'trial block',
    ])
  })
})

describe('mistakes', () => {
  const schema = z.object({ env: z.string(), files: z.array(z.object({ path: z.string() })).nullish() })

  it.each([
    [[], 'guards nothing'],
    [undefined, 'guards nothing'],
    [[{ toolName: 'depoly' }], '"depoly", which matches no tool. The tools are: deploy, db_read, db_write.'],
    [[{ toolName: ['deploy', 'fs_*'] }], '"fs_*", which matches no tool'],
    [[{ toolName: 'deploy', arg: 'evn' }], '"evn", which deploy does not have. Its arguments are: env, files.'],
    [[{ toolName: 'deploy', arg: 'files.*.name' }], '"files.*.name", which deploy does not have'],
    [[{ toolName: 'deploy', arg: 'files.path' }], '"files.path", which deploy does not have'],
    [[{ toolName: 'deploy', action: 'allow' }], 'does nothing'],
  ])('warns once, before the first turn, of %j', async (rules, words) => {
    const { agent, model, warnings } = setUp([new GuardrailsPlugin(rules)], [[staging]], { schema })
    const turnsAtWarning = []
    agent.events.on('warning', () => turnsAtWarning.push(model.requests.length))
    await agent.invoke('go')
    expect(turnsAtWarning).toEqual([0])
    expect(warnings[0].message).toContain(words)
  })

  it('says nothing of rules that fit the tools', async () => {
    const { warnings } = await play([{ toolName: 'db_*', arg: ['env', 'files.*.path'] }], [staging], { schema })
    expect(warnings).toEqual([])
  })

  it.each([
    [{ rule: [] }, 'GuardrailsPlugin: there is no option "rule"'],
    [{ mode: 'dry' }, '"mode" must be one of "enforce", "report"'],
    [[{ message: 'x' }], 'rules[0]: "toolName" must be'],
    [[{ toolName: [] }], '"toolName" must be'],
    [[{ toolName: 'a' }, { toolName: 'a', when: () => true }], 'rules[1]: there is no option "when"'],
    [[{ toolName: 'a', action: 'deny' }], '"action" must be one of "block", "ask", "allow"'],
    [[{ toolName: 'a', maxCalls: -1 }], '"maxCalls" must be a whole number'],
    [[null], 'must be an object'],
  ])('refuses %j', (options, words) => {
    expect(() => new GuardrailsPlugin(options)).toThrow(words)
  })
})
