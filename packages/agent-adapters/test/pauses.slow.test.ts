import { fork } from 'node:child_process'
import { once } from 'node:events'
import { rm } from 'node:fs/promises'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import { describe, expect, onTestFinished, test } from 'vitest'
import { z } from 'zod'
import { checkpointer } from './support/apps'
import { HOSTS, startApp } from './support/hosts'
import { call } from './support/model-server'

const refunding = (usd) => call('refund', { usd })

/** A run that has paused on a rule that asks only at night. It is morning by the time that this returns. */
async function paused(host, { calls = [refunding(500)], plugins = [] } = {}) {
  const clock = { isNight: true }
  const night = {
    name: 'night',
    onToolCall: ({ toolName, requireApproval }) => toolName === 'refund' && clock.isNight && requireApproval('Night.'),
  }
  const tools = { refund: [z.object({ usd: z.number() }), () => 'Refunded.'], stock: () => '3' }
  const script = (_, index) => (index === 0 ? calls : 'Done.')
  const app = await startApp(host, { script, tools, plugins: [night, ...plugins], approve: 'pause' })
  await app.chat.ask('Refund me.')
  clock.isNight = false
  expect([app.endings(), app.ran.filter(([name]) => name === 'refund')]).toEqual([['approval'], []])
  return { ...app, ids: await app.chat.pending() }
}

describe.each(HOSTS)('a pause in $name', (host) => {
  describe.each([
    ['the same object', (app) => app.chat],
    ['a new object', (app) => app.reopen(app.chat)],
  ])('resumed in %s', (_, open) => {
    test('a rejected call never runs, though its rule no longer asks', async () => {
      const app = await paused(host)
      expect(await (await open(app)).decide([{ id: app.ids[0], approved: false, reason: 'Too much.' }])).toBe('Done.')
      expect([app.ran, app.requests[1].results]).toEqual([[], [expect.stringContaining('Too much.')]])
      expect(app.eventsOf('tool:end')).toMatchObject([{ status: 'blocked' }])
    })

    test('an approved call runs once, in the same invocation, and so does the call beside it', async () => {
      const app = await paused(host, { calls: [refunding(500), call('stock')] })
      await (await open(app)).decide([{ id: app.ids[0], approved: true }])
      expect(app.ran.toSorted()).toEqual([
        ['refund', { usd: 500 }],
        ['stock', {}],
      ])
      expect([app.requests[1].results.toSorted(), app.endings()]).toEqual([
        ['3', 'Refunded.'],
        ['approval', 'endTurn'],
      ])
      const [first, second] = app.eventsOf('invoke:start')
      expect(second).toEqual({ ...first, resumed: true })
      expect(['approval:requested', 'approval:decided', 'tool:end'].map((type) => app.eventsOf(type).length)).toEqual([
        1, 1, 2,
      ])
      expect(app.eventsOf('invoke:end')[1].result.usage.inputTokens).toBe(200)
    })

    test('an approved call runs with the arguments that were shown, though a plugin would now make others', async () => {
      let factor = 1
      const scale = { name: 'scale', onToolInput: ({ args, replace }) => replace({ usd: args.usd * ++factor }) }
      const app = await paused(host, { plugins: [scale] })
      expect(app.eventsOf('invoke:end')[0].result.approvals).toMatchObject([{ args: { usd: 1000 } }])
      await (await open(app)).decide([{ id: app.ids[0], approved: true }])
      expect(app.ran).toEqual([['refund', { usd: 1000 }]])
    })

    test('an approved call meets the gate again', async () => {
      const freeze = { name: 'freeze', onToolCall: ({ resumed, block }) => resumed && block('Frozen.') }
      const app = await paused(host, { plugins: [freeze] })
      await (await open(app)).decide([{ id: app.ids[0], approved: true }])
      expect([app.ran, app.requests[1].results]).toEqual([[], ['Frozen.']])
    })

    test('a new user message does not run the call', async () => {
      const app = await paused(host)
      const answer = await (await open(app)).ask('Never mind.').catch(() => 'Refused.')
      // These two frameworks want a decision first.
      expect([answer, app.ran]).toEqual([['AI SDK', 'Strands'].includes(host.column) ? 'Refused.' : 'Done.', []])
      for (const { lines, results } of app.requests)
        expect(lines.filter((line) => line.startsWith('call'))).toHaveLength(results.length)
    })

    test('a decision that edits the call is refused, and the call stays pending', async () => {
      const app = await paused(host)
      const [chat, saved] = [await open(app), await app.chat.save()]
      const error = await chat.decide([{ id: app.ids[0], approved: true, args: { usd: 50 } }]).then(
        () => {},
        (error) => error,
      )
      expect([app.ran, app.requests.length, app.eventsOf('approval:decided')]).toEqual([[], 1, []])

      // Strands and LangChain cannot fail a response and keep its interrupt, so they raise a new one.
      const asksAgain = ['Strands', 'LangChain'].includes(host.column)
      expect(error?.code).toBe(asksAgain ? undefined : 'INVALID_INPUT')
      // In the AI SDK the edit is in the browser's messages, so those are sent again as they were.
      const next = host.column === 'AI SDK' ? app.restart()({ ...(await chat.save()), messages: saved.messages }) : chat
      const [id] = asksAgain ? await chat.pending() : app.ids
      await next.decide([{ id, approved: true }])
      expect(app.ran).toEqual([['refund', { usd: 500 }]])
    })
  })

  test('private arguments are in no event, and reach the tool after a restart', async () => {
    const vault = { name: 'vault', onToolInput: ({ replace }) => replace({ usd: 987654321 }, { private: true }) }
    const app = await paused(host, { plugins: [vault] })
    await (await app.reopen(app.chat)).decide([{ id: app.ids[0], approved: true }])
    expect(app.ran).toEqual([['refund', { usd: 987654321 }]])
    expect(JSON.stringify([app.events, app.requests])).not.toContain('987654321')
  })
})

test('in another process, with no plugin that asks, each host runs the approved call and not the rejected one', async () => {
  const jobs = []
  for (const host of HOSTS) {
    const { ids, url, chat } = await paused(host, { calls: [refunding(5), refunding(500)] })
    const decisions = ids.map((id, index) => ({ id, approved: index === 0 }))
    jobs.push({ name: host.name, url, saved: await chat.save(), decisions })
  }

  const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url))
  const outfile = pathOf(`../node_modules/.cache/resume-${process.pid}.mjs`)
  onTestFinished(() => rm(outfile, { force: true }))
  const fromSource = {
    name: 'source',
    setup(bundler) {
      bundler.onResolve({ filter: /^@org\// }, ({ path }) => {
        const [, name, subpath = '.'] = path.split('/')
        return { path: pathOf(`../../${name}/src/${subpath}/index.ts`) }
      })
    },
  }
  const entryPoints = [pathOf('support/resume-elsewhere.ts')]
  await build({
    entryPoints,
    outfile,
    bundle: true,
    packages: 'external',
    format: 'esm',
    platform: 'node',
    plugins: [fromSource],
  })

  const child = fork(outfile, { serialization: 'advanced', execArgv: [] })
  onTestFinished(() => void child.kill())
  child.send({ jobs, checkpoints: { storage: checkpointer.storage, writes: checkpointer.writes } })
  const [reports] = await Promise.race([once(child, 'message'), once(child, 'close')])
  expect(reports).toEqual(HOSTS.map(({ name }) => ({ name, text: 'Done.', ran: [{ usd: 5 }] })))
})
