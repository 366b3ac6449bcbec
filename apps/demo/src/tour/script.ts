import { setTimeout as sleep } from 'node:timers/promises'
import type { LanguageModel, Usage } from '@org/agent'
import { type RecordedRequest, type ScriptedCall, type ScriptedReply, scriptedModel } from '@org/agent-testing'

export const ASKS = ['Why are orders failing?', 'Clear out the failed orders, then deploy the fix.']

const TASKS = [
  ['Deploy checkout to staging', 'Deploying to staging'],
  ['Deploy checkout to production', 'Deploying to production'],
  ['Report what changed', 'Reporting what changed'],
]

const query = (sql: string): ScriptedCall => ({ toolName: 'query', args: { sql } })

const deploy = (environment: string): ScriptedCall => ({
  toolName: 'deploy',
  args: { service: 'checkout', version: '2.4.1', environment },
})

function workOn(current: number): ScriptedCall {
  const todos = TASKS.map(([content, activeForm], index) => ({
    content,
    activeForm,
    status: index < current ? 'completed' : index === current ? 'in_progress' : 'pending',
  }))
  return { toolName: 'todo_write', args: { todos } }
}

/** The model's side of the tour. Each reply gets the newest result, so refs and figures come from the real run. */
const REPLIES: readonly ((result: string) => ScriptedReply)[] = [
  () => ({ calls: [query("select id, placed_at, payment, total, error from orders where status = 'failed'")] }),
  (result) => {
    const ref = find(/offload-[\w-]+/, result)
    return { calls: [{ toolName: 'retrieve', args: { ref, query: "[?error == 'wallet timeout'] | [-3:]" } }] }
  },
  () => ({
    calls: [
      query(
        "select error, count(*), min(placed_at)::date as since from orders where status = 'failed' group by 1 order by 2 desc",
      ),
    ],
  }),
  (result) => {
    const [{ count, since }] = JSON.parse(find(/^\[.*\]/, result))
    return {
      text: `Wallet payments have timed out ${count} times since ${since}. AGENTS.md says that checkout 2.4.1 fixes that.`,
    }
  },
  () => ({
    calls: [query("with gone as (delete from orders where status = 'failed' returning id) select * from gone")],
  }),
  () => ({ text: 'I may not delete orders, so they stay. On to the deploy.', calls: [workOn(0), deploy('staging')] }),
  () => ({ calls: [workOn(1), deploy('production')] }),
  () => ({ calls: [{ toolName: 'todo_write', args: { todos: [] } }] }),
  () => ({ text: 'Checkout 2.4.1 is on staging. Production still runs 2.4.0, and the failed orders are untouched.' }),
]

export function tourModel({ pauseMs }: { readonly pauseMs: number }): LanguageModel {
  let previous = ''
  return scriptedModel(
    REPLIES.map((replyTo) => async (request: RecordedRequest) => {
      await sleep(pauseMs)
      const reply = replyTo(newestResult(request))
      const sent = JSON.stringify([request.tools, request.prompt])
      const usage = estimateUsage(sent, previous, JSON.stringify(reply))
      previous = sent
      return { ...reply, usage }
    }),
    { modelId: 'tour-script' },
  )
}

function newestResult({ prompt }: RecordedRequest): string {
  const output = prompt.findLast((message) => message.role === 'tool')?.content.at(-1)?.output
  return typeof output?.value === 'string' ? output.value : ''
}

function find(pattern: RegExp, result: string): string {
  const found = pattern.exec(result)?.[0]
  if (!found) throw new Error(`The tour cannot go on from this result: ${result.slice(0, 300)}`)
  return found
}

/** Four characters to a token, with the start that two requests share counted as read from a cache. */
function estimateUsage(sent: string, previous: string, reply: string): Partial<Usage> {
  const tokens = (chars: number): number => Math.round(chars / 4)
  let shared = 0
  while (shared < previous.length && previous[shared] === sent[shared]) shared++
  return { inputTokens: tokens(sent.length), cacheReadInputTokens: tokens(shared), outputTokens: tokens(reply.length) }
}
