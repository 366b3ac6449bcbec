import { inspect } from 'node:util'
import { Agent } from '@org/agent'
import { scriptedModel } from '@org/agent-testing'
import { GuardrailsPlugin } from '@org/plugin-guardrails'
import { describe, expect, it } from 'vitest'

const SECRET = 'codename-heron'
const mentions = (text) => text.includes(SECRET)

/** An agent whose scripted model returns `replies` in order. */
function setUp(plugins, replies) {
  const model = scriptedModel(replies)
  const agent = new Agent({ model, plugins })
  const events = []
  agent.events.on('*', (event) => events.push(event))
  for (const type of ['plugin:error', 'warning']) agent.events.on(type, () => {})
  const of = (type) => events.filter((event) => event.type === type)
  return { agent, model, events, of }
}

describe.each([
  ['input', `About ${SECRET}`, ['Hello.']],
  ['output', 'Hi', [`About ${SECRET}`, 'Hello.']],
])('a rule on %s', (on, input, replies) => {
  it('blocks, and the text reaches no later request, event or history', async () => {
    const rules = [
      { toolName: '*', maxCalls: 1 },
      { on, condition: async (text) => mentions(text), message: 'Not that.' },
    ]
    const { agent, model, events, of } = setUp([new GuardrailsPlugin(rules)], replies)
    expect(await agent.invoke(input)).toMatchObject({
      text: 'Not that.',
      stopReason: 'stopped',
      stoppedBy: { plugin: 'guardrails' },
    })
    expect((await agent.invoke('Hi again')).text).toBe('Hello.')
    expect(of('guardrails:text')).toMatchObject([
      { on, decision: 'block', rule: 'rules[1]', enforced: true },
      { on, decision: 'allow', rule: 'default' },
    ])
    expect(inspect([model.requests, events, agent.snapshot()], { depth: null })).not.toContain(SECRET)
  })

  it('only reports in report mode, without a message that quotes the text', async () => {
    const rules = [{ on, name: 'codename', condition: (text) => mentions(text) && `"${text}" is secret.` }]
    const { agent, of } = setUp([new GuardrailsPlugin({ rules, mode: 'report' })], replies)
    expect(await agent.invoke(input)).toMatchObject({ text: replies[0], stopReason: 'endTurn' })
    expect(of('guardrails:text')).toMatchObject([{ decision: 'block', rule: 'codename', enforced: false }])
    expect(inspect(of('guardrails:text'))).not.toContain(SECRET)
    expect(of('warning')).toEqual([])
  })

  it.each([
    ['enforce', 'stopped', 'plugin:error'],
    ['report', 'endTurn', 'warning'],
  ])('in %s mode, reports a throw without its message', async (mode, stopReason, type) => {
    const condition = (text) => {
      throw new SyntaxError(`Cannot read ${text}`)
    }
    const { agent, of } = setUp([new GuardrailsPlugin({ mode, rules: [{ on, condition }] })], replies)
    expect((await agent.invoke(input)).stopReason).toBe(stopReason)
    expect(of(type)[0].message).toContain('The rule "rules[0]" failed with SyntaxError')
    expect(inspect(of(type), { depth: null })).not.toContain(SECRET)
  })

  it('takes the first match, and shows blocked text to no later condition', async () => {
    const seen = []
    const later = { on, condition: (text) => seen.push(text) > 0 }
    const first = new GuardrailsPlugin([
      { on, condition: (_, { requestContext }) => `No, ${requestContext.user}.` },
      later,
    ])
    const { agent } = setUp([first, new GuardrailsPlugin({ name: 'second', rules: [later] })], replies)
    expect((await agent.invoke(input, { requestContext: { user: 'guest' } })).text).toBe('No, guest.')
    expect(seen).toEqual([])
  })

  it("is not affected by default: 'block', which is about calls", async () => {
    const plugin = new GuardrailsPlugin({ default: 'block', rules: [{ on, condition: () => false }] })
    expect((await setUp([plugin], replies).agent.invoke(input)).stopReason).toBe('endTurn')
  })

  it('refuses a host that lacks its hook', () => {
    expect(() => new GuardrailsPlugin([{ on }]).initAgent({})).toThrow(new RegExp(`not support on${on}`, 'i'))
  })
})

it('has only the hooks that its rules need, so other rules keep the reply streaming', () => {
  const hooksOf = (rule) => ['onInput', 'onOutput'].filter((hook) => hook in new GuardrailsPlugin([rule]))
  expect([{ toolName: 'a' }, { on: 'input' }, { on: 'output' }].map(hooksOf)).toEqual([[], ['onInput'], ['onOutput']])
})

it.each([
  [{ on: 'reply' }, '"on" must be one of "input", "output", not "reply"'],
  [{ on: 'input', action: 'ask' }, '"action" must be one of "block"'],
  [{ on: 'input', toolName: 'a' }, 'there is no option "toolName"'],
])('refuses the rule %j', (rule, message) => {
  expect(() => new GuardrailsPlugin([rule])).toThrow(message)
})
