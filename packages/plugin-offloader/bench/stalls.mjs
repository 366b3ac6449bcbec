// Runs each function of the query language on the worst data that the limits allow, in a real agent with a scripted
// model, and prints the longest that the process was held. Each kind of data has its own process, with a 2 GB heap.

import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { Agent, tool } from '@org/agent'
import { scriptedModel } from '@org/agent-testing'
import { ContextOffloaderPlugin } from '@org/plugin-offloader'
import { z } from 'zod'

const list = (count, item) => Array.from({ length: count }, (_, index) => item(index)).join()
const each = (names, args) => names.split(' ').map((name) => `${name}(${args})`)
const doubled = (step) => Array(40).fill(step).join('|')

const ON_TEXT = [
  ...each('length lower upper reverse trim trim_left trim_right to_number to_string type to_array not_null', 's'),
  ...each('contains starts_with ends_with find_first find_last split trim', "s, 'aab'"),
  ...each('contains find_last split trim_right', 's, s[:9999]'),
  ...each('pad_left pad_right', 's, `31000000`'),
  ...["split(s, '')", "split(s, 'a')", "replace(s, 'a', s)", "replace(s, 'a', 'b', `999999999`)", 's[::-1]'],
  ...['join(s, [s, s])', 'sort([s, s, s])', 'group_by([s], &@)', 'from_items([[s, s]])'],
]
const ON_ARRAY = [
  ...each('sort min max sum avg reverse to_string', '@'),
  ...each('sort_by min_by max_by group_by', '@, &to_string(@)'),
  ...['zip(@, @, @)', 'map(&[@], @)', 'contains(@, `-1`)', '[*].[abs(@), ceil(@), floor(@)]', '[::-1] == [::-1]'],
]
const ON_OBJECT = [...each('keys values items length merge', '@'), 'from_items(items(@))', '*', '!@', 'merge(@) == @']
const ON_ROWS = ['[?id > `5`].id', 'sort_by(@, &name)[0]', 'let $a = @ in [*].$a[?id < `0`]', '@']

const KINDS = {
  'A few bytes': {
    text: () => '{"s":"a"}',
    queries: [
      ...ON_TEXT.map((query) => `{s: pad_left(s, \`1900000\`, 'a')} | ${query}`),
      ...[doubled('[@, @]'), doubled('[@, @][]'), doubled('to_string([@, @])')],
      `let $a = (${doubled('[@, @]')}), $b = (${doubled('[@, @]')}) in $a == $b`,
    ],
  },
  'One string of 30 million letters': { text: () => `{"s":"${'aé🙂a'.repeat(6_000_000)}"}`, queries: ON_TEXT },
  '9 million numbers': { text: () => `[${list(9_000_000, (index) => (index * 7919) % 999_983)}]`, queries: ON_ARRAY },
  '4 million empty objects': { text: () => `[${list(4_900_000, () => '{}')}]`, queries: ['[*].[@]', '@'] },
  'An object with 1 million keys': {
    text: () => `{${list(1_000_000, (index) => `"k${index}":0`)}}`,
    queries: ON_OBJECT,
  },
  'An object with 4 million keys': { text: () => `{${list(4_000_000, (index) => `"k${index}":0`)}}`, queries: ['!@'] },
  'JSON, 60 MB': { text: () => `[${list(1_600_000, (id) => `{"id":${id},"name":"Name ${id}"}`)}]`, queries: ON_ROWS },
  'CSV, 60 MB': {
    text: () =>
      `id,name\n${list(2_900_000, (id) => `${id}\tName ${id}\n`)
        .replaceAll(',', '')
        .replaceAll('\t', ',')}`,
    queries: ON_ROWS,
  },
}

/** All the queries are one batch of calls. The time is CPU time between two turns of the event loop. */
async function measure({ text, queries }) {
  const result = text()
  let ref
  const model = scriptedModel([
    { calls: [{ toolName: 'fetch' }] },
    () => ({ calls: queries.map((query) => ({ toolName: 'retrieve', args: { ref, query } })) }),
    'Done.',
  ])
  const fetch = tool({ name: 'fetch', description: 'Returns data.', inputSchema: z.object({}), callback: () => result })
  const agent = new Agent({ model, tools: [fetch], plugins: [new ContextOffloaderPlugin({ threshold: 1 })] })
  const ended = { ok: 0, error: 0 }
  agent.events.on('offload:stored', (event) => (ref = event.ref))
  agent.events.on('tool:end', ({ toolName, status }) => toolName === 'retrieve' && ended[status]++)

  let longestMs = 0
  let last = process.cpuUsage()
  const tick = () => {
    const { user, system } = process.cpuUsage(last)
    longestMs = Math.max(longestMs, (user + system) / 1000)
    last = process.cpuUsage()
  }
  const timer = setInterval(tick, 1)
  await agent.invoke('Go.')
  tick()
  clearInterval(timer)
  if (ended.ok + ended.error !== queries.length) throw new Error('A query did not end.')
  const peakMb = Math.round(process.resourceUsage().maxRSS / 1000)
  return `${ended.ok} | ${ended.error} | ${Math.round(longestMs)} ms | ${peakMb} MB`
}

const [kind] = process.argv.slice(2)
if (kind) console.log(`| ${kind} | ${await measure(KINDS[kind])} |`)
else {
  console.log('| Result | Answered | Refused | Longest hold | Peak memory |\n| --- | ---: | ---: | ---: | ---: |')
  for (const name in KINDS) {
    const args = [...process.execArgv, '--max-old-space-size=2048', fileURLToPath(import.meta.url), name]
    execFileSync(process.execPath, args, { stdio: 'inherit' })
  }
}
