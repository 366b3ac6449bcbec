import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { compaction, verifyBeforeFinish } from '../../../apps/recipes/src/index'
import { BINDING, HOSTS, startApp } from './support/hosts'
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
  async '`compact`'(host) {
    const { requests, warned } = await run(host, {
      onBeforeTurn: ({ turn, compact }) => turn === 2 && compact({ before: 3, summary: 'Short.' }),
    })
    return warned ? 'warning' : yesIf(requests[1].lines.join() === 'user: Short.')
  },
  async '`canCompact`'(host) {
    const plugins = [compaction({ summarize: () => 'Short.', maxMessages: 3, keepMessages: 2 })]
    const { requests } = await run(host, {}, { plugins, script: [[call('edit')], [call('edit')], 'Ok.'] })
    return `\`${requests[2].lines[0].includes('Short.')}\``
  },
  async '`text:delta` in a streamed run'(host) {
    return (await run({ ...host, streamed: true }, {})).eventsOf('text:delta').length > 1 ? 'each piece' : 'whole reply'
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
}

describe.each(HOSTS)("the README's table for $name", (host) => {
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
