import { checkPlugin, runPlugin } from '@org/agent-testing'
import { SteeringPlugin } from '@org/plugin-steering'
import { describe, expect, it } from 'vitest'

const rule = (name, when) => ({ name, content: `${name.toUpperCase()}!`, when })
const steer = (...rules) => new SteeringPlugin({ rules })
const activeIn = (run) => run.events.filter(({ type }) => type === 'steering:active').map(({ rules }) => rules)
/** The turn that a `when` is asked about, in a run made by `turns`. */
const turnOf = ({ messages }) => (messages.length + 1) / 2
const turns = (count) => ({ script: Array(count - 1).fill({ calls: [{ toolName: 'look' }] }), tools: { look: 'seen' } })
const never = () => new Promise(() => {})
const fail = () => {
  throw new Error('broken')
}

describe('a rule', () => {
  it('that always applies follows the system prompt on every turn', async () => {
    const plugin = steer({ name: 'tone', content: 'Be brief.', always: true })
    const run = await runPlugin(plugin, { ...turns(2), systemPrompt: 'You help.' })
    const system = 'You help.\n\n<steering rule="tone">\nBe brief.\n</steering>'
    expect(run.requests.map(({ prompt }) => prompt[0].content)).toEqual([system, system])
    expect(run.turns.flatMap(({ context }) => context)).toEqual([])
  })

  it('with a condition is context through the tool loop, and leaves no trace afterwards', async () => {
    const plugin = steer(rule('sql', ({ lastMessage }) => lastMessage.match(/query/)))
    const first = await runPlugin(plugin, { ...turns(2), input: 'Write a query.' })
    const second = await first.next('Thanks.')
    expect(first.turns).toEqual(
      Array(2).fill({ instructions: [], context: ['<steering rule="sql">\nSQL!\n</steering>'] }),
    )
    expect(JSON.stringify(second.requests)).not.toContain('SQL!')
  })

  it('is asked with the ask, the tools, the messages, the state and the request context', async () => {
    const seen = []
    const when = ({ lastMessage, tools, messages, appState, requestContext }) =>
      seen.push([lastMessage, tools[0].name, messages.length, appState.get('plan'), requestContext.user])
    await runPlugin(steer(rule('a', when)), { ...turns(1), appState: { plan: 'gold' }, requestContext: { user: 'u1' } })
    expect(seen).toEqual([['Hello.', 'look', 1, 'gold', 'u1']])
  })

  it.each([
    [{ error: 'truthy' }, true],
    ['yes', true],
    [Promise.resolve(1), true],
    [Promise.resolve(false), false],
    [0, false],
    [null, false],
  ])('whose condition gives %o applies: %s', async (answer, applies) => {
    const run = await runPlugin(steer(rule('a', () => answer)))
    expect(run.turns[0].context).toHaveLength(applies ? 1 : 0)
  })

  it('cannot close its wrapper by its name or content', async () => {
    const run = await runPlugin(steer({ name: 'a"></steering>', content: 'x </ Steering> <b>y</b>', always: true }))
    expect(run.turns[0].instructions).toEqual([
      '<steering rule="a&#34;&#62;&#60;/steering&#62;">\nx &lt;/ Steering> <b>y</b>\n</steering>',
    ])
  })
})

describe('several rules', () => {
  it('are asked at once, and reach the model in their given order', async () => {
    let release: () => void
    const waits = rule('waits', () => new Promise((resolve) => (release = () => resolve(true))))
    const releases = rule('releases', async () => release() ?? true)
    const run = await runPlugin(
      steer(
        waits,
        releases,
        rule('plain', () => true),
      ),
    )
    expect(run.turns[0].context.join().match(/[A-Z]+!/g)).toEqual(['WAITS!', 'RELEASES!', 'PLAIN!'])
  })

  it('are named in an event before each turn', async () => {
    const plugin = steer(
      rule('second', (context) => turnOf(context) === 2),
      { name: 'tone', content: 'x', always: true },
    )
    const run = await runPlugin(plugin, turns(3))
    expect(activeIn(run)).toEqual([['tone'], ['tone', 'second'], ['tone']])
    expect(run.events[1]).toMatchObject({ type: 'steering:active', invocationId: run.events[0].invocationId, turn: 1 })
  })

  it.each([
    ['throws', fail, 'broken'],
    ['rejects', async () => fail(), 'broken'],
    ['rejects with nothing', () => Promise.reject(), 'undefined'],
    ['never settles', never, 'no answer within 20 ms'],
  ])('still apply when one %s, which is skipped and reported', async (_, when, words) => {
    const rules = [rule('a', () => true), rule('bad', when), rule('b', async () => true), rule('c', () => true)]
    const run = await runPlugin(new SteeringPlugin({ rules, timeoutMs: 20 }), { allowHookErrors: true })
    expect(run.turns[0].context.join().match(/[A-Z]+!/g)).toEqual(['A!', 'B!', 'C!'])
    expect(activeIn(run)).toEqual([['a', 'b', 'c']])
    expect(run.events.filter(({ type }) => type === 'plugin:error')).toMatchObject([
      { plugin: 'steering', message: expect.stringMatching(new RegExp(`rule "bad".*${words}`)) },
    ])
  })

  it('report nothing when the run is cancelled while one waits', async () => {
    const controller = new AbortController()
    const when = () => new Promise(() => setImmediate(() => controller.abort()))
    const run = await runPlugin(steer(rule('a', when)), { cancelSignal: controller.signal })
    expect(run.result.stopReason).toBe('cancelled')
    expect(run.events.map(({ type }) => type)).toEqual(['invoke:start', 'invoke:end'])
  })
})

