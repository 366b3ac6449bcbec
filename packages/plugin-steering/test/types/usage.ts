import { Agent } from '@org/agent'
import { type SteeringContext, SteeringPlugin, type SteeringRule } from '@org/plugin-steering'
import { loadRules } from '@org/plugin-steering/files'

const rules: SteeringRule[] = [
  { name: 'always', content: 'text', always: true },
  { name: 'boolean', content: 'text', when: (context) => context.lastMessage.includes('sql') },
  { name: 'match', content: 'text', when: ({ lastMessage }) => lastMessage.match(/sql/) },
  { name: 'tool', content: 'text', when: ({ tools }) => tools.find(({ name }) => name === 'query') },
  { name: 'number', content: 'text', when: ({ messages }) => messages.length },
  { name: 'state', content: 'text', when: ({ appState }) => appState.get('plan').tier },
  { name: 'async', content: 'text', when: async ({ requestContext }: SteeringContext) => requestContext.user },
  { name: 'one', content: 'text', beforeTool: 'deploy' },
  { name: 'several', content: 'text', beforeTool: ['write', 'edit'] },
]
// With no annotation, `always` is inferred as a boolean.
const inferred = [{ name: 'inferred', content: 'text', always: true }]

const agent = new Agent({
  plugins: [new SteeringPlugin({ rules: [...rules, ...inferred, ...(await loadRules('rules'))] })],
})
agent.events.on('steering:active', (event) => event.rules satisfies readonly string[])
agent.events.on('steering:guided', (event) => event.toolName satisfies string)

// @ts-expect-error: a misspelt option
new SteeringPlugin({ rules, timeout: 5 })
// @ts-expect-error: a misspelt field
new SteeringPlugin({ rules: [{ name: 'a', content: 'text', allways: true }] })
// @ts-expect-error: a rule needs content
new SteeringPlugin({ rules: [{ name: 'a', always: true }] })
// @ts-expect-error: a misspelt member of the context
new SteeringPlugin({ rules: [{ name: 'a', content: 'text', when: (context) => context.lastMesage }] })
