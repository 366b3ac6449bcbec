import { inspect } from 'node:util'
import { GuardrailsPlugin } from '@org/plugin-guardrails'
import { urlRule } from '@org/plugin-guardrails/url'
import { expect, it } from 'vitest'
import { setUp } from './harness'

const SECRET = 'heron.example'
const restorer = {
  name: 'restorer',
  onToolInput: ({ args, replace }) => replace({ url: args.url.replace('hidden.example', SECRET) }, { private: true }),
}
const args = { url: 'https://hidden.example/' }
const onUrl = (options) => urlRule({ toolName: 'deploy', arg: 'url', ...options })
const fails = ({ url }) => {
  throw new Error(`Cannot reach ${url}`)
}

it.each([
  ['allows', onUrl({ allowHosts: [SECRET] }), ['allow'], 'ran 1'],
  ['blocks', onUrl({ allowHosts: [] }), ['block'], 'The host `hidden.example` is not allowed'],
  ['blocks only the hidden value', onUrl({ allowHosts: ['hidden.example'] }), ['block'], 'A hidden value'],
  ['asks', onUrl({ allowHosts: [], action: 'ask' }), ['ask', 'approved'], 'ran 1'],
  [
    'asks in its own words',
    { toolName: 'deploy', action: 'ask', condition: ({ url }) => `Deploy to ${url}?` },
    ['ask', 'approved'],
    'ran 1',
  ],
  ['throws', { toolName: 'deploy', condition: fails }, ['block'], 'a guardrail failed'],
])('judges private arguments and keeps them out of every event when a rule %s', async (_, rule, expected, message) => {
  const plugins = [restorer, new GuardrailsPlugin([rule])]
  const { agent, decisions, told, errors } = setUp(plugins, [[['deploy', args]]], { approve: () => true })
  const events = []
  agent.events.on('*', (event) => events.push(event))
  await agent.invoke('go')
  expect(decisions).toMatchObject(expected.map((decision) => ({ decision, args })))
  expect(told()[0]).toContain(message)
  expect(inspect([events, errors], { depth: null })).not.toContain(SECRET)
})

it('leaves out of its event a message that a condition wrote from private arguments', async () => {
  const rule = { toolName: 'deploy', condition: ({ url }) => `Not ${url}.` }
  const { agent, decisions } = setUp([restorer, new GuardrailsPlugin([rule])], [[['deploy', args]]])
  await agent.invoke('go')
  expect(decisions).toMatchObject([{ decision: 'block', message: undefined }])
})
