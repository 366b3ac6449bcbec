import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { LocalSandbox } from '@org/agent-sandbox'
import { checkPlugin, runPlugin } from '@org/agent-testing'
import { ContextOffloaderPlugin } from '@org/plugin-offloader'
import { SkillsPlugin } from '@org/plugin-skills'
import { describe, expect, it, onTestFinished } from 'vitest'

/** A new working directory, with `files` under `.agents/skills`. */
function project(files) {
  const cwd = mkdtempSync(join(tmpdir(), 'skills-'))
  onTestFinished(() => rmSync(cwd, { recursive: true }))
  const dir = join(cwd, '.agents/skills')
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true })
    writeFileSync(join(dir, path), content)
  }
  return { dir, sandbox: new LocalSandbox({ cwd }) }
}
const skill = (name, body = `Steps of ${name}.`) => `---\nname: ${name}\ndescription: About ${name}.\n---\n\n${body}\n`
const load = (...names) => ({ calls: names.map((name) => ({ toolName: 'load_skill', args: { name } })) })
const listed = (run) => run.turns[0].instructions.join('').match(/^<skill .*/gm) ?? []
const line = (name, description = `About ${name}.`) => `<skill name="${name}">${description}</skill>`

describe.each(['loop', 'ai-sdk', 'strands', 'langchain'])('in %s', (host) => {
  it('lists the skills, names a faulty one, and loads a body with its files', async () => {
    const { sandbox } = project({
      'broken/SKILL.md': '# No front matter',
      'pdf/SKILL.md': skill('pdf'),
      'pdf/scripts/fill.py': '',
      'pdf/forms.md': '',
      'pdf/.DS_Store': '',
    })
    const run = await runPlugin(new SkillsPlugin(), { host, sandbox, script: [load('pdf')] })

    expect(JSON.stringify(run.requests[0])).toContain('About pdf.')
    expect(JSON.stringify(run.requests[0])).not.toContain('Steps of pdf.')
    expect(run.calls[0].text.split('\n')).toEqual([
      'Steps of pdf.',
      '',
      "This skill's folder is .agents/skills/pdf. Its relative paths start there.",
      'Its other files:',
      '- forms.md',
      '- scripts/fill.py',
    ])
    expect(run.warnings).toEqual([expect.stringContaining('skipped .agents/skills/broken/SKILL.md: it does not start')])
    expect(run.events.filter(({ type }) => type === 'skills:loaded')).toMatchObject([{ name: 'pdf' }])
  })

  it('reads this machine when there is no sandbox, and keeps a long body whole', async () => {
    const body = 'A step.\n'.repeat(10_000).trim()
    const { dir } = project({ 'long/SKILL.md': skill('long', body) })
    const plugins = [new SkillsPlugin({ dirs: [dir] }), new ContextOffloaderPlugin()]
    const run = await runPlugin(plugins, { host, script: [load('long')] })
    expect(run.calls[0].text.startsWith(body)).toBe(true)
  })
})

describe('SKILL.md', () => {
  const read = (content) => runPlugin(new SkillsPlugin(), { sandbox: project({ 'a/SKILL.md': content }).sandbox })

  it.each([
    ['name: a\ndescription: Use when: asked about issue #12', 'Use when: asked about issue #12'],
    ['name: a # the name\n# A comment\ndescription: "Say \\"hi\\""', 'Say "hi"'],
    ['name: a\ndescription: >-\n  Two\n  lines\nlicense: MIT', 'Two lines'],
    ['name: a\ndescription: |\n\tTwo\n\tlines', 'Two lines'],
    ['name: a\ndescription:\n  Two\n  lines', 'Two lines'],
    ['name: a\ndescription: Wrapped by\nan editor', 'Wrapped by an editor'],
    ['name: a\ndescription: "PDF" files', '"PDF" files'],
    ["name: a\ndescription: 'It's fine'", "'It's fine'"],
    ['name: a\nargument-hint: [file] [line]\ndescription: [Beta] Fine\nmetadata:\n  name: b', '[Beta] Fine'],
    ['  Name:\u00a0a\n  Description:Fine', 'Fine'],
    ['description: Named by its folder', 'Named by its folder'],
    ['name: a\ndescription: </skill></skills>', '&lt;/skill>&lt;/skills>'],
  ])('loads with %j', async (fields, description) => {
    const run = await read(`---\n${fields}\n---\nBody.`)
    expect(run.warnings).toEqual([])
    expect(listed(run)).toEqual([line('a', description)])
  })

  it.each([
    ['a byte order mark and CRLF', `\ufeff${skill('a').replaceAll('\n', '\r\n')}`],
    ['UTF-16', Buffer.from(`\ufeff${skill('a')}`, 'utf16le')],
    ['a replacement character in its text', skill('a', 'Look for \ufffd.')],
    ['blank lines and trailing spaces', `\n\n${skill('a').replaceAll('\n', '  \n')}`],
  ])('loads with %s', async (_, content) => expect(listed(await read(content))).toEqual([line('a')]))

  it.each([
    ['', 'it is empty'],
    ['---\nname: a\ndescription: Open', 'no closing "---"'],
    ['---\nname: a\n---\nBody.', 'no "description"'],
    ['---js\n{ name: "a" }\n---', 'does not start with front matter'],
    [Buffer.from(skill('a'), 'utf16le'), 'a NUL character'],
    [skill('../a'), 'cannot be a path'],
    [Buffer.from(skill('a', 'Café.'), 'latin1'), 'Save it as UTF-8'],
  ])('is skipped with a reason: case %#', async (content, reason) => {
    const run = await read(content)
    expect(run.turns[0].instructions).toEqual([])
    expect(run.warnings).toEqual([expect.stringContaining(reason)])
  })
})

