import { readFileSync } from 'node:fs'
import { requireSupport } from '@org/agent-core'
import { describe, expect, test } from 'vitest'
import { verifyBeforeFinish } from '../../../apps/recipes/src/index'
import { FEATURES } from '../../agent-host/src/hooks/features'
import { ADAPTERS, BINDING, HOSTS, messagesOf, startApp } from './support/hosts'
import { call } from './support/model-server'

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8')
const readme = read('../README.md')
const [columns, , ...rows] = readme
  .split('## What each host supports')[1]
  .match(/(^\|.*\n)+/m)[0]
  .trim()
  .split('\n')
  .map((line) =>
    line
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim()),
  )

const yesIf = (holds) => (holds ? 'yes' : 'no')
const replace = (event) => event.replace('Replaced.')
const ask = (event) => event.requireApproval('Sure?')

/** Asks once, with one plugin made of `hooks`. By default the model calls `edit` and then answers. */
async function run(host, hooks, more = {}) {
  const tools = { edit: () => 'Edited.', check: () => 'Passed.' }
  const app = await startApp(host, {
    script: [[call('edit')], 'All done now.'],
    tools,
    plugins: [{ name: 'probe', ...hooks }],
    ...more,
  })
  await app.chat.ask('Go.')
  return { ...app, warned: app.eventsOf('warning').length > 0, ended: app.eventsOf('invoke:end')[0].result.stopReason }
}

