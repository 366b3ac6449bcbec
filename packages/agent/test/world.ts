import { MemoryStorage } from '@org/agent-storage'
import { scriptedModel } from '@org/agent-testing'
import { z } from 'zod'
import { Agent, tool } from '../src'
import { assertSendable, never } from './setup'

const EXPECTED_FAILURES = ['MODEL_FAILED', 'MODEL_INTERRUPTED', 'STORAGE_FAILED', 'SESSION_BUSY', 'UNKNOWN_APPROVAL']

/**
 * One conversation whose every choice (what the model says, how each hook, tool and write behaves) is taken from
 * `dice`. It notes each broken promise in `faults`, and each kind of thing that happened in `seen`.
 */
export class World {
  faults = []
  seen = new Set()
  #ran = new Set()
  #forbidden = new Set()
  #unapproved = new Set()
  #answers = new Map()
  #decided = []
  #store = new MemoryStorage()
  #calls = 0
  #rolls = 0
  #calm = false
  #workers = []

  constructor({ dice, saving, contextDelivery, inPlace }) {
    this.dice = dice
    this.saving = saving
    this.options = { contextDelivery, hookTimeoutMs: 1, maxRetries: 0, limits: { turns: 4 } }
    if (inPlace) this.options.approve = ({ args }) => this.#decide(args.n)
    const write = this.#store.write.bind(this.#store)
    this.#store.write = async (...args) => {
      const fault = this.#pick({ fine: 20, 'write lost': 1, 'write unconfirmed': 1 })
      if (fault === 'write lost') throw new Error(fault)
      const wrote = await write(...args)
      if (fault === 'write unconfirmed') throw new Error(fault)
      return wrote
    }
    this.#workers = [this.#spawn(), ...(saving === 'session' ? [this.#spawn()] : [])]
  }

  async step(action) {
    const index = this.#roll(this.#workers.length)
    if (action === 'restore') this.#workers[index] = this.#spawn(this.#workers[index])
    else if (action === 'race') await Promise.all(this.#workers.map((worker) => this.#act(worker, 'decide')))
    else await this.#act(this.#workers[index], action)
  }

  /** With every fault switched off, a fresh worker must be able to go on. */
  async recover() {
    this.#calm = true
    this.#answers.clear()
    const { agent } = this.#spawn(this.#workers[0], true)
    const { stopReason } = await agent.invoke('last')
    if (stopReason !== 'endTurn') this.faults.push(`the last invocation ended with ${stopReason}`)
    this.#check(agent.messages)

    for (const [index, { role, content }] of agent.messages.entries()) {
      if (role !== 'tool') continue
      const calls = agent.messages[index - 1].content.filter(({ type }) => type === 'tool-call')
      for (const [at, { output }] of content.entries()) {
        const { n } = calls[at].input
        if (/^no$|blocked|did not run/.test(output.value) && this.#ran.has(n))
          this.faults.push(`history denies call ${n}`)
      }
    }
  }

  async #act(worker, action) {
    const { agent } = worker
    let input = 'go'
    if (action === 'decide') {
      await agent.load().catch(({ code }) => this.seen.add(code))
      const some = agent.approvals.filter(() => this.#roll(4) > 0)
      input = { decisions: some.map(({ id, args }) => ({ id, approved: this.#roll(3) > 0, n: args.n })) }
      this.#decided.push(input)
    } else if (action === 'replay') input = this.#decided[this.#roll(this.#decided.length || 1)] ?? input

    for (const { approved, n } of input.decisions ?? []) if (approved) this.#unapproved.delete(n)
    if (input.decisions) input = { decisions: input.decisions.map(({ id, approved }) => ({ id, approved })) }
    worker.controller = new AbortController()
    try {
      this.seen.add((await agent.invoke(input, { cancelSignal: worker.controller.signal })).stopReason)
    } catch (error) {
      if (!EXPECTED_FAILURES.includes(error.code)) throw error
      this.seen.add(error.code)
    }
    this.#check(agent.messages)
  }

  #spawn(previous, takeOver = this.#roll(2) === 1) {
    const worker = {}
    const saved =
      this.saving === 'session'
        ? { session: { id: 's', storage: this.#store, takeOver } }
        : { snapshot: previous && JSON.parse(JSON.stringify(previous.agent.snapshot())) }
    worker.agent = new Agent({
      ...this.options,
      ...saved,
      model: scriptedModel(({ prompt }) => this.#reply(worker, prompt), {
        provider: 'anthropic.messages',
        modelId: 'claude-haiku-5-5',
      }),
      tools: [this.#tool(worker, 'side', false), this.#tool(worker, 'alone', true)],
      plugins: [this.#plugin(worker, 'first'), this.#plugin(worker, 'second')],
    })
    for (const type of ['warning', 'plugin:error']) worker.agent.events.on(type, () => {})
    return worker
  }

  #reply(worker, prompt) {
    this.#check(prompt)
    const kind = this.#pick({
      text: 3,
      calls: 10,
      empty: 1,
      length: 1,
      interrupted: 1,
      'model fails': 1,
      'model cancels': 1,
    })
    if (kind === 'text') return 'ok'
    if (kind === 'empty') return { reasoning: 'hm' }
    if (kind === 'model fails') return new Error(kind)
    if (kind === 'model cancels') return this.#cancel(worker)
    const calls = Array.from({ length: 1 + this.#roll(3) }, () => {
      const shape = this.#pick({ side: 6, alone: 3, unknown: 1, malformed: 1 })
      const n = ++this.#calls
      if (kind !== 'calls') this.#forbidden.add(n)
      return {
        id: 'call_0',
        toolName: shape === 'malformed' ? 'side' : shape,
        args: shape === 'malformed' ? '{' : { n },
      }
    })
    return { reasoning: 'hm', calls, finishReason: kind === 'calls' ? undefined : kind }
  }

  #tool(worker, name, sequential) {
    const callback = ({ n }) => {
      if (this.#ran.has(n)) this.faults.push(`call ${n} ran twice`)
      if (this.#forbidden.has(n)) this.faults.push(`call ${n} ran although it was blocked`)
      if (this.#unapproved.has(n)) this.faults.push(`call ${n} ran without approval`)
      if (worker.controller.signal.aborted) this.faults.push(`call ${n} started after a cancel`)
      this.#ran.add(n)
      const kind = this.#pick({ returns: 6, blank: 1, unsendable: 1, 'tool fails': 1, 'tool cancels': 1 })
      if (kind === 'tool cancels') return this.#cancel(worker)
      return kind === 'tool fails'
        ? Promise.reject(new Error('\ud800'))
        : { returns: 'done', blank: ' ', unsendable: 1n }[kind]
    }
    return tool({ name, description: name, inputSchema: ARGS, sequential, callback })
  }

  #plugin(worker, name) {
    const hook =
      (actions, onFailure = () => {}) =>
      (event) => {
        const own = Object.fromEntries(Object.keys(actions).map((key) => [key, 8]))
        // Two workers may gate one call, and a policy gives both the same answer.
        const question = event.callId ? [name, Object.keys(actions), event.callId, event.resumed].join() : Symbol()
        const weights = { passes: 60, ...own, 'hook throws': 2, 'hook hangs': 1, 'hook cancels': 1 }
        const kind = this.#answers.get(question) ?? this.#pick(weights)
        this.#answers.set(question, kind)
        if (kind === 'hook cancels') return this.#cancel(worker)
        if (!kind.startsWith('hook')) return actions[kind]?.(event)
        onFailure(event)
        return kind === 'hook hangs' ? never() : Promise.reject(new Error(kind))
      }
    const forbid = ({ args }) => this.#forbidden.add(args.n)
    return {
      name,
      onBeforeTurn: hook({
        context: ({ addContext }) => addContext(`note ${this.#roll(2)}`, { withdrawal: 'no note' }),
        compact: ({ compact, messages }) => compact({ before: this.#roll(messages.length + 1), summary: 'summary' }),
        stop: ({ stop }) => this.#roll(4) === 0 && stop('enough'),
      }),
      onAfterTurn: hook({ continues: ({ continueWith }) => continueWith('more') }),
      onToolInput: hook({ rewrite: ({ args, replace }) => replace({ ...args, extra: true }) }, forbid),
      onToolCall: hook(
        {
          block: (call) => [forbid(call), call.block('no')],
          respond: ({ respond }) => respond('cached'),
          ask: (call) => this.#ask(call),
          'ask too': (call) => this.#ask(call),
        },
        forbid,
      ),
      onToolResult: hook({ replace: ({ replace }) => replace('') }),
    }
  }

  #ask({ args, resumed, requireApproval }) {
    if (!resumed) this.#unapproved.add(args.n)
    requireApproval('sure?')
  }

  #decide(n) {
    return this.#roll(3) > 0 && this.#unapproved.delete(n)
  }

  #cancel(worker) {
    queueMicrotask(() => worker.controller.abort())
    return never()
  }

  #check(messages) {
    try {
      assertSendable(messages)
    } catch ({ message }) {
      this.faults.push(message)
    }
  }

  #roll(sides) {
    return this.#calm ? 0 : (this.dice[this.#rolls++] ?? 0) % sides
  }

  /** One of the keys, by weight. The first is the harmless one, which is where shrinking leads. */
  #pick(weights) {
    let roll = this.#roll(Object.values(weights).reduce((sum, weight) => sum + weight))
    for (const [kind, weight] of Object.entries(weights)) {
      roll -= weight
      if (roll >= 0) continue
      this.seen.add(kind)
      return kind
    }
  }
}

const ARGS = z.object({ n: z.number() })
