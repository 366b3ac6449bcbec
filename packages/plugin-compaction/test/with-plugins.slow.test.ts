import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { runPlugin } from '@org/agent-testing'
import { CompactionPlugin } from '@org/plugin-compaction'
import { ContextOffloaderPlugin } from '@org/plugin-offloader'
import { RouterPlugin } from '@org/plugin-router'
import { SkillsPlugin } from '@org/plugin-skills'
import { ToolSearchPlugin } from '@org/plugin-tool-search'
import { describe, expect, it, onTestFinished } from 'vitest'
import { filler, read, reader, windowed } from './setup'

const applied = ({ events }) => events.filter(({ type }) => type === 'compaction:applied')
const call = (toolName, args) => ({ calls: [{ toolName, args }] })
const compaction = (options) => new CompactionPlugin({ keepTurns: 2, ...options })

describe.each(['loop', 'ai-sdk', 'strands', 'langchain'])('in %s', { timeout: 120_000 }, (host) => {
  it('keeps its edits across approval pauses, and runs each approved call once', async () => {
    const ran = []
    const tools = [reader(0, { callback: ({ n }) => filler(ran.push(n), 600) })]
    const ask = { name: 'ask', onToolCall: ({ args, requireApproval }) => args.n % 3 || requireApproval('Sure?') }
    const model = windowed({ window: 4000, reply: (n) => (n <= 10 ? read(n, 300) : 'Done.') })
    let run = await runPlugin([ask, compaction()], { host, tools, script: model.script, input: 'Fix the parser.' })
    while (run.result.stopReason === 'approval') {
      run = await run.next({ decisions: run.result.approvals.map(({ id }) => ({ id, approved: true })) })
    }
    expect([run.result.text, ran, model.refusals]).toEqual(['Done.', [1, 2, 3, 4, 5, 6, 7, 8, 9, 10], 1])
    expect(model.turns.at(-1)).toMatch(/Summary \d.*latest_user_message.*Fix the parser/)
  })

  it('has the fallback model summarise while the first is down', async () => {
    let n = 0
    const script = () => (++n <= 8 ? read(n, 450) : { error: { status: 529 } })
    const backup = windowed({ window: 4000, reply: () => 'Done.' })
    const plugins = [new RouterPlugin({ fallbacks: ['backup'] }), compaction()]
    const run = await runPlugin(plugins, { host, script, models: { backup: backup.script }, tools: [reader(300)] })
    expect([run.result.text, run.warnings]).toEqual(['Done.', []])
    expect(applied(run).map(({ dropped }) => dropped)).toEqual([0])
    expect(backup.turns[0]).toContain('Summary')
  })

  it('leaves a note and finishes when the summariser always fails', async () => {
    const reply = (n) => (n <= 10 ? read(n, 450) : 'Done.')
    const model = windowed({ window: 4000, reply, summary: () => new Error('prompt is too long') })
    const run = await runPlugin(compaction(), { host, script: model.script, tools: [reader(150)], input: 'Fix it.' })
    expect(run.result.text).toBe('Done.')
    expect(run.warnings[0]).toContain('could not summarise')
    expect(model.turns.at(-1)).toMatch(/removed without a summary.*Fix it/)
  })

  it('keeps a ref, a skill and the found tools through a summary', async () => {
    const reply = (n) => {
      const ref = /offload-[0-9a-f]{12}/.exec(model.turns.at(-1))?.[0]
      const first = [call('load_skill', { name: 'pdf' }), call('find_tools', { query: 'read, retrieve' })]
      return first[n - 1] ?? (n <= 10 ? read(n, 600) : n === 11 ? call('retrieve', { ref, limit: 20 }) : 'Done.')
    }
    const cwd = mkdtempSync(join(tmpdir(), 'skills-'))
    onTestFinished(() => rmSync(cwd, { recursive: true }))
    writeFileSync(join(cwd, 'SKILL.md'), `---\nname: pdf\ndescription: Forms.\n---\n${filler('skill', 900)}`)
    const model = windowed({ window: 7000, reply, summary: () => 'Summary.' })
    const search = new ToolSearchPlugin({ always: ['load_skill'] })
    const plugins = [new ContextOffloaderPlugin(), new SkillsPlugin({ dirs: [cwd] }), search, compaction()]
    const run = await runPlugin(plugins, { host, script: model.script, tools: [reader(3000)] })
    expect(run.calls.map(({ status }) => status)).toEqual(Array(11).fill('ok'))
    expect(run.calls.at(-1).text).toContain('START-')
    expect(model.turns.at(-1)).toContain('Summary.')
    expect(model.turns.at(-1)).toContain(filler('skill', 900))
  })

  it('clips an attached text file that is too large, and nothing else', async () => {
    const model = windowed({ window: 30_000, reply: (n) => (n <= 4 ? read(n) : 'Done.') })
    const first = await runPlugin(compaction(), { host, script: model.script, tools: [reader(3000)] })
    const data = Buffer.from(filler('log', 40_000)).toString('base64')
    const run = await first.next([
      { type: 'text', text: 'Why?' },
      { type: 'file', mediaType: 'text/plain', data },
    ])
    expect([run.result.text, model.refusals]).toEqual(['Done.', 1])
    expect(model.turns.at(-1)).toContain(filler(1, 3000))
    expect(model.turns.at(-1)).toMatch(/START-log.*characters were removed.*END-log/)
  })
})
