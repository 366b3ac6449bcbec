import { inspect } from 'node:util'
import { runPlugin } from '@org/agent-testing'
import { GuardrailsPlugin } from '@org/plugin-guardrails'
import { describe, expect, it } from 'vitest'

const SECRET = 'codename-heron'
const mentions = (text) => text.includes(SECRET)
const textOf = (value) => inspect(value, { depth: null, maxArrayLength: null, maxStringLength: null })

describe.each(['loop', 'ai-sdk', 'strands', 'langchain'])('in %s', (host) => {
  describe.each([
    ['input', `About ${SECRET}`, ['Hello.']],
    ['output', 'Hi', [{ text: ['About codename', '-heron'] }, 'Hello.']],
  ])('a rule on %s', (on, input, script) => {
    const run = (options, more) => runPlugin(new GuardrailsPlugin(options), { host, input, script, ...more })

    it('blocks, and the text reaches no later request, event or history', async () => {
      const blocked = await run([{ on, condition: async (text) => mentions(text), message: 'Not that.' }])
      expect(blocked.result).toMatchObject({ text: 'Not that.', stopReason: 'stopped' })
      const { result, requests, events, agent } = await blocked.next('Hi again')
      expect(result.text).toBe('Hello.')
      expect(textOf([blocked.requests, blocked.events, requests, events, agent.messages])).not.toContain('codename')
    })

    it('blocks when its condition throws', async () => {
      const condition = (text) => JSON.parse(text)
      const { result, events } = await run([{ on, condition }], { allowHookErrors: true })
      expect(result).toMatchObject({ text: expect.stringContaining('a guardrail failed'), stopReason: 'stopped' })
      expect(textOf(events)).not.toContain('codename')
    })

    it('can ask another model', async () => {
      const condition = async (prompt, { generate }) => (await generate({ prompt, model: 'judge' })).text === 'yes'
      const { result, requests } = await run([{ on, condition }], { models: { judge: ['yes'] } })
      expect(result.stopReason).toBe('stopped')
      expect(requests.filter((request) => mentions(textOf(request)))).toMatchObject([{ modelName: 'judge' }])
    })

    it('only reports in report mode', async () => {
      const { result, events } = await run({ mode: 'report', rules: [{ on, condition: mentions }] })
      expect(result.stopReason).toBe('endTurn')
      expect(events.find(({ type }) => type === 'guardrails:text')).toMatchObject({
        decision: 'block',
        enforced: false,
      })
    })
  })

  it("does not run a blocked reply's calls", async () => {
    let runs = 0
    const { result } = await runPlugin(new GuardrailsPlugin([{ on: 'output', condition: mentions }]), {
      host,
      script: [{ text: SECRET, calls: [{ toolName: 'send' }] }],
      tools: { send: () => ++runs },
    })
    expect([result.stopReason, runs]).toEqual(['stopped', 0])
  })
})
