import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { BaseChatModel } from '@langchain/core/language_models/chat_models'
import { pluginMiddleware } from '@org/agent-adapters/langchain'
import { MetricsPlugin } from '@org/plugin-metrics'
import { AIMessage, createAgent, createMiddleware } from 'langchain'
import { expect, test } from 'vitest'

setFlagsFromString('--expose-gc')
const collectGarbage = runInNewContext('gc')

/** A scripted model that replies once `wait` has settled. */
class WaitingModel extends BaseChatModel {
  constructor(wait) {
    super({})
    this.wait = wait
  }
  _llmType() {
    return 'waiting'
  }
  bindTools = () => this
  async _generate() {
    await this.wait()
    return { generations: [{ text: 'Ok.', message: new AIMessage('Ok.') }] }
  }
}

/** Holds its callers until `count` have come. Later ones pass at once. */
function barrier(count) {
  let open = () => {}
  const opened = new Promise((resolve) => {
    open = resolve
  })
  let arrived = 0
  return () => {
    if (++arrived === count) open()
    return opened
  }
}

async function countAlive(handles) {
  await new Promise((resolve) => setTimeout(resolve, 50))
  collectGarbage()
  return handles.filter((handle) => handle.deref()).length
}

test.each([250, 2500])(
  '%i threads that wait at once, for the model and between steps, lose nothing',
  { timeout: 300_000 },
  async (count) => {
    const turns = []
    const handles = []
    const again = {
      name: 'again',
      onAfterTurn: ({ turn, continueWith }) => turn === 1 && continueWith('Again.'),
    }
    const onAgent = (agent) => {
      handles.push(new WeakRef(agent))
      agent.events.on('invoke:end', () => turns.push(agent.appState.get('metrics').totalTurns))
    }
    const middleware = [
      createMiddleware({ name: 'slow', afterModel: barrier(count) }),
      pluginMiddleware([again, new MetricsPlugin()], { onAgent }),
    ]
    const agent = createAgent({ model: new WaitingModel(barrier(count)), middleware })
    const ask = async (_, id) =>
      (await agent.invoke({ messages: 'Go.' }, { configurable: { thread_id: `${id}` } })).messages.length
    expect(await Promise.all(Array.from({ length: count }, ask))).toEqual(Array(count).fill(4))
    expect([turns, handles.length]).toEqual([Array(count).fill(2), count])
    expect(await countAlive(handles)).toBeLessThanOrEqual(201)
  },
)

test('runs that LangGraph drops without a word do not pile up', { timeout: 300_000 }, async () => {
  const handles = []
  const middleware = [pluginMiddleware([], { onAgent: (agent) => handles.push(new WeakRef(agent)) })]
  const agent = createAgent({ model: new WaitingModel(() => {}), middleware })
  for (let run = 0; run < 2200; run++) {
    // `rejects` would keep each error, and with it the run.
    const { name } = await agent.invoke({ messages: 'Go.' }, { recursionLimit: 2 }).catch((error) => error)
    expect(name).toBe('GraphRecursionError')
  }
  expect(handles).toHaveLength(2200)
  expect(await countAlive(handles)).toBeLessThanOrEqual(2001)
})
