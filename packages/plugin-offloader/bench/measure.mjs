// Times the built offloader in a real agent, on generated results of 5 MB and 50 MB. The model is scripted.
// Each row has a process of its own, so that its peak memory is its own.

import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { Agent, tool } from '@org/agent'
import { scriptedModel } from '@org/agent-testing'
import { ContextOffloaderPlugin } from '@org/plugin-offloader'
import { z } from 'zod'

const RUNS = 3

const order = (id) => ({ id, customer: `Customer ${id}`, status: id % 3 ? 'shipped' : 'open', total: id % 977 })
const KINDS = {
  JSON: { head: '[', row: (id) => `${JSON.stringify(order(id))},`, tail: '{"id":0,"customer":"Needle7"}]' },
  CSV: { head: 'id,customer,status,total\n', row: (id) => `${Object.values(order(id))}\n`, tail: '0,Needle7,open,0' },
  Log: { head: '', row: (id) => `10:00:00 INFO request ${id} served in ${id % 97} ms\n`, tail: 'ERROR Needle7' },
}

function generate({ head, row, tail }, size) {
  const bytes = Buffer.alloc(size + 200)
  let length = bytes.write(head)
  for (let id = 1; length < size; id++) length += bytes.write(row(id), length)
  return bytes.toString('utf8', 0, length + bytes.write(tail, length))
}

/** Gives each step's CPU time in milliseconds, which other jobs disturb less than the clock. Checks each answer. */
async function measure(text, canQuery) {
  let next
  const model = scriptedModel(() => (next ? { calls: next.splice(0) } : 'Done.'))
  const fetch = tool({ name: 'fetch', description: 'Gives the data.', inputSchema: z.object({}), callback: () => text })
  const agent = new Agent({ model, tools: [fetch], plugins: [new ContextOffloaderPlugin()] })
  let reply
  agent.events.on('tool:end', ({ result }) => {
    reply = result.content[0].text
    next = undefined
  })

  async function time(toolName, args, expected) {
    next = [{ toolName, args }]
    const before = process.cpuUsage()
    await agent.invoke('Go on.')
    if (!reply.includes(expected)) throw new Error(`Expected ${expected} in: ${reply.slice(0, 300)}`)
    const { user, system } = process.cpuUsage(before)
    return (user + system) / 1000
  }

  const offload = await time('fetch', {}, '[ref: ')
  const [ref] = /offload-\w+/.exec(reply)
  return [
    offload,
    await time('retrieve', { ref, offset: text.length - 20_000 }, 'Needle7'),
    await time('retrieve', { ref, pattern: '(?i)needle\\d+' }, '[1 match in'),
    canQuery ? await time('retrieve', { ref, query: '[?id == `0`].customer' }, '["Needle7"]') : undefined,
  ]
}

const [kind, megabytes] = process.argv.slice(2)
if (kind) {
  // A small result first, so that loading the libraries is not counted.
  await measure(generate(KINDS[kind], 50_000), kind !== 'Log')
  const before = process.memoryUsage.rss()
  const times = await measure(generate(KINDS[kind], megabytes * 1e6), kind !== 'Log')
  console.log(JSON.stringify([...times, (process.resourceUsage().maxRSS * 1024 - before) / 1e6]))
} else {
  console.log(
    '| Result | Offload | Last page | Search | Query | Peak memory added |\n| --- | --: | --: | --: | --: | --: |',
  )
  for (const name of Object.keys(KINDS)) {
    for (const size of ['5', '50']) {
      const run = () => JSON.parse(execFileSync(process.execPath, [fileURLToPath(import.meta.url), name, size]))
      const runs = Array.from({ length: RUNS }, run)
      const medians = runs[0].map((_, column) => runs.map((row) => row[column]).sort((a, b) => a - b)[RUNS >> 1])
      const cells = medians.map((value, column) => (value ? `${Math.round(value)} ${column < 4 ? 'ms' : 'MB'}` : '–'))
      console.log(`| ${name}, ${size} MB | ${cells.join(' | ')} |`)
    }
  }
}
