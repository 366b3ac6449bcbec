import type { ScriptedCall, ScriptedReply } from '@org/agent-testing'

export const USER_MESSAGES = [
  'Why could customer4@example.com not pay? Is anyone else affected?',
  'Clear out the failed orders, then deploy the fix.',
]

const TASKS = [
  ['Deploy checkout to staging', 'Deploying to staging'],
  ['Deploy checkout to production', 'Deploying to production'],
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

/**
 * The models' side of the tour. Each reply gets the newest user message or tool result as the model received it, so
 * placeholders, refs and figures come from the real run.
 */
export const REPLIES: readonly ((newest: string) => ScriptedReply)[] = [
  (message) => {
    const email = find(/\[EMAIL_\w+\]/, message)
    return { calls: [query(`select id, payment, status, error from orders where email = '${email}'`)] }
  },
  () => ({ calls: [query("select id, placed_at, email, payment, error from orders where status = 'failed'")] }),
  (result) => {
    const ref = find(/offload-\w+/, result)
    return { calls: [{ toolName: 'retrieve', args: { ref, query: "length([?error == 'wallet timeout'])" } }] }
  },
  () => ({ error: { status: 529, message: 'Overloaded' } }),
  (result) => ({
    text: `It is one of ${find(/^\d+/, result)} wallet payments that timed out. AGENTS.md says that checkout 2.4.1 fixes that.`,
  }),
  () => ({ calls: [query("with x as (delete from orders where status = 'failed' returning id) select * from x")] }),
  () => ({ calls: [workOn(0), deploy('staging')] }),
  () => ({ calls: [workOn(1), deploy('production')] }),
  () => ({ text: 'Checkout 2.4.1 is on staging, and production must wait. I may not delete orders, so they stay.' }),
]

/** The answer when a plugin asks for a summary. */
export const SUMMARY = `Task: clear out the failed orders, then deploy the fix.
Decisions: wallet payments time out, and checkout 2.4.1 fixes that. Deleting orders is not allowed.
To do: finish the deploy if it is approved, and report.`

function find(pattern: RegExp, text: string): string {
  const found = pattern.exec(text)?.[0]
  if (!found) throw new Error(`The tour cannot continue from this text: ${text.slice(0, 300)}`)
  return found
}
