import { Agent, type AgentError, errorMessage } from '@org/agent'
import { priceList } from '@org/plugin-metrics/cost'
import { CHECKS, type MakeAgent } from './checks'

/** After one of these, every other check would fail in the same way. */
const FATAL = ['MODEL_AUTH', 'MODEL_UNSUPPORTED', 'PROVIDER_MISSING']

const model = process.env.AGENT_MODEL?.trim()
if (!model) {
  console.error('Set AGENT_MODEL, as in AGENT_MODEL=anthropic/claude-haiku-4-5, and its key. See docs/providers.md.')
  process.exit(2)
}

const price = priceList()
const bill = { calls: 0, input: 0, cached: 0, output: 0, usd: 0, unpriced: 0 }
const warnings = new Set<string>()

const makeAgent: MakeAgent = (options) => {
  // The limits bound the bill if a model keeps calling tools or writing.
  const agent = new Agent({ model, limits: { turns: 5 }, modelSettings: { maxOutputTokens: 4096 }, ...options })
  agent.events.on('warning', ({ message }) => void warnings.add(message))
  agent.events.on('usage', (event) => {
    const usd = price(event.model, event.usage)
    bill.calls++
    bill.input += event.usage.inputTokens
    bill.cached += event.usage.cacheReadInputTokens
    bill.output += event.usage.outputTokens
    if (usd === undefined) bill.unpriced++
    else bill.usd += usd
  })
  return agent
}

function report(status: string, name: string, detail: string): void {
  console.log(`${status.padEnd(9)}${name.padEnd(12)}${detail}`)
}

function describeCost(): string {
  if (bill.calls === 0) return 'No model call reported its usage, so the cost is unknown.'
  const tokens = `${bill.calls} model calls: ${bill.input} input tokens (${bill.cached} from the cache), ${bill.output} output tokens.`
  if (bill.unpriced > 0) return `${tokens} The cost is unknown: ${bill.unpriced} of the calls have no listed price.`
  return `${tokens} About $${bill.usd.toFixed(4)} at list prices.`
}

console.log(`Checking ${model}. The service may charge for these calls.\n`)
for (const [name, check] of Object.entries(CHECKS)) {
  try {
    const { status, detail } = await check(makeAgent)
    report(status, name, detail)
  } catch (error) {
    // Only the message: the error's cause holds the whole request.
    report('FAILED', name, errorMessage(error))
    process.exitCode = 1
    if (FATAL.includes((error as AgentError).code)) break
  }
}
for (const warning of warnings) console.log(`Warning: ${warning}`)
console.log(`\n${describeCost()}`)
