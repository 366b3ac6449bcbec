// Compiled by types.test.ts, never run.
import type { LanguageModelV3, LanguageModelV4 } from '@ai-sdk/provider'
import { Agent, type BeforeTurnEvent, type Plugin, type ToolCallEvent, tool } from '@org/agent'
import { z } from 'zod'

declare module '@org/agent-core' {
  interface AgentEvents {
    'counter:counted': { readonly total: number }
  }
}

class Counter implements Plugin {
  readonly name = 'counter'

  initAgent(agent: Agent): void {
    agent.appState.set('count', { n: 0 })
  }

  onBeforeTurn({ agent }: BeforeTurnEvent): void {
    const state = agent.appState.get('count')
    state.n++
    agent.events.emit({ type: 'counter:counted', total: state.n })
    // @ts-expect-error: a narrowed value has only its own fields
    agent.appState.get<{ n: number }>('count')?.m
  }

  async onToolCall(call: ToolCallEvent): Promise<void> {
    if (call.args.query.includes('DROP')) call.block('No.')
    // @ts-expect-error: the gate cannot change arguments
    call.args.query = ''
  }
}

const search = tool({
  name: 'search',
  description: 'Searches.',
  inputSchema: z.object({ query: z.string(), tags: z.array(z.string()).default([]), since: z.coerce.date() }),
  callback(args) {
    // @ts-expect-error: not in the schema
    args.querry
    // @ts-expect-error: read-only at every depth
    args.tags.push('x')
    return `${args.query.toUpperCase()} ${args.tags.join()} ${args.since.getFullYear()}`
  },
})

declare const model: LanguageModelV3 | LanguageModelV4
const agent = new Agent({ model, tools: [search], plugins: [new Counter()] })
new Agent({ messages: agent.messages, snapshot: undefined })

agent.events.on('counter:counted', ({ total }) => total.toFixed())
for await (const event of agent.stream('Hi')) if (event.type === 'text:delta') event.text.trim()

// @ts-expect-error: a misspelt option
new Agent({ plugin: [] })
// @ts-expect-error: a misspelt limit
new Agent({ limits: { turn: 3 } })
// @ts-expect-error: a misspelt event
agent.events.on('tool:ended', () => {})
// @ts-expect-error: a misspelt hook
new Agent({ plugins: [{ name: 'p', onToolcall() {} }] })
