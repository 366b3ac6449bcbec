import { tool } from '@org/agent'
import { describe, expect, it } from 'vitest'
import { z } from 'zod'
import { checkPlugin } from '../src'

const faultsOf = (factory, options) =>
  checkPlugin(factory, options).then(
    () => [],
    (error) => error.faults,
  )
const noteTool = (callback) => tool({ name: 'note', description: 'Notes.', inputSchema: z.object({}), callback })
const calls = [{ toolName: 'note' }]

describe('checkPlugin finds state that agents share', () => {
  let [turns, greeted, newest] = [0, false, undefined]
  const asks = []

  it.each(
    Object.entries({
      'a counter in a closure': () => {
        let count = 0
        return { name: 'p', onBeforeTurn: (event) => event.addContext(`Turn ${++count}`) }
      },
      'a limit that counts on the object': () => ({
        name: 'p',
        count: 0,
        onToolCall(call) {
          if (++this.count > 3) call.block('Enough.')
        },
      }),
      'a counter that has no effect yet': () => ({
        name: 'p',
        seen: { calls: 0 },
        onToolCall(call) {
          if (++this.seen.calls > 1e6) call.block('Enough.')
        },
      }),
      'counts in a Map that have no effect yet': () => ({
        name: 'p',
        counts: new Map(),
        onToolCall({ toolName }) {
          this.counts.set(toolName, (this.counts.get(toolName) ?? 0) + 1)
        },
      }),
      'an agent kept from initAgent': () => {
        let own = null
        return {
          name: 'p',
          initAgent(agent) {
            own = agent
          },
          onAfterTurn: () => own.appState.set('turns', (own.appState.get('turns') ?? 0) + 1),
        }
      },
      'a value carried from one hook to the next': () => {
        let ask = null
        return {
          name: 'p',
          onBeforeTurn(event) {
            ask = event.lastMessage
          },
          onAfterTurn: ({ agent }) => agent.appState.set('ask', ask),
        }
      },
      "a module's counter": () => ({ name: 'p', onBeforeTurn: (event) => event.addContext(`Turn ${++turns}`) }),
      "a module's list": () => ({
        name: 'p',
        onBeforeTurn(event) {
          asks.push(event.lastMessage)
          event.addContext(asks.join())
        },
      }),
      "a module's flag": () => ({
        name: 'p',
        onBeforeTurn(event) {
          if (!greeted) event.addContext('Greet the user.')
          greeted = true
        },
      }),
      "an agent kept in a module's variable": () => ({
        name: 'p',
        initAgent(agent) {
          newest = agent
        },
        onBeforeTurn: (event) => newest.appState.set('ask', event.lastMessage),
      }),
    }),
  )('%s', async (_, factory) => {
    expect(await faultsOf(factory)).toContainEqual(
      expect.objectContaining({ check: 'shared-state', remedy: expect.stringContaining('agent.appState') }),
    )
  })

  it("a list behind the plugin's own tool", async () => {
    const factory = () => {
      const notes = []
      return { name: 'p', getTools: () => [noteTool(() => `${notes.push('x')} notes`)] }
    }
    expect((await faultsOf(factory, { calls })).map(({ check }) => check)).toEqual(['shared-state', 'restore'])
    await checkPlugin(factory, { calls, skip: ['shared-state', 'restore'] })
  })
})

describe('checkPlugin finds state that a restore loses', () => {
  it('in a WeakMap, and shows the first difference', async () => {
    const counts = new WeakMap()
    const onBeforeTurn = ({ agent, addContext }) => {
      counts.set(agent, (counts.get(agent) ?? 0) + 1)
      addContext(`Turn ${counts.get(agent)}`)
    }
    expect(await faultsOf(() => ({ name: 'p', onBeforeTurn }))).toMatchObject([
      { check: 'restore', problem: expect.stringContaining('the context of turn 1 was "Turn 1" instead of "Turn 2"') },
    ])
  })

  it('across a pause for approval', async () => {
    const factory = () => {
      const asked = new WeakSet()
      return {
        name: 'p',
        onToolCall(call) {
          if (call.resumed && !asked.has(call.agent)) call.block('I never asked.')
          asked.add(call.agent)
          call.requireApproval('Sure?')
        },
      }
    }
    expect(await faultsOf(factory)).toMatchObject([{ check: 'restore' }])
  })
})

describe('checkPlugin passes a sound plugin', () => {
  it.each(
    Object.entries({
      'that counts in appState': () => ({
        name: 'p',
        initAgent: (agent) => agent.appState.set('n', 0),
        onBeforeTurn({ agent, addContext }) {
          agent.appState.set('n', agent.appState.get('n') + 1)
          addContext(`Turn ${agent.appState.get('n')}`)
        },
      }),
      'that shows clocks, ids and chance': () => ({
        name: 'p',
        onBeforeTurn({ agent, addContext, invocationId }) {
          addContext(
            `${new Date().toISOString()} ${new Date()} ${Date.now()} ${agent.id} ${Math.random().toString(36)}`,
          )
          agent.appState.set(invocationId, { seconds: Math.floor(Date.now() / 1000), roll: Math.random() })
        },
        onToolResult: ({ durationMs, text, replace }) => replace(`${text} (${Math.round(durationMs)} ms)`),
      }),
      'that loads something once': () => ({
        name: 'p',
        words: [],
        async onBeforeTurn(event) {
          if (this.words.length === 0) this.words = await Promise.resolve(['a', 'b'])
          event.addContext(this.words.join())
        },
      }),
      'that is made asynchronously, and asks for approval': async () => ({
        name: 'p',
        onToolCall: (call) => call.requireApproval('Sure?'),
      }),
      'that is frozen, with private fields': () =>
        Object.freeze(
          new (class {
            name = 'p'
            #text = 'Be brief.'
            onBeforeTurn = async ({ addContext }) => addContext(await this.#text)
            getInstructions() {
              return this.#text
            }
          })(),
        ),
      'that stops every run': () => ({ name: 'p', onBeforeTurn: (event) => event.stop('Closed.') }),
    }),
  )('%s', async (_, factory) => {
    expect(await faultsOf(factory)).toEqual([])
  })
})
