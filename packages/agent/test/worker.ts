// One invocation of a session in a process of its own, on scripted replies. Each run of a tool is a line in runs.log.
import { appendFileSync } from 'node:fs'
import { join } from 'node:path'
import { FileStorage } from '@org/agent-storage/file'
import { scriptedModel } from '@org/agent-testing'
import { Agent } from '../src'
import { asks, results, spyTool } from './setup'

const { dir, script, input, takeOver, snapshot, useSnapshot, messageId, deletes, stallAt } = JSON.parse(process.argv[2])

const logged = (name, then = () => `${name} done`) =>
  spyTool(name, () => {
    appendFileSync(join(dir, 'runs.log'), name)
    return then()
  })
const waitForParent = () => {
  process.send('running')
  return new Promise((resolve) => process.once('message', resolve))
}

// The parent kills the process once it has done the first storage operation that matches `stallAt`.
const storage = new FileStorage({ dir: join(dir, 'store') })
for (const name of stallAt ? ['write', 'delete'] : []) {
  const operation = storage[name].bind(storage)
  storage[name] = async (key, ...rest) => {
    const done = await operation(key, ...rest)
    return new RegExp(stallAt).test(`${name} ${key}`) ? waitForParent() : done
  }
}

const agent = new Agent({
  model: scriptedModel(script.map((step) => (step === 'wait' ? waitForParent : step))),
  tools: [logged('a'), logged('b'), logged('c'), logged('w', waitForParent)],
  plugins: [asks('b', 'c')],
  ...(useSnapshot ? { snapshot } : { session: { id: 's', storage, takeOver } }),
})
const outcome = await (deletes ? agent.delete() : agent.invoke(input, { messageId })).catch(({ code }) => ({ code }))
process.send({ ...outcome, results: results(agent.messages), snapshot: agent.snapshot() }, () => process.disconnect())
