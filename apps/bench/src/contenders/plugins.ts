import type { Agent, AgentHandle, Plugin } from '@org/agent'
import { EnvironmentPlugin } from '@org/plugin-environment'
import { GuardrailsPlugin } from '@org/plugin-guardrails'
import { ContextInjector } from '@org/plugin-injector'
import { MetricsPlugin } from '@org/plugin-metrics'
import { ContextOffloaderPlugin } from '@org/plugin-offloader'
import { SteeringPlugin } from '@org/plugin-steering'
import { type Todo, TodosPlugin } from '@org/plugin-todos'
import { checkEachResult, checkRun, ensure } from '../checks'
import type { Contender, Outcome } from '../contender'
import { type Call, Script } from '../script'
import { ASK, isLarge, LOOKUP, lookUp, PERIOD } from '../task'
import { AiSdkModel } from './ai-sdk-model'
import { ourAgent } from './ours'
import { createWorkspace, HOUSE_RULE } from './workspace'

interface MetricsTotals {
  readonly totalToolCalls: number
  readonly totalInputTokens: number
}

const TONE = 'Answer in two sentences at most.'
const REFUNDS = 'Quote the order number with every refund.'
const SEALED = 'That order is sealed. Continue with the next.'

const TODOS: readonly Todo[] = ['orders', 'refunds', 'returns', 'invoices', 'stock'].map((what, index) => ({
  content: `Check the ${what}`,
  activeForm: `Checking the ${what}`,
  status: index === 0 ? 'in_progress' : 'pending',
}))

/** Two lists that take turns, so that each write changes something. */
const TODO_WRITES = [TODOS, TODOS.toReversed()].map((todos) => ({
  name: 'todo_write',
  input: JSON.stringify({ todos }),
}))

/** Text that the model must get on every turn, by the plugin that gives it. */
const EVERY_TURN = [
  ['steering', TONE],
  ['steering', REFUNDS],
  ['injector', '<queue>'],
  ['todos', 'Checking the orders'],
  ['environment', HOUSE_RULE],
  ['environment', "Today's date"],
] as const

export function todoWriteAt(step: number): Omit<Call, 'id'> | undefined {
  return step % PERIOD === 1 ? TODO_WRITES[Math.floor(step / PERIOD) % 2] : undefined
}

function isSealed(id: number): boolean {
  return id % PERIOD === 7
}

function guardrails(): Plugin {
  return new GuardrailsPlugin([
    { toolName: LOOKUP.name, condition: ({ field }) => field === 'card', message: 'Card numbers are private.' },
    { toolName: LOOKUP.name, condition: ({ id }) => isSealed(id), message: SEALED },
  ])
}

function injector(): Plugin {
  let queued = 0
  return new ContextInjector({ trigger: 'everyTurn', renderContent: () => `<queue>${++queued % 1000} waiting</queue>` })
}

/** The plugins that run in the other frameworks. */
export function fourPlugins(): Plugin[] {
  return [guardrails(), new MetricsPlugin(), injector(), new TodosPlugin()]
}

export function sevenPlugins(): Plugin[] {
  return [
    new SteeringPlugin({
      rules: [
        { name: 'tone', content: TONE, always: true },
        { name: 'refunds', content: REFUNDS, when: ({ lastMessage }) => /refund/i.test(lastMessage) },
        { name: 'legal', content: 'Give no legal advice.', when: ({ lastMessage }) => /lawyer/i.test(lastMessage) },
      ],
    }),
    guardrails(),
    new MetricsPlugin(),
    // Stored results are kept on purpose, up to this bound. At the default of 256 MB they would look like a leak.
    new ContextOffloaderPlugin({ maxMemoryBytes: 1_000_000 }),
    injector(),
    new TodosPlugin(),
    new EnvironmentPlugin(),
  ]
}

/** Our loop, with one set of plugin objects serving every agent. */
export function withSeven(plugins: readonly Plugin[] = sevenPlugins()): Contender {
  const sandbox = createWorkspace()

  async function run(script: Script, watch?: (agent: Agent) => void): Promise<Outcome> {
    script.substitute = todoWriteAt
    const model = new AiSdkModel(script)
    const agent = ourAgent({ model, plugins, sandbox })
    watch?.(agent)
    const { text } = await agent.invoke(ASK)
    const checkResults = (): void => {
      checkEachResult(script, isRightResult)
      checkTexts(script.lastRequest)
      checkMetrics(agent, script, model.inputTokens)
    }
    return { text, checkResults }
  }

  return {
    run,
    // A timed run is checked on its last request. This one is checked on all that follow the first todo_write.
    async audit() {
      const script = new Script({ steps: 2 * PERIOD })
      const prompts: unknown[] = []
      const watch = (agent: Agent): unknown =>
        agent.events.on('turn:start', (turn) => prompts.push(turn.request.prompt))
      checkRun(script, await run(script, watch))
      ensure(prompts.length === script.modelCalls, 'some turns went unreported')
      prompts.slice(1).forEach(checkTexts)
    },
  }
}

/** Another framework, with one set of plugin objects in its adapter. */
export async function withFour(framework: Contender, plugins: readonly Plugin[] = fourPlugins()): Promise<Contender> {
  let agent: AgentHandle | undefined
  const finder: Plugin = {
    name: 'finder',
    initAgent(handle) {
      agent = handle
    },
  }
  const hosted = await framework.withPlugins?.([...plugins, finder])
  ensure(hosted, 'the contender has no adapter')
  return {
    async run(script) {
      script.substitute = todoWriteAt
      const { text } = await hosted.run(script)
      const checkResults = (): void => {
        checkEachResult(script, (result, step) =>
          step <= script.earlier || isLarge(step)
            ? result.startsWith(lookUp({ id: step }))
            : isRightResult(result, step),
        )
        const end = JSON.stringify(script.lastRequest.slice(-2))
        ensure(end.includes('<queue>') && end.includes('Checking the orders'), "a request lacked a plugin's text")
        ensure(totalsOf(agent)?.totalToolCalls === script.steps, 'the metrics plugin did not count every step')
      }
      return { text, checkResults }
    },
  }
}

export function isRightResult(result: string, step: number): boolean {
  if (todoWriteAt(step)) return !result.includes('todo_write')
  if (isSealed(step)) return result.startsWith(SEALED)
  if (isLarge(step)) return result.includes('[ref: offload-')
  // Context may follow the newest result.
  return result.startsWith(lookUp({ id: step }))
}

export function checkTexts(prompt: unknown): void {
  // Instructions are in the first message and context in the last. The calls between hold the todos too.
  const messages = prompt as readonly unknown[]
  const ends = JSON.stringify([messages[0], messages.at(-1)])
  for (const [plugin, text] of EVERY_TURN) ensure(ends.includes(text), `a request lacked the ${plugin} plugin's text`)
}

function totalsOf(agent: AgentHandle | undefined): MetricsTotals | undefined {
  return agent?.appState.get<MetricsTotals | undefined>('metrics')
}

export function checkMetrics(agent: Agent, { steps }: Script, inputTokens: number): void {
  const totals = totalsOf(agent)
  const counted = totals?.totalToolCalls === steps && totals.totalInputTokens === inputTokens
  ensure(counted, 'the metrics plugin did not count every step')
}
