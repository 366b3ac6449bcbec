import { setTimeout } from 'node:timers/promises'
import type { Agent, Plugin } from '@org/agent'
import type { Storage } from '@org/agent-core'
import { MemoryStorage } from '@org/agent-storage'
import { ensure } from '../checks'
import { AiSdkModel } from '../contenders/ai-sdk-model'
import { ourAgent } from '../contenders/ours'
import { ANSWER, Script } from '../script'
import { ASK } from '../task'
import { mean, type Sample } from './sample'

/** Enough in a row to pass several checkpoints, since a load costs more the further it is from the last one. */
const REQUESTS = 20

/** Long enough for operations that do not wait for each other to overlap. */
const LATENCY_MS = 10

const compactor: Plugin = {
  name: 'compactor',
  onBeforeTurn({ messages, compact }) {
    if (messages.length > 100) compact({ before: messages.length - 20, summary: 'The orders so far have shipped.' })
  },
}

/** Counts operations, and rounds: the longest chain of operations in which each began after the one before had ended. */
export class CountingStorage implements Storage {
  readonly counts = { reads: 0, writes: 0, lists: 0, deletes: 0, rounds: 0, keys: 0, readKb: 0, writtenKb: 0 }
  readonly #inner: Storage

  constructor(inner: Storage) {
    this.#inner = inner
  }

  read: Storage['read'] = async (key) => {
    await this.#trip('reads')
    const bytes = await this.#inner.read(key)
    this.counts.readKb += (bytes?.length ?? 0) / 1000
    return bytes
  }

  write: Storage['write'] = async (key, bytes, options) => {
    await this.#trip('writes')
    this.counts.writtenKb += bytes.length / 1000
    return this.#inner.write(key, bytes, options)
  }

  list: Storage['list'] = async (prefix) => {
    await this.#trip('lists')
    const keys = await this.#inner.list(prefix)
    this.counts.keys += keys.length
    return keys
  }

  delete: Storage['delete'] = async (key) => {
    await this.#trip('deletes')
    return this.#inner.delete(key)
  }

  /** Returns the counts of `work` alone. */
  async count(work: () => Promise<unknown>): Promise<CountingStorage['counts']> {
    for (const key in this.counts) this.counts[key as keyof typeof this.counts] = 0
    await work()
    return { ...this.counts }
  }

  async #trip(kind: 'reads' | 'writes' | 'lists' | 'deletes'): Promise<void> {
    const round = this.counts.rounds + 1
    this.counts[kind]++
    await setTimeout(LATENCY_MS)
    this.counts.rounds = Math.max(this.counts.rounds, round)
  }
}

/** A request is a user message to a new agent object, and takes two turns: a tool call, and the answer. */
export async function measureSession(turns: number, isCompacted: boolean): Promise<Sample> {
  let sent = 0
  const script = new Script({ steps: Infinity })
  const nextCall = script.next.bind(script)
  let modelCalls = 0
  script.next = () => (++modelCalls % 2 === 1 ? nextCall() : undefined)
  const model = new AiSdkModel(script)
  const agentOn = (storage: Storage): Agent =>
    ourAgent({ model, plugins: isCompacted ? [compactor] : [], session: { id: 'chat', storage } })
  async function send(agent: Agent): Promise<void> {
    const { text } = await agent.invoke(ASK, { messageId: `message-${++sent}` })
    ensure(text === ANSWER && modelCalls === 2 * sent, 'a request did not take two turns')
  }

  const inner = new MemoryStorage()
  const writer = agentOn(inner)
  while (modelCalls < turns) await send(writer)

  const storage = new CountingStorage(inner)
  // The first write through a storage object also tests that store, once for the whole process.
  await send(agentOn(storage))
  const loads: CountingStorage['counts'][] = []
  const requests: CountingStorage['counts'][] = []
  for (let done = 0; done < REQUESTS; done++) {
    loads.push(await storage.count(() => agentOn(storage).load()))
    requests.push(await storage.count(() => send(agentOn(storage))))
  }
  ensure(isCompacted ? script.results().length < 30 : script.results().length === sent, 'the history was not loaded')

  const meanOf = (key: keyof CountingStorage['counts']): number => mean(requests.map((counts) => counts[key]))
  const mostOf = (key: keyof CountingStorage['counts']): number => Math.max(...loads.map((counts) => counts[key]))
  return {
    reads: meanOf('reads'),
    writes: meanOf('writes'),
    others: meanOf('lists') + meanOf('deletes'),
    rounds: meanOf('rounds'),
    readKb: meanOf('readKb'),
    writtenKb: meanOf('writtenKb'),
    loadReads: mostOf('reads'),
    loadRounds: mostOf('rounds'),
    loadKeys: mostOf('keys'),
  }
}
