// Runs in a process of its own: opens a saved conversation in each host, decides its pause, and reports what ran.
import { once } from 'node:events'
import { z } from 'zod'
import { checkpointer, HOSTS } from './apps'

const [{ jobs, checkpoints }] = await once(process, 'message')
Object.assign(checkpointer, checkpoints)
const reports = []
for (const { name, url, saved, decisions } of jobs) {
  const host = HOSTS.find((each) => each.name === name)
  const ran = []
  const run = (args) => `Refund ${ran.push(args)} made.`
  const tools = [{ name: 'refund', description: 'The refund tool.', inputSchema: z.object({ usd: z.number() }), run }]
  const options = { approve: 'pause', onAgent() {} }
  const chat = host.create({ ...host, model: host.modelAt(url), tools, plugins: [], options, shown: [] })(saved)
  reports.push({ name, text: await chat.decide(decisions), ran })
}
process.send(reports, () => process.exit())