const PROBES = {
  async 'A blocked call never runs'(host) {
    const { ran, requests } = await run(host, { onToolCall: ({ block }) => block('No.') })
    return yesIf(ran.length === 0 && requests[1].results[0] === 'No.')
  },
  async 'A result can be replaced'(host) {
    return yesIf((await run(host, { onToolResult: replace })).requests[1].results[0] === 'Replaced.')
  },
  async "An unknown tool's error can be replaced"(host) {
    const { requests } = await run(host, { onToolResult: replace }, { script: [[call('missing')], 'Ok.'] })
    return yesIf(requests[1].results[0] === 'Replaced.')
  },
  async 'Approval through `approve`'(host) {
    return yesIf((await run(host, { onToolCall: ask }, { approve: () => true })).ran.length === 1)
  },
  async "Approval with `approve: 'pause'`"(host) {
    const { ran, ended } = await run(host, { onToolCall: ask }, { approve: 'pause' })
    return ran.length === 0 && ended === 'approval' ? 'pauses' : ended
  },
  async 'A decision that is sent twice runs the call once'(host) {
    const { chat, ran } = await run(host, { onToolCall: ask }, { approve: 'pause' })
    const [id] = await chat.pending()
    await chat.decide([{ id, approved: true }])
    // Each host has its own way to refuse it.
    await chat.decide([{ id, approved: true }]).catch(() => {})
    return yesIf(ran.length === 1)
  },
  async 'Approval without `approve`'(host) {
    const { ran, ended, eventsOf } = await run(host, { onToolCall: ask })
    if (ran.length > 0) return 'runs'
    return ended === 'approval' ? 'pauses' : eventsOf('tool:end')[0].status
  },
  async '`stop`'(host) {
    const { requests, ended } = await run(host, { onBeforeTurn: ({ turn, stop }) => turn === 2 && stop('Enough.') })
    return yesIf(requests.length === 1 && ended === 'stopped')
  },
  async '`continueWith`'(host) {
    const turns = []
    const watch = {
      name: 'watch',
      onBeforeTurn: ({ turn, isUserTurn, lastMessage }) => void turns.push([turn, isUserTurn, lastMessage]),
    }
    const plugins = [verifyBeforeFinish({ changedBy: ['edit'], verifiedBy: 'check' }), watch]
    const { requests, warned, ended } = await run(
      host,
      {},
      { plugins, script: [[call('edit')], 'Done.', [call('check')], 'Checked.'] },
    )
    expect(ended).toBe('endTurn')
    if (warned) return 'warning'
    expect(turns.slice(2)).toEqual([3, 4].map((turn) => [turn, false, 'Go.']))
    return yesIf(requests[2].lines.at(-1).includes('not verified'))
  },
  async 'History holds the input as `onInput` left it'(host) {
    const { chat } = await run(host, { onInput: replace })
    return yesIf(!JSON.stringify(await chat.history()).includes('Go.'))
  },
  async '`mask` and `compact` change'(host) {
    const { requests, chat } = await run(host, {
      onBeforeTurn({ turn, mask, compact }) {
        if (turn !== 2) return
        mask({ message: 2, part: 0 }, 'Masked.')
        compact({ before: 1, summary: 'Short.' })
      },
    })
    expect(requests[1].lines).toEqual(['user: Short.', 'call: edit {}', 'result: Masked.'])
    return /Go\..*Edited\./.test(JSON.stringify(await chat.history())) ? 'the request' : 'the history'
  },
  async 'A mask outlasts a failed turn and a restart'(host) {
    const onBeforeTurn = ({ lastMessage, mask }) => lastMessage === 'Fail.' && mask({ message: 0, part: 0 }, 'Masked.')
    const { chat, reopen, requests } = await run(host, { onBeforeTurn }, { script: ['Ok.', { status: 400 }, 'Ok.'] })
    await expect(chat.ask('Fail.')).rejects.toThrow()
    await (await reopen(chat)).ask('Again.')
    return yesIf(requests[2].lines[0] === 'user: Masked.')
  },
  async "`run`'s signal reaches your own tools"(host) {
    const giveUp = new AbortController()
    let isAborted = false
    function edit(_, signal) {
      giveUp.abort()
      isAborted = signal?.aborted
      return 'Edited.'
    }
    await run(host, { onToolRun: ({ run }) => run({ signal: giveUp.signal }) }, { tools: { edit } })
    return yesIf(isAborted)
  },
  async '`text:delta` in a streamed run'(host) {
    return (await run({ ...host, streamed: true }, {})).eventsOf('text:delta').length > 1 ? 'each piece' : 'whole reply'
  },
  async '`splitOutput` keeps text streaming'(host) {
    const { eventsOf } = await run({ ...host, streamed: true }, { onOutput() {}, splitOutput: (text) => text.length })
    return yesIf(eventsOf('text:delta').length > 1)
  },
  async 'Stale reasoning'(host) {
    const script = [{ thinking: 'Hm.', calls: [call('edit')] }, 'Ok.']
    const { requests } = await run(
      host,
      { onBeforeTurn: ({ addContext }) => addContext('Note') },
      { script, modelId: BINDING },
    )
    return requests[1].stale > 0 ? 'model drops it' : 'left out'
  },
  async 'Cache breakpoints are set for you'(host) {
    return yesIf(JSON.stringify((await run(host, {})).requests[0].body).includes('cache_control'))
  },
  async '`requireSupport` refuses'(host) {
    const { chat } = await run(host, {})
    const refused = FEATURES.filter((feature) => {
      try {
        return requireSupport(chat.agent, [feature])
      } catch (error) {
        return error.code === 'HOST_UNSUPPORTED'
      }
    })
    return refused.map((feature) => `\`${feature}\``).join(', ') || 'nothing'
  },
}

describe.each([HOSTS[0], ...ADAPTERS])("the README's table for $name", (host) => {
  test.each(rows.map((row) => [row[0], row[columns.indexOf(host.column)]]))('%s: %s', async (feature, claim) => {
    expect(await PROBES[feature](host)).toBe(claim)
  })
})

test('the table has a row for each thing that is checked', () => {
  expect(rows.map(([feature]) => feature)).toEqual(Object.keys(PROBES))
})

test.each(['ai', '@strands-agents/sdk', 'langchain', '@langchain/core', '@langchain/langgraph'])(
  'the README names the version of %s that is tested',
  (name) => {
    expect(readme).toContain(`\`${name}\` ${JSON.parse(read(`../node_modules/${name}/package.json`)).version}`)
  },
)

test.each(HOSTS.slice(1))(
  'in $name, a plugin that needs what the host lacks fails before any model call',
  async (host) => {
    const needy = { initAgent: (agent) => requireSupport(agent, ['onInput', 'onDelete']) }
    const error = await run(host, needy, { script: [] }).catch((error) => error)
    expect(messagesOf(error)).toMatch(/"probe".*does not support onDelete\./)
  },
)