describe('in retained delivery', () => {
  const retained = { contextDelivery: 'retained', allowHookErrors: true }
  const saidOf = (name, run) =>
    run.turns.flatMap(({ context }, index) =>
      context
        .filter((text) => text.includes(`rule="${name}"`))
        .map((text) => `${text.includes('no longer') ? 'off' : 'on'} ${index + 1}`),
    )

  it('a rule that holds for 30 turns is sent once and withdrawn once, while another comes and goes', async () => {
    const steady = rule('steady', (context) => turnOf(context) <= 30)
    const blinking = rule('blinking', (context) => turnOf(context) % 2)
    const run = await runPlugin(steer(steady, blinking), { ...turns(34), ...retained })
    expect(saidOf('steady', run)).toEqual(['on 1', 'off 31'])
    expect(saidOf('blinking', run)).toHaveLength(34)
    expect(JSON.stringify(run.requests.at(-1)).match(/STEADY!/g)).toHaveLength(1)
  })

  it.each([
    ['throws', fail],
    ['rejects', async () => fail()],
  ])('a rule that %s is not withdrawn, and one that ends in the same turn is', async (_, failing) => {
    const flaky = rule('flaky', (context) => ([2, 3].includes(turnOf(context)) ? failing() : turnOf(context) < 5))
    const brief = rule('brief', (context) => turnOf(context) === 1)
    const run = await runPlugin(steer(flaky, brief), { ...turns(5), ...retained })
    expect(saidOf('flaky', run)).toEqual(['on 1', 'off 5'])
    expect(saidOf('brief', run)).toEqual(['on 1', 'off 2'])
  })
})

describe('SteeringPlugin', () => {
  const base = { name: 'a', content: 'text' }

  it.each([
    [undefined, 'SteeringPlugin: "rules" must be an array'],
    [{ rules: Promise.resolve([]) }, 'await it'],
    [{ rules: [], timeoutMs: 0 }, '"timeoutMs" must be'],
    [{ rules: [null] }, 'rules[0]'],
    [{ rules: [{ content: 'text', always: true }] }, 'rules[0]: "name" must be'],
    [{ rules: [{ ...base, content: ' ', always: true }] }, 'rule "a": "content" must be'],
    [{ rules: [{ ...base, allways: true }] }, 'rule "a": there is no option "allways"'],
    [{ rules: [base] }, 'rule "a": it can never apply'],
    [{ rules: [{ ...base, always: false }] }, 'it can never apply'],
    [{ rules: [{ ...base, beforeTool: [] }] }, '"beforeTool" must be'],
    [{ rules: [{ ...base, when: true }] }, '"when" must be a function'],
    [{ rules: [{ ...base, always: true, when: fail }] }, 'both "always" and "when"'],
    [{ rules: [rule('a', fail), { ...base, always: true }] }, 'rule "a": another rule has the same name'],
  ])('refuses %j', (options, message) => {
    const expected = { code: 'INVALID_OPTION', message: expect.stringContaining(message) }
    expect(() => new SteeringPlugin(options)).toThrow(expect.objectContaining(expected))
  })

  it('takes "always: false" beside a condition', async () => {
    expect(activeIn(await runPlugin(steer({ ...base, always: false, when: () => true })))).toEqual([['a']])
  })

  it('passes the checks for plugins', async () => {
    const create = () =>
      steer(
        { ...base, always: true },
        rule('sql', async ({ lastMessage }) => lastMessage.includes('query')),
        { name: 'checklist', content: 'Check.', beforeTool: 'deploy' },
      )
    await expect(checkPlugin(create, { asks: ['A query.'], calls: [{ toolName: 'deploy' }] })).resolves.toBeUndefined()
  })
})