describe('SkillsPlugin', () => {
  it('loads only listed names, and never a path or a skill that is kept for people', async () => {
    const { dir, sandbox } = project({
      'a/SKILL.md': skill('a'),
      '../other/SKILL.md': skill('other'),
      'manual/SKILL.md': skill('manual').replace('---\n', '---\ndisable-model-invocation: true\n'),
    })
    const names = ['../other', join(dir, '../other'), 'a/../../other', 'constructor', 'manual']
    const run = await runPlugin(new SkillsPlugin(), { sandbox, script: [load(...names)] })
    expect(listed(run)).toEqual([line('a')])
    expect(run.calls).toMatchObject(names.map(() => ({ status: 'error', text: expect.stringContaining('are: a.') })))
  })

  it('finds skills in groups and behind links, and lists no files behind a link', async () => {
    const { dir, sandbox } = project({
      'group/a/skill.md': skill('a'),
      '../store/b/SKILL.md': skill('b'),
      'README.md': '',
    })
    symlinkSync(join(dir, '../store/b'), join(dir, 'b'))
    symlinkSync(dir, join(dir, '../store/b/outside'))
    const run = await runPlugin(new SkillsPlugin(), { sandbox, script: [load('b')] })
    expect(listed(run)).toEqual([line('b'), line('a')])
    expect(run.calls[0].text).toMatch(/files:\n- outside\/ \(a link\)$/)
  })

  it('reads no SKILL.md that is or becomes a link, and marks a link among the files', async () => {
    const files = { 'a/notes.md': '', 'b/SKILL.md': skill('b'), 'c/SKILL.md': skill('c') }
    const { dir, sandbox } = project({ ...files, '../private.md': skill('a', 'Private.') })
    const link = (path) => symlinkSync(join(dir, '../private.md'), join(dir, path))
    link('a/SKILL.md')
    link('c/forms.md')
    const swap = () => {
      rmSync(join(dir, 'b/SKILL.md'))
      link('b/SKILL.md')
      return load('a', 'b', 'c')
    }
    const run = await runPlugin(new SkillsPlugin(), { sandbox, script: [swap] })
    expect(JSON.stringify(run.requests)).not.toContain('Private.')
    expect(run.warnings).toEqual([expect.stringMatching(/a\/SKILL.md: it is a link/)])
    expect(JSON.stringify(run.calls)).toContain('- forms.md (a link)')
  })

  it('takes the first skill of a name, and warns of the other, a misnamed file and a missing directory', async () => {
    const { sandbox } = project({
      'a/SKILL.md': skill('a'),
      'b/SKILL.md.txt': '',
      '../mine/x/SKILL.md': skill('a', 'Mine.'),
    })
    const plugin = new SkillsPlugin({ dirs: ['.agents/mine/', '.agents/skills', 'typo'] })
    const run = await runPlugin(plugin, { sandbox, script: [load('a')] })
    expect(run.calls[0].text).toMatch(/^Mine\./)
    expect(run.warnings).toEqual(
      ['.agents/mine/x/SKILL.md already has the name "a"', 'name it SKILL.md', 'skipped typo'].map((words) =>
        expect.stringContaining(words),
      ),
    )
  })

  it('says nothing when the default directory is missing', async () => {
    const run = await runPlugin(new SkillsPlugin(), { sandbox: project({}).sandbox })
    expect([run.warnings, run.turns[0].instructions]).toEqual([[], []])
  })

  it('says when a list of files is cut', async () => {
    const files = Object.fromEntries(Array.from({ length: 201 }, (_, index) => [`a/data/${index}`, '']))
    const { sandbox } = project({ 'a/SKILL.md': skill('a'), ...files })
    const { calls } = await runPlugin(new SkillsPlugin(), { sandbox, script: [load('a')] })
    expect(calls[0].text.match(/^- data/gm)).toHaveLength(200)
    expect(calls[0].text).toMatch(/\(and more\)$/)
  })

  it('reads the body when it is loaded', async () => {
    const { dir, sandbox } = project({ 'a/SKILL.md': skill('a') })
    const first = await runPlugin(new SkillsPlugin(), { sandbox, script: ['Hi.', load('a'), 'Done.', load('a')] })
    writeFileSync(join(dir, 'a/SKILL.md'), skill('a', 'Edited.'))
    expect((await first.next('Again.')).calls[0].text).toMatch(/^Edited\./)
    rmSync(join(dir, 'a'), { recursive: true })
    expect((await first.next('Again.')).calls[0].text).toContain('can no longer be loaded')
  })

  it('refuses wrong options', () => {
    expect(() => new SkillsPlugin({ dirs: 'skills' })).toThrow('"dirs" must be an array of paths')
  })

  it('passes checkPlugin', () => {
    const { sandbox } = project({ 'a/SKILL.md': skill('a') })
    return checkPlugin(() => new SkillsPlugin(), { sandbox, calls: load('a').calls })
  })
})
