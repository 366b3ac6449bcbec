import { shellRule } from '@org/plugin-guardrails/shell'
import { describe, expect, it } from 'vitest'
import { linesOf, refusalOf } from './harness'

const check = (line, options) => refusalOf(shellRule({ toolName: 'run', arg: 'line', ...options }), { line })

describe('deny', () => {
  const deny = ['git push', 'rm -rf']

  it.each(linesOf('shell-deny-blocked.txt'))('blocks %j', async (line) => {
    expect(await check(line, { deny })).toContain('Any command is allowed except: git push, rm -rf.')
  })

  it.each(linesOf('shell-deny-allowed.txt'))('allows %j', async (line) => {
    expect(await check(line, { deny })).toBeUndefined()
  })

  it.each([
    ['npm publish', 'npm --registry r publish', false],
    ['npm publish', 'npm view publish', true],
    ['docker push', 'docker image push x', false],
    ['git push --force', 'git push origin -uf', false],
    ['git push --force', 'git push origin', true],
    ['git push origin main', 'git push -u origin main', false],
    ['find -name', 'find . -mtime 1 -not -empty -a -print', true],
    ['terraform apply -auto-approve', 'terraform -chdir=x apply --auto-approve=true', false],
    ['/bin/rm', 'rm x', false],
    ['sudo', 'env sudo ls', false],
  ])('with %s denied, %s passes: %s', async (entry, line, passes) => {
    expect((await check(line, { deny: [entry] })) === undefined).toBe(passes)
  })
})

describe('allowScripts', () => {
  const allowScripts = ['*bin/activate', 'test.sh']

  it.each([
    [{ deny: ['rm'], allowScripts }, 'source venv/bin/activate && pytest', true],
    [{ deny: ['rm'], allowScripts }, 'cd app && . .venv/bin/activate && bash -x ./test.sh', true],
    [{ deny: ['rm'], allowScripts }, 'source venv/bin/activate && rm x', false],
    [{ deny: ['rm'], allowScripts }, 'source other.sh', false],
    [{ deny: ['rm'], allowScripts }, 'source "$dir/bin/activate"', false],
    [{ deny: ['rm'], allowScripts: ['*'] }, 'echo rm x | sh /dev/stdin', false],
    [{ deny: ['rm'], allowScripts: ['*'] }, 'echo rm x | source -- /dev/fd/0', false],
    [{ deny: ['rm'], allowScripts: ['*'] }, 'echo rm x | sh', false],
    [{ allow: ['cd', 'bash'], allowScripts }, 'bash test.sh', true],
    [{ allow: ['cd', 'bash'], allowScripts }, 'cd other; bash test.sh', false],
    [{ allow: ['ls'], allowScripts }, 'bash test.sh', false],
  ])('with %j, %s passes: %s', async (options, line, passes) => {
    expect((await check(line, options)) === undefined).toBe(passes)
  })
})

