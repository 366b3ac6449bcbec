import { symlink } from 'node:fs/promises'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { runPlugin } from '@org/agent-testing'
import { SteeringPlugin } from '@org/plugin-steering'
import { loadRules } from '@org/plugin-steering/files'
import { describe, expect, it } from 'vitest'
import { file, folderWith } from './folders'

const load = async (content) => (await loadRules(await folderWith({ 'rule.md': content })))[0]
const always = file('always: true')

describe('loadRules', () => {
  it('gives rules of each kind that steer an agent', async () => {
    const dir = await folderWith({
      'tone.md': file('always: true\ndescription: For reviewers', 'Be brief.'),
      'refunds.md': file('keywords: [refund]', 'Ask for the order.'),
      'other.md': file('keywords: [invoice]', 'Not needed.'),
      'deploy.md': file('beforeTool: deploy', 'Read the log.'),
    })
    const plugin = new SteeringPlugin({ rules: await loadRules(dir) })
    const script = [{ calls: [{ toolName: 'deploy' }] }]
    const run = await runPlugin(plugin, { input: 'A refund, please.', tools: { deploy: 'done' }, script })
    expect(run.turns[0]).toEqual({
      instructions: [expect.stringContaining('Be brief.')],
      context: [expect.stringContaining('Ask for the order.')],
    })
    expect(run.calls[0].text).toContain('Read the log.')
  })

  it('names rules by their sorted paths, follows links, and leaves other files alone', async () => {
    const rules = {
      'b.MD': always,
      'a/z.markdown': always,
      'c.md.txt': always,
      'd.md': file('name: own\nalways: true'),
    }
    const others = {
      'README.md': 'Notes',
      '._b.md': '\0',
      '~$b.md': '\0',
      '.git/x.md': '',
      'b.md~': '',
      'logo.png': '',
    }
    const dir = await folderWith({ ...rules, ...others })
    const shared = await folderWith({ 'team.md': always })
    await symlink(shared, join(dir, 'shared'))
    await symlink(join(shared, 'team.md'), join(dir, 'link.md'))
    const warnings = []
    const loaded = await loadRules({ dir: pathToFileURL(dir), onWarning: (message) => warnings.push(message) })
    const names = loaded.map(({ name }) => name)
    expect(warnings).toEqual([expect.stringContaining('logo.png: skipped')])
    expect(names).toEqual(['a/z', 'b', 'c', 'own', 'link', 'shared/team'])
  })

  const clean = file('beforeTool: [deploy, rollback]', 'Prüfe 日本語 🙂\n\n---\n\nMore.')
  it.each([
    ['a byte-order mark', `\ufeff${clean}`],
    ['UTF-16', Buffer.from(`\ufeff${clean}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${clean}`, 'utf16le').swap16()],
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['CR', clean.replaceAll('\n', '\r')],
    ['blank lines', `\n \n${clean.replace(']\n---\n', ']\n\n---\n\n')}\n\n`],
    ['no final newline', clean.trimEnd()],
    ['spaces after the dashes', clean.replace('---\n', '--- \n').replace(']\n---', ']\n---\t')],
    ['no-break spaces', clean.replace(': ', ':\u00a0')],
    ['a comment', clean.replace(']', '] # why')],
    ['a block list', clean.replace(' [deploy, rollback]', '\n- deploy\n- rollback')],
    ['commas and no brackets', clean.replace(/[[\]]/g, '')],
    ['semicolons', clean.replace('[deploy, rollback]', 'deploy; rollback;')],
    ['curly quotes', clean.replace('deploy, rollback', '“deploy”, ‘rollback’')],
  ])('reads the same rule from a file with %s', async (_, content) => {
    expect(await load(content)).toEqual({
      name: 'rule',
      content: 'Prüfe 日本語 🙂\n\n---\n\nMore.',
      beforeTool: ['deploy', 'rollback'],
    })
  })

  it.each(['true', 'True', 'yes', '"true"'])('reads "always: %s" as true', async (word) => {
    expect(await load(file(`always: ${word}`))).toMatchObject({ always: true })
  })

  it.each([
    ['', 'it is empty'],
    ['# Just text', 'must start with front matter'],
    ['---\nalways: true\nText.', 'no closing "---"'],
    [file(''), 'can never apply'],
    [file('always: no'), 'can never apply'],
    [file('always: sometimes'), '"always" must be true or false, not "sometimes"'],
    [file('always:true'), 'a space after the colon'],
    [file('keyword: a'), 'no field "keyword". The fields are: name, description, always, keywords, beforeTool'],
    [file('path: a'), 'no field "path"'],
    [file('paths:'), '"paths" is empty'],
    [file('paths:\n  - *.ts\ntitle: a'), 'no field "title"'],
    [file('paths:\n  - *.ts\nname: "a'), 'at line 4'],
    [file('always: true\nglobs: a'), 'no field "globs"'],
    [file('trigger: deploy'), 'no field "trigger"'],
    [file('keywords:'), '"keywords" is empty'],
    [file('keywords: ["*"]'), '"keywords" is empty'],
    [file('keywords: [a: b]'), '"keywords" must be a list of words'],
    [file('keywords: [*sql]'), 'sql. Put quotes around'],
    [file('keywords: [!urgent, b]'), 'keywords: [!urgent, b]'],
    [file('name: a\nkeywords: "open'), 'at line 3'],
    [file('always: true\nalways: false'), 'must be unique'],
    [file('name: [a]\nalways: true'), '"name" must be text'],
    [file('keywords: a\nbeforeTool: b'), 'both "keywords" and "beforeTool"'],
    [file('always: true', ' '), 'no text after the front matter'],
    [Buffer.from(file('always: true', 'café'), 'latin1'), 'Save it as UTF-8'],
    [Buffer.from(always, 'utf16le'), 'Save it as UTF-8'],
    [file('always: true', 'x'.repeat(256 * 1024)), 'the limit is 262144'],
  ])('names the file and its mistake (%#)', async (content, words) => {
    const error = await load(content).catch((thrown) => thrown)
    expect(error).toMatchObject({ code: 'INVALID_RULE_FILE', message: expect.stringContaining(words) })
    expect(error.message).toContain('rule.md: ')
  })

  it('names every faulty file at once', async () => {
    const dir = await folderWith({ 'a.md': always, 'b.md': file('name: a\nalways: true'), 'c.md': '' })
    await symlink(join(dir, 'gone'), join(dir, 'd.md'))
    await expect(loadRules(dir)).rejects.toThrow(
      /b\.md: its "name", "a", is also that of .*a\.md\n.*c\.md: .*\n.*d\.md: ENOENT/,
    )
  })

  it('keeps its error short', async () => {
    const files = Array.from({ length: 50 }, (_, index) => [`${index}.md`, file(`${'x'.repeat(900)}: 1`)])
    const { message } = await loadRules(await folderWith(Object.fromEntries(files))).catch((error) => error)
    expect(message).toMatch(/^(?:.{1,450}\n){10}…and 40 more\.$/)
  })

  it('names a folder that it cannot read', async () => {
    const dir = await folderWith({})
    expect(await loadRules(dir)).toEqual([])
    await expect(loadRules(join(dir, 'missing'))).rejects.toThrow(/cannot read the folder .*missing: ENOENT/)
    await expect(loadRules()).rejects.toThrow('"dir" must be the path or file URL of a folder')
    await symlink(dir, join(dir, 'loop'))
    await expect(loadRules(dir)).rejects.toThrow('ELOOP')
  })
})

describe('keywords', () => {
  it.each([
    ['drop', 'DROP the table', true],
    ['drop', 'the dropoff point', false],
    ['drop', 'a backdrop, then drop.', true],
    ['drop*', 'the dropoff point', true],
    ['drop*', 'a backdrop', false],
    ['"*sql"', 'PostgreSQL', true],
    ['money back', 'my money\n  back', true],
    ['c++', 'in C++20', true],
    ['.env', 'read app.env', true],
    ['a.b', 'axb', false],
    ['404', 'error 404!', true],
    ['1.10', 'version 1.1', false],
    ['café', 'CAFE\u0301', true],
    ['caf', 'café', false],
    ["don't", 'Don’t', true],
    ['iade', 'İade istiyorum', true],
    ['возврат', 'Нужен ВОЗВРАТ', true],
    ['кот', 'который', false],
    ['发票，退款', '我想要退款谢谢', true],
    ['sql', '请写ＳＱＬ查询', true],
    ['배포', '배포를 해줘', true],
  ])('%s in %j: %s', async (keywords, lastMessage, expected) => {
    const { when } = await load(file(`keywords: ${keywords}`))
    expect([when({ lastMessage }), when({ lastMessage })]).toEqual([expected, expected])
  })
})
