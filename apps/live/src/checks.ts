import { type Agent, type AgentOptions, type Plugin, tool } from '@org/agent'
import { CompactionPlugin } from '@org/plugin-compaction'
import { MetricsPlugin, readMetrics } from '@org/plugin-metrics'
import { z } from 'zod'

/** Makes an agent on the model under test, whose calls count towards the bill. */
export type MakeAgent = (options: AgentOptions) => Agent

export interface Finding {
  /** `skipped` means that the service makes no promise here. */
  readonly status: 'held' | 'skipped'
  readonly detail: string
}

/** A check throws if what it tests does not hold. */
export const CHECKS: Readonly<Record<string, (makeAgent: MakeAgent) => Promise<Finding>>> = {
  'Tool loop': toolLoop,
  Approval: approval,
  Compaction: compaction,
  Cache: cache,
}

function need(condition: unknown, problem: string): asserts condition {
  if (!condition) throw new Error(problem)
}

function needAnswer({ text, stopReason }: { text: string; stopReason: string }, ...words: string[]): void {
  need(stopReason === 'endTurn', `The run ended with "${stopReason}".`)
  const missing = words.filter((word) => !text.toLowerCase().includes(word))
  need(missing.length === 0, `The answer lacks ${missing.join(' and ')}: ${JSON.stringify(text.slice(0, 200))}`)
}

async function toolLoop(makeAgent: MakeAgent): Promise<Finding> {
  const findOrder = tool({
    name: 'find_order',
    description: "Returns an order's tracking number.",
    // A tuple, so that the service also judges a schema that was rewritten for it.
    inputSchema: z.object({ order: z.string(), years: z.tuple([z.number(), z.number()]).optional() }),
    callback: () => 'The tracking number is 73914.',
  })
  const carrier: Plugin = {
    name: 'carrier',
    onBeforeTurn: (turn) => turn.addContext('All orders travel with the carrier Pelican.'),
  }
  const agent = makeAgent({ tools: [findOrder], plugins: [carrier, new MetricsPlugin()] })
  needAnswer(await agent.invoke('Look up order A1. Tell me its tracking number and its carrier.'), '73914', 'pelican')
  need(readMetrics(agent).byTool.find_order?.byStatus.ok, 'The metrics plugin counted no call.')
  return { status: 'held', detail: "The answer used the tool's result and a plugin's context." }
}

async function approval(makeAgent: MakeAgent): Promise<Finding> {
  let runs = 0
  const reserve = tool({
    name: 'reserve_room',
    description: 'Reserves the meeting room, and returns the number of the booking.',
    inputSchema: z.object({}),
    callback: () => `Reserved. The number of the booking is ${58260 + ++runs}.`,
  })
  const gate: Plugin = { name: 'gate', onToolCall: (call) => call.requireApproval('A person must agree.') }
  const options = { tools: [reserve], plugins: [gate] }
  const first = makeAgent(options)
  const { stopReason, approvals } = await first.invoke('Reserve the room now, and tell me the number of the booking.')
  need(stopReason === 'approval', `The run ended with "${stopReason}", and did not pause.`)
  need(runs === 0, 'The tool ran before it was approved.')

  const resumed = makeAgent({ ...options, snapshot: JSON.parse(JSON.stringify(first.snapshot())) })
  needAnswer(await resumed.invoke({ decisions: approvals.map(({ id }) => ({ id, approved: true })) }), '58261')
  need(runs === approvals.length, `The tool ran ${runs} times for ${approvals.length} approvals.`)
  return { status: 'held', detail: 'The call waited, and ran once in an agent restored from JSON.' }
}

async function compaction(makeAgent: MakeAgent): Promise<Finding> {
  const talk = Array.from({ length: 6 }, (_, day) => [
    { role: 'user', content: `The stock on day ${day + 1}:\n${stockList(50)}` } as const,
    { role: 'assistant', content: 'Noted.' } as const,
  ])
  const agent = makeAgent({
    messages: [
      { role: 'user', content: 'Your task: remember that the delivery goes to dock 4471. I will ask for it later.' },
      { role: 'assistant', content: 'I will.' },
      ...talk.flat(),
    ],
    plugins: [new CompactionPlugin({ contextTokens: 10_000, summarizeAtTokens: 3000, keepTurns: 1 })],
  })
  let summarized = 0
  agent.events.on('compaction:applied', (event) => {
    summarized += event.summarized
  })
  const result = await agent.invoke('Which dock does the delivery go to?')
  need(summarized > 0, 'No summary was made.')
  needAnswer(result, '4471')
  return { status: 'held', detail: `A fact outlived the summary of ${summarized} messages.` }
}

async function cache(makeAgent: MakeAgent): Promise<Finding> {
  // Some models cache nothing under 4,096 tokens.
  const agent = makeAgent({ systemPrompt: `Answer from this list, in a few words.\n${stockList(500)}` })
  let hasBreakpoint = false
  agent.events.on('turn:start', ({ request }) => {
    hasBreakpoint = (request.prompt as readonly object[]).some((message) => 'providerOptions' in message)
  })
  needAnswer(await agent.invoke('What is on shelf 7?'))
  const { inputTokens, cacheReadInputTokens } = (await agent.invoke('And on shelf 8?')).usage
  const detail = `The second request read ${cacheReadInputTokens} of its ${inputTokens} input tokens from the cache.`
  if (cacheReadInputTokens > 0) return { status: 'held', detail }
  need(!hasBreakpoint, detail)
  return { status: 'skipped', detail: 'Nothing was read from a cache, and this model takes no breakpoints.' }
}

function stockList(shelves: number): string {
  return Array.from(
    { length: shelves },
    (_, index) => `Shelf ${index + 1} holds ${(index * 37) % 91} boxes of plain white paper.`,
  ).join('\n')
}