describe('allow', () => {
  const programs = 'cd echo printf read export env xargs find sort rg sed awk ls'.split(' ')
  const allow = ['git status', 'git diff', './check.sh', ...programs]

  it.each(linesOf('shell-allow-blocked.txt'))('blocks %j', async (line) => {
    expect(await check(line, { allow })).toContain('Allowed commands: git status, git diff')
  })

  it.each([
    'git status',
    '"git" status --short 2>&1 >/dev/null',
    '/usr/bin/git --no-pager -C d status',
    'LC_ALL=C GIT_PAGER=cat git diff -- "$file"',
    'dir=src; ls "$dir" | xargs rg x --',
    'git diff --stat -- "$file"; rg -n -- "$pattern"',
    './check.sh < input',
    "find . -name '*.ts' -not -path '*/dist/*' | xargs sed -n 1p",
    "rg -l 'old name' src | xargs -I{} rg -c other {} 2>/dev/null",
    'for f in $(ls src); do sed -n 1p src/$f; done',
    '# nothing',
  ])('allows %j', async (line) => {
    expect(await check(line, { allow })).toBeUndefined()
  })

  it.each([
    [{ allow: ['git status'] }, 'git status && echo ok', false],
    [{ allow: ['git status'] }, 'timeout 5 git status', false],
    [{ allow: ['git status', 'timeout'] }, 'timeout 5 git status', true],
    [{ allow: ['git'], deny: ['git push'] }, 'git push', false],
    [{ allow: ['npm test'] }, 'NODE_ENV=test npm test', false],
    [{ allow: ['npm test'], allowEnv: ['NODE_ENV'] }, 'NODE_ENV=test npm test', true],
    [{ allow: ['bash test.sh'] }, 'bash test.sh --quick', true],
    [{ allow: ['bash'] }, 'bash test.sh', false],
    [{ allow: ['sed -i'] }, 'sed -i s/a/b/ file', true],
    [{ allow: ['sed -i'] }, "sed -i '3a\\\nimport os' app.py", true],
    [{ allow: ['git'] }, 'git show $(git log -1 --format=%H -- a.ts) $(git rev-list --max-parents=0 HEAD)', true],
    [{ allow: ['git'] }, 'git show $(git log -1 --format=%H --format=%s)', false],
    [{ allow: ['git'] }, 'git config --file .gitmodules --list', true],
    [{ allow: ['git'] }, 'git config --file --list core.pager rm', false],
    [{ allow: ['git stash'] }, 'git stash show -p --output=file', false],
    [{ allow: ['git stash'] }, 'git stash list -- --output=file', false],
    [{ allow: ['tar'] }, 'tar tzf Images.tgz', true],
    [{ allow: ['tar'] }, 'tar cfI a.tar rm x', false],
    [{ allow: ['grep', 'cut', 'sed'] }, 'n=$(grep -n main a.js | cut -d: -f1); sed -n "$n,+20p" a.js', true],
    [{ allow: ['grep', 'cut', 'sed'] }, 'n=$(grep -n main a.js | cut -d: -f2); sed -n "$n,+20p" a.js', false],
    [{ allow: ['grep', 'echo'] }, "n=$(grep -c 'a b' file); echo $((n + 1))", true],
    [{ allow: ['grep', 'echo'] }, 'n=$(grep -c a file other); echo $((n + 1))', false],
    [{ deny: ['rm'] }, 'grep() { cat x; }; echo $(($(grep -n a b | cut -d: -f1)))', false],
    [{ allow: ['seq', 'sed'] }, 'sed "a$(seq 2)e rm x" file', false],
    [{ allow: ['grep'] }, "grep -c $'\\r' file", true],
    [{ allow: [] }, 'ls', false],
    [{ allow: ['ls'] }, 'n=1; ((n > 0)) && [[ a == a && b == b ]] && ls', false],
    [{ allow: ['ls'], shell: 'bash' }, 'n=1; ((n > 0)) && [[ a == a && b == b ]] && ls', true],
    [{ allow: ['ls', 'sh'], shell: 'bash' }, "sh -c '((1 > 0))'", false],
  ])('with %j, %s passes: %s', async (options, line, passes) => {
    expect((await check(line, options)) === undefined).toBe(passes)
  })

  it.each([
    ['git status && rm -r d', '`rm -r d` is not allowed.'],
    ['git status > f', 'The redirect `> f` is not allowed, because it writes a file.'],
    ['$x status', "`$x status` cannot be checked, because the command's name is computed. Write it out."],
  ])('says why it blocks %s', async (line, why) => {
    expect(await check(line, { allow: ['git status'] })).toBe(`${why} Allowed commands: git status.`)
  })
})

it.each([
  ['substitutions', `echo ${'$(echo '.repeat(10_000)}${')'.repeat(10_000)}`],
  ['substitutions among escaped brackets', `echo ${'<(a \\) '.repeat(14_000)}`],
  ['subshells', `${'( '.repeat(20_000)}ls${' )'.repeat(20_000)}`],
  ['groups', `${'{ '.repeat(15_000)}ls${'; }'.repeat(15_000)}`],
  ['defaults', `echo ${'${x:-'.repeat(15_000)}${'}'.repeat(15_000)}`],
  ['arithmetic', `echo $((${'('.repeat(40_000)}1${')'.repeat(40_000)}))`],
  ['tests', `[[ ${'( '.repeat(20_000)}a${' )'.repeat(20_000)} ]]`],
  ['here-documents', `cat ${'<<a '.repeat(20_000)}`],
  ['functions', `${'f() '.repeat(24_000)}{ ls; }`],
  ['replacements', `xargs ${'-Ia '.repeat(16_000)}ls ${'a '.repeat(16_000)}`],
  ['wrappers', `${'env '.repeat(20_000)}ls`],
  ['evals', `${'eval '.repeat(19_000)}ls`],
  ['finds', `${'find -exec '.repeat(60)}ls`],
])('blocks deep %s without overflowing the stack', async (_, line) => {
  expect(await check(line, { deny: ['git push'] })).toMatch(/nested|too complex|not valid shell|more than 1000/)
})

it('turns away too many substitutions unparsed, however their brackets are hidden', async () => {
  const deny = ['rm']
  expect(await check(`echo ${'$(a \\) '.repeat(250)}${'a '.repeat(48_000)}`, { deny })).toContain('too complex')
  expect(await check('x=$(ls); '.repeat(300), { deny })).toBeUndefined()
})

it('allows a long line that is not deep', async () => {
  expect(await check('ls -l && '.repeat(11_000).concat('ls'), { allow: ['ls'] })).toBeUndefined()
})

it.each(['git *', 'a && b', 'X=1 ls', 'ls > f', '$x', "'open"])('refuses the entry %s', (entry) => {
  expect(() => shellRule({ toolName: 'run', arg: 'line', deny: [entry] })).toThrow(`unlike "${entry}"`)
})

it('refuses to guard nothing', () => {
  expect(() => shellRule({ toolName: 'run', arg: 'line' })).toThrow('give "allow", "deny" or both')
})
