import { readFile, symlink } from 'node:fs/promises'
import { join } from 'node:path'
import { runPlugin } from '@org/agent-testing'
import { SteeringPlugin } from '@org/plugin-steering'
import { loadRules } from '@org/plugin-steering/files'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { file, folderWith } from './folders'

async function load(source) {
  const warnings: string[] = []
  const rules = await loadRules({ ...source, onWarning: (message) => warnings.push(message) })
  return { rules, warnings }
}

const project = async (files) => load({ project: await folderWith(files) })

const [CURSOR, COPILOT, CLAUDE, KIRO, WINDSURF] = [
  '.cursor/rules/a.mdc',
  '.github/instructions/a.instructions.md',
  '.claude/rules/a.md',
  '.kiro/steering/a.md',
  '.windsurf/rules/a.md',
]
const always = { always: true }
const mention = { when: expect.any(Function) }

describe("other tools' rules", () => {
  it.each([
    [CURSOR, 'description: Style: all of it\nglobs: **/*\nalwaysApply: true', always],
    [CURSOR, 'description: \nglobs: *.{ts, tsx},src/**\nalwaysApply: false', { paths: ['*.{ts,tsx}', 'src/**'] }],
    [CURSOR, 'globs: ["a/*", \'b/*\'] # why\ntags: [x', { paths: ['a/*', 'b/*'] }],
    [CURSOR, 'description: >\n  For\n  SQL\nglobs: []', { onRequest: 'For SQL' }],
    [CURSOR, 'description: Use when: SQL\nglobs: null', { onRequest: 'Use when: SQL' }],
    [CURSOR, 'description:\nglobs:\nalwaysApply: false', mention],
    [COPILOT, "applyTo: '**'", always],
    [COPILOT, 'applyTo: "**/*.py, docs/**"\nexcludeAgent: code-review', { paths: ['**/*.py', 'docs/**'] }],
    [COPILOT, "description: 'For SQL'", { onRequest: 'For SQL' }],
    [CLAUDE, undefined, always],
    [CLAUDE, 'title: A\nkeywords: [a]', always],
    [CLAUDE, 'paths:\n  - "src/**/*.ts"\n  - *.md', { paths: ['src/**/*.ts', '/*.md'] }],
    [KIRO, undefined, always],
    [KIRO, 'inclusion: always', always],
    [KIRO, "inclusion: fileMatch\nfileMatchPattern: '*.tsx'", { paths: ['*.tsx'] }],
    [KIRO, 'inclusion: auto\nname: sql\ndescription: For SQL', { onRequest: 'For SQL' }],
    [KIRO, 'inclusion: manual', mention],
    [WINDSURF, 'trigger: always_on\nglobs: *.py', always],
    [WINDSURF, 'trigger: glob\nglobs: **/*.py, **/.env*', { paths: ['**/*.py', '**/.env*'] }],
    [WINDSURF, 'trigger: model_decision\ndescription: For SQL', { onRequest: 'For SQL' }],
    [WINDSURF, 'trigger: manual', mention],
  ])('reads %s with %j', async (path, frontMatter, trigger) => {
    expect(await project({ [path]: frontMatter ? file(frontMatter) : 'Text.' })).toEqual({
      rules: [{ name: expect.stringMatching(/^\w+\/a$/), content: 'Text.', ...trigger }],
      warnings: [],
    })
  })

  it('knows a file outside its usual folder by its extension or its fields', async () => {
    const dir = await folderWith({
      'a.mdc': file('globs: **/*\nalwaysApply: true', 'A'),
      'b.md': file("applyTo: '**'", 'B'),
      'c.md': file('inclusion: always', 'C'),
      'd.md': file('globs: x\ntrigger: always_on', 'D'),
      'e.md': file('paths: ["src/**/*.ts"]', 'E'),
      'readme.mdc': file('globs: README.md', 'F'),
    })
    expect(await loadRules(dir)).toMatchObject([
      ...Array(4).fill(always),
      { paths: ['src/**/*.ts'] },
      { name: 'readme' },
    ])
  })

  it("reads a tool's folder by itself, and our own rules that are kept there", async () => {
    const root = await folderWith({ [CLAUDE]: 'Text.', '.claude/rules/b.md': file('beforeTool: deploy') })
    expect(await loadRules(join(root, '.claude/rules'))).toMatchObject([always, { beforeTool: ['deploy'] }])
  })

  it("reads all of a project's places, and a copied rule once", async () => {
    const { rules, warnings } = await project({
      '.cursorrules': 'Old.',
      '.github/copilot-instructions.md': 'Shared.',
      '.cursor/rules/web/a.mdc': file('globs: web/**'),
      [KIRO]: 'Shared.',
      'docs/other.md': 'Not a rule.',
    })
    expect(rules.map(({ name }) => name)).toEqual([
      'copilot/copilot-instructions',
      'cursor/.cursorrules',
      'cursor/web/a',
    ])
    expect(warnings).toEqual([expect.stringMatching(/a\.md: skipped, because it is a copy of .*copilot-instructions/)])
  })

  it.each([
    [KIRO, file('inclusion: sometimes'), 0, '"inclusion" is "sometimes", and must be one of: always, fileMatch'],
    [KIRO, file('inclusion: fileMatch'), 0, '"fileMatchPattern" has no glob'],
    [CURSOR, file('globs: *.@(ts|js)'), 0, 'round brackets. Use {a,b}'],
    [WINDSURF, 'Text.', 0, '"trigger" is missing'],
    [CURSOR, file('alwaysApply: maybe'), 0, '"alwaysApply" must be true or false'],
    [CURSOR, file('alwaysApply: true', ''), 0, 'there is no text'],
    ['.cursor/rules/a.txt', 'Text.', 0, 'does not end in .md'],
    [CLAUDE, file('globs: *.ts'), 1, '"globs" has no effect in a claude rule'],
    [KIRO, 'See #[[file:api.yaml]].', 1, 'as written'],
    ['src/a.ts', '', 0, 'no rules in .claude/rules'],
  ])('warns about %s holding %j', async (path, text, count, warning) => {
    const { rules, warnings } = await project({ [path]: text })
    expect([rules.length, warnings]).toEqual([count, [expect.stringContaining(warning)]])
  })

  it('warns on the console by default, and points from a folder to its project', async () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
    onTestFinished(() => warn.mockRestore())
    expect(await loadRules(await folderWith({ [CLAUDE]: 'Text.' }))).toEqual([])
    expect(warn.mock.calls).toEqual([[expect.stringContaining('not read. Use { project }')]])
  })

  it("follows a project's links only to its own Markdown files", async () => {
    const root = await folderWith({ '.env': 'KEY=1', 'docs/style.md': 'Style.', '.claude/rules/.keep': '' })
    await symlink(join(root, '.env'), join(root, '.claude/rules/env.md'))
    await symlink(join(root, 'docs/style.md'), join(root, '.claude/rules/style.md'))
    await symlink(await folderWith({ 'notes.md': 'Private.' }), join(root, '.claude/rules/outside'))
    const { rules, warnings } = await load({ project: root })
    expect(rules.map(({ content }) => content)).toEqual(['Style.'])
    expect(warnings).toEqual(Array(2).fill(expect.stringContaining('it links to')))
  })

  it("loads a project's other rules beside a broken link and a loop of links", async () => {
    const root = await folderWith({ '.claude/rules/style.md': 'Style.' })
    await symlink(join(root, 'gone'), join(root, '.claude/rules/shared'))
    await symlink(join(root, '.claude/rules'), join(root, '.claude/rules/loop'))
    const { rules, warnings } = await load({ project: root })
    expect(rules.map(({ name }) => name)).toEqual(['claude/style'])
    expect(warnings.sort()).toEqual([expect.stringMatching(/loop: skipped/), expect.stringMatching(/shared: .*ENOENT/)])
  })

  it('keeps a mentioned rule after a summary has replaced the mention, and reads that state', async () => {
    const { rules } = await project({ [KIRO]: file('inclusion: manual') })
    const summarize = {
      name: 'summarize',
      onBeforeTurn: ({ messages, compact }) => messages.length > 2 && compact({ before: 2, summary: 'Earlier.' }),
    }
    const first = await runPlugin([summarize, new SteeringPlugin({ rules })], { input: 'Follow @a.' })
    expect((await first.next('More.')).turns[0].context).toHaveLength(1)

    const stored = JSON.parse(await readFile(new URL('fixtures/mentioned-v1.json', import.meta.url), 'utf8'))
    const restored = await runPlugin(new SteeringPlugin({ rules }), { appState: { 'steering:mentioned': stored } })
    expect(restored.turns[0].context).toHaveLength(1)
  })

  it.each([
    ['Follow @a, please.', 1],
    ['Use #a', 1],
    ['Mail me@a or @about', 0],
  ])('applies a manual rule for %j: %i', async (input, count) => {
    const { rules } = await project({ [KIRO]: file('inclusion: manual') })
    expect((await runPlugin(new SteeringPlugin({ rules }), { input })).turns[0].context).toHaveLength(count)
  })
})
