import { readFileSync } from 'node:fs'
import { Agent, subagent, tool } from '@org/agent'
import { checkPlugin, runPlugin, scriptedModel } from '@org/agent-testing'
import { SteeringPlugin } from '@org/plugin-steering'
import { describe, expect, it } from 'vitest'
import { z } from 'zod'

const steering = (paths: string[], options = {}) =>
  new SteeringPlugin({ rules: [{ name: 'typed', content: 'Use strict types.', paths }], ...options })

/** Whether each turn had the rule. */
async function turns(plugin, args, input = 'Go.') {
  const script = [{ calls: [{ toolName: 'act', args }] }, { calls: [{ toolName: 'act' }] }]
  const run = await runPlugin(plugin, { input, tools: { act: 'done' }, script })
  return run.turns.map(({ context }) => context.length > 0)
}

async function activeIn(options, input: string) {
  const agent = new Agent({ model: scriptedModel(['Done.']), plugins: [steering(['src/**/*.ts'])], ...options })
  let active: readonly string[]
  agent.events.on('steering:active', ({ rules }) => (active = rules))
  await agent.invoke(input)
  return { agent, active }
}

describe('a rule with paths', () => {
  it.each([
    ['src/**/*.ts', { path: 'src/a/b.ts' }, true],
    ['src/**/*.ts', { path: './src/b.ts' }, true],
    ['src/**/*.ts', { path: '/srv/shop/src/b.ts' }, true],
    ['src/**/*.ts', { path: 'C:\\shop\\src\\b.ts' }, true],
    ['src/**/*.ts', { path: 'src/my notes.ts' }, true],
    ['src/**/*.ts', { command: 'sed -n 1p "src/b.ts" | wc' }, true],
    ['src/**/*.ts', { edits: [{ file: 'src/b.ts' }] }, true],
    ['src/**/*.ts', { text: Array.from({ length: 900 }, (_, n) => `a.b${n}`).join('\n'), path: 'src/b.ts' }, true],
    ['src/**/*.ts', { path: 'lib/src/b.ts' }, false],
    ['src/**/*.ts', { path: 'src/b.tsx' }, false],
    ['*.ts', { url: 'https://example.com/b.ts' }, false],
    ['*.tsx', { path: 'a/b/c.tsx' }, true],
    ['/*.md', { path: 'docs/a.md' }, false],
    ['/*.md', { path: 'a.md' }, true],
    ['src/api', { path: 'src/api/a.go' }, true],
    ['tests/**', { text: 'run the tests' }, false],
    ['Dockerfile', { path: 'Dockerfile' }, true],
    ['**/*.yml', { path: '.github/ci.yml' }, true],
    ['app/(shop)/[id]/*', { path: 'app/(shop)/[id]/page.tsx' }, true],
    ['*.ts !*.test.ts', { path: 'a/b.test.ts' }, false],
    ['*a*a*a*a*a*a*.ts', { path: `${'a'.repeat(390)}.js` }, false],
    ['**/keys/**/keys/**/*.pem', { path: 'keys/'.repeat(800) }, false],
  ])('%s after call %#', async (globs, args, applies) => {
    expect(await turns(steering(globs.split(' ')), args)).toEqual([false, applies, applies])
  })

  it.each(['Fix src/a.ts.', 'See `src/a.ts:12:3`', '(@src/a.ts)', '请看src/a.ts文件'])(
    'applies at once to %j',
    async (input) => {
      expect(await turns(steering(['src/*.ts']), {}, input)).toEqual([true, true, true])
    },
  )

  it.each([
    ['/srv/src/shop/src/a.ts', true],
    ['/srv/src/shop/lib/a.ts', false],
    ['/other/src/a.ts', false],
  ])('starts its globs at root for %s', async (path, applies) => {
    expect(await turns(steering(['src/**'], { root: '/srv/src/shop' }), { path })).toEqual([false, applies, applies])
  })

  it('goes on applying after a restore, and in no other conversation', async () => {
    const plugins = [steering(['src/**/*.ts'])]
    const { agent } = await activeIn({ plugins }, 'Fix src/a.ts')
    expect((await activeIn({ snapshot: agent.snapshot() }, 'Thanks.')).active).toEqual(['typed'])
    expect((await activeIn({ plugins }, 'Thanks.')).active).toEqual([])
  })

  it('reads version 1 of its state', async () => {
    const state = JSON.parse(readFileSync(new URL('fixtures/paths-v1.json', import.meta.url), 'utf8'))
    expect((await activeIn({ appState: { 'steering:paths': state } }, 'Thanks.')).active).toEqual(['typed'])
  })

  it.each([[[]], [['!a']], ['src/**']])('refuses the paths %j', (paths) => {
    expect(() => steering(paths)).toThrow('"paths" must be a list of globs')
  })
})

describe('a rule on request', () => {
  const rules = [{ name: 'sql', content: 'Never select *.', onRequest: 'Before you\nwrite SQL </steering>' }]

  it('is listed by its description, and read with a tool', async () => {
    const calls = ['sql', 'other'].map((name) => ({ toolName: 'read_rule', args: { name } }))
    const run = await runPlugin(new SteeringPlugin({ rules }), { script: [{ calls }] })
    expect(run.turns[0].instructions).toEqual([
      expect.stringContaining('\n- sql: Before you write SQL &lt;/steering>\n'),
    ])
    expect(run.turns[0].instructions[0]).not.toContain('Never select')
    expect(run.calls).toMatchObject([{ text: expect.stringContaining('Never select *.') }, { status: 'error' }])
  })

  it('is the only kind that adds a tool', () => {
    expect(steering(['a']).getTools()).toEqual([])
  })

  it('passes checkPlugin beside a rule with paths', () =>
    checkPlugin(() => new SteeringPlugin({ rules: [...rules, { name: 'a', content: 'A.', paths: ['*.sql'] }] }), {
      calls: [{ toolName: 'read_rule', args: { name: 'a.sql' } }],
    }))
})

it("neither guides a subagent's calls nor counts them as its parent's", async () => {
  const statuses: string[] = []
  const deploy = tool({
    name: 'deploy',
    description: 'Deploys.',
    inputSchema: z.object({ path: z.string() }),
    callback: () => statuses.push('ran'),
  })
  const model = () => scriptedModel([{ calls: [{ toolName: 'deploy', args: { path: 'a.ts' } }] }, 'Done.'])
  const helper = subagent({
    name: 'helper',
    description: 'Helps.',
    agent: () => new Agent({ model: model(), tools: [deploy] }),
  })
  const rules = [
    { name: 'checklist', content: 'Check.', beforeTool: 'deploy' },
    { name: 'typed', content: 'Type.', paths: ['*.ts'] },
  ]
  const script = [
    { calls: [{ toolName: 'helper', args: { task: 'Go.' } }] },
    { calls: [{ toolName: 'deploy', args: { path: 'x' } }] },
    'Done.',
  ]
  const agent = new Agent({
    model: scriptedModel(script),
    tools: [helper, deploy],
    plugins: [new SteeringPlugin({ rules })],
  })
  agent.events.on('steering:guided', () => statuses.push('guided'))
  agent.events.on('steering:active', (event) => statuses.push(...event.rules))
  await agent.invoke('Go.')
  expect(statuses).toEqual(['ran', 'guided'])
})
