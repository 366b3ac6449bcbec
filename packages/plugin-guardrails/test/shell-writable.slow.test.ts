import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { LocalSandbox } from '@org/agent-sandbox'
import { shellRule } from '@org/plugin-guardrails/shell'
import { afterAll, expect, it } from 'vitest'
import { refusalOf } from './harness'

// These lines are only checked, and never run.

const top = realpathSync(mkdtempSync(`${tmpdir()}/guardrails-writable-`))
afterAll(() => rmSync(top, { recursive: true }))
for (const folder of ['src', 'var', 'other/inner']) mkdirSync(`${top}/${folder}`, { recursive: true })
const links = { logs: 'var', 'src/out': '../other/inner', 'src/dangling': '../new.txt', 'src/loop': 'loop' }
for (const [link, target] of Object.entries(links)) symlinkSync(target, `${top}/${link}`)

const allow = ['cat', 'pytest', 'cd', 'echo', 'ln', 'cp', 'sh', 'env', 'src/check.sh', 'bash src/test.sh']
const check = (line, options = { allow, writable: ['src', 'logs'] }) =>
  refusalOf(
    shellRule({ toolName: 'run', arg: 'line', ...options }),
    { line: line.replace('TOP', top) },
    { sandbox: new LocalSandbox({ cwd: top }) },
  )

it.each([
  "cat > src/a.py <<'EOF'\nprint('$(hi)')\nEOF",
  'pytest > logs/out.txt 2>&1',
  'pytest >> "var/new folder/out.txt" 2>| src/errors',
  'pytest &> logs/out.txt',
  "cd src && cat > a.py <<'EOF'\npass\nEOF",
  'cd TOP && pytest > logs/out.txt\necho done >> logs/out.txt',
  'cd other; cd inner; echo > TOP/src/a',
  'cp src/a src/b && echo > src/a',
  "sh -c 'echo > src/a'",
])('allows %j', async (line) => {
  expect(await check(line)).toBeUndefined()
})

it.each([
  ['echo > a', 'outside the writable folders'],
  ['echo > src-2/a', 'outside'],
  ['echo > src/../a', 'outside'],
  ['echo > src/out/a', 'outside'],
  ['echo > src/out/../a', 'outside'],
  ['echo > src/dangling', 'outside'],
  ['echo > src/a 2> b', 'outside'],
  ['echo 1<> a', 'outside'],
  ["sh -c 'echo > a'", 'outside'],
  ['cd other && echo > src/a', 'outside'],
  ['cd src; echo > a', 'outside'],
  ['cd src && echo || echo > a', 'outside'],
  ['cd src && echo &> a', 'outside'],
  ['cd src && [[ -f a || ! -f b ]] && echo > a', 'outside'],
  ['cd src > a && echo', 'outside'],
  ['cd src && cd .. && echo > a', 'changes directory'],
  ['cd src/out/.. && echo > a', 'changes directory'],
  ['for i in 1 2; do echo > src/a; cd other; done', 'changes directory'],
  ["env -C other sh -c 'echo > src/a'", 'changes directory'],
  ['echo > "src/$name"', 'computed'],
  ['echo > src/ou*/a', 'computed'],
  ['echo > ~/a', 'computed'],
  ['ln -s .. src/up && echo > src/up/a', 'could put a link'],
  ['cp -P src/dangling src/b && echo > src/b', 'could put a link'],
  ['echo 3< a >&3', 'writes a file'],
  ['echo > src/loop', 'too many links'],
  ['echo > src/.git/config', 'what an allowed command runs'],
  ['echo > src/check.sh', 'what an allowed command runs'],
  ['echo > ./src/test.sh', 'what an allowed command runs'],
])('blocks %j', async (line, why) => {
  const refusal = await check(line)
  expect(refusal).toContain(why)
  expect(refusal).toContain('Redirects may write in: src, logs.')
})

it('limits redirects under a deny list too, and resolves them in this process without a sandbox', async () => {
  const rule = shellRule({ toolName: 'run', arg: 'line', deny: ['rm'], writable: [`${top}/src`] })
  expect(await refusalOf(rule, { line: `ls > ${top}/src/a` })).toBeUndefined()
  expect(await refusalOf(rule, { line: `ls > ${top}/src/out/a` })).toContain('outside')
})

it('refuses a folder that only a shell would expand', () => {
  expect(() => check('', { allow, writable: ['src/**'] })).toThrow('"writable" must be an array of paths of folders')
})
