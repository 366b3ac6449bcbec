import { type Plugin, tool } from '@org/agent'
import { CompactionPlugin } from '@org/plugin-compaction'
import { RedactionPlugin } from '@org/plugin-redaction'
import { RetryPlugin } from '@org/plugin-retry'
import { RouterPlugin } from '@org/plugin-router'
import { SkillsPlugin } from '@org/plugin-skills'
import { ToolSearchPlugin } from '@org/plugin-tool-search'
import { checkEachResult, ensure } from '../checks'
import type { Contender } from '../contender'
import { type Call, Script } from '../script'
import { ASK, hasAddress, LOOKUP, lookUp, PERIOD, USAGE } from '../task'
import { lookupSchema } from '../zod-schema'
import { AiSdkModel } from './ai-sdk-model'
import { ourAgent } from './ours'
import { checkMetrics, checkTexts, isRightResult, sevenPlugins, todoWriteAt } from './plugins'
import { createWorkspace, SKILL } from './workspace'

/** About the size of this workload's messages. Compaction, at its defaults, then summarises once in 1,000 steps. */
const TOKENS_PER_MESSAGE = 35
const SUMMARIZE_AT_TOKENS = 64_000

const ALWAYS = [LOOKUP.name, 'todo_write', 'load_skill']
const SEARCH = { name: 'find_tools', input: '{"query":"report 7"}' }
const LOAD_SKILL = { name: 'load_skill', input: JSON.stringify({ name: SKILL.name }) }

const reports = Array.from({ length: 50 }, (_, n) =>
  tool({ name: `report_${n}`, description: `Prints report ${n}.`, inputSchema: lookupSchema, callback: () => '' }),
)

/** Its first attempt fails once in a period. */
function flakyLookup(): ReturnType<typeof tool> {
  let failed = 0
  const callback = ({ id }: { readonly id: number }): string => {
    if (id % PERIOD !== 15 || id === failed) return lookUp({ id })
    failed = id
    throw new Error('Connection reset.')
  }
  return tool({ ...LOOKUP, inputSchema: lookupSchema, callback })
}

function otherCallAt(step: number): Omit<Call, 'id'> | undefined {
  if (step % PERIOD === 2) return SEARCH
  return step % (5 * PERIOD) === 3 ? LOAD_SKILL : todoWriteAt(step)
}

export function everyPlugin(): Plugin[] {
  return [
    new RedactionPlugin(),
    ...sevenPlugins(),
    new CompactionPlugin({ model: 'summariser' }),
    new RouterPlugin({ route: () => 'routed', fallbacks: ['summariser'] }),
    new RetryPlugin({ tools: [LOOKUP.name], timeoutMs: 30_000, delayMs: 0 }),
    new SkillsPlugin(),
    new ToolSearchPlugin({ always: ALWAYS }),
  ]
}

/** Our loop with every published plugin but the inspector. */
export function withEvery(plugins: readonly Plugin[] = everyPlugin()): Contender {
  const sandbox = createWorkspace()
  const answeringAtOnce = (): AiSdkModel => new AiSdkModel(new Script({ steps: 0 }))
  return {
    async run(script) {
      script.substitute = otherCallAt
      // Only the routed model plays the script.
      const models = { routed: new AiSdkModel(script, TOKENS_PER_MESSAGE), summariser: answeringAtOnce() }
      const tools = [flakyLookup(), ...reports]
      const agent = ourAgent({ model: answeringAtOnce(), models, tools, plugins, sandbox })
      let summarized = 0
      agent.events.on('compaction:applied', (event) => {
        summarized += event.summarized
      })
      const { text } = await agent.invoke(ASK)
      const checkResults = (): void => {
        // A summary replaces the user's message, and two messages for each step.
        checkEachResult(script, isRight, 1 + Math.floor(summarized / 2))
        checkTexts(script.lastRequest)
        checkMetrics(agent, script, models.routed.inputTokens + models.summariser.inputTokens)
        const offered = models.routed.lastTools.map(({ name }) => name)
        ensure(offered.includes('report_7') && offered.length < 20, 'the tools were not narrowed by a search')
        const tokens = USAGE.inputTokens + script.lastRequest.length * TOKENS_PER_MESSAGE
        ensure(tokens < SUMMARIZE_AT_TOKENS, 'the conversation was not compacted')
      }
      return { text, checkResults }
    },
    // Every timed run is checked in full, and the bare loop's audit covers validation.
    audit: async () => {},
  }
}

function isRight(result: string, step: number): boolean {
  const other = otherCallAt(step)
  if (other === SEARCH) return result.includes('report_7')
  if (other === LOAD_SKILL) return result.includes(SKILL.body)
  return hasAddress(step) ? result.includes('went to [EMAIL_') : isRightResult(result, step)
}
