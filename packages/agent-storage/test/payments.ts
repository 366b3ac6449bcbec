import { appendFileSync } from 'node:fs'
import { Agent, tool } from '@org/agent'
import { scriptedModel } from '@org/agent-testing'
import { z } from 'zod'

/** An agent whose scripted model asks to pay once. Each payment is a line in the file `ledger`. */
export function paymentAgent(session, ledger: string, { needsApproval = true } = {}) {
  const pay = tool({
    name: 'pay',
    description: 'Pays an invoice.',
    inputSchema: z.object({ invoice: z.string() }),
    callback({ invoice }) {
      appendFileSync(ledger, `${invoice}\n`)
      return 'Paid.'
    },
  })
  const model = scriptedModel(({ prompt }) =>
    prompt.at(-1).role === 'tool' ? 'It is paid.' : { calls: [{ toolName: 'pay', args: { invoice: session.id } }] },
  )
  const approval = { name: 'approval', onToolCall: (call) => call.requireApproval('It moves money.') }
  return new Agent({ model, tools: [pay], plugins: needsApproval ? [approval] : [], session })
}
