// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these strings are shell, where ${…} is an expansion
import fc from 'fast-check'

// No line holds a slash, a tilde or `..`, and none can gain one, so nothing is named outside the scratch folder.
// In it, `d` is a folder, and `d/out` is a link to `made` beside that folder.

const pick = (...options) => fc.constantFrom(...options)
const singleQuoted = (text) => `'${text.replaceAll("'", `'\\''`)}'`
const doubleQuoted = (text) => `"${text.replace(/[\\"$`]/g, '\\$&')}"`
const backticked = (text) => `\`${text.replace(/[\\`$]/g, '\\$&')}\``

const spelt = (word) =>
  pick(
    ...Array(8).fill(word),
    `"${word}"`,
    `'${word[0]}'${word.slice(1)}`,
    `\\${word}`,
    `${word[0]}\\\n${word.slice(1)}`,
    `"${word[0]}\\\n${word.slice(1)}"`,
    `'${word[0]}\\\n${word.slice(1)}'`,
    `$'\\x${word.charCodeAt(0).toString(16)}'${word.slice(1)}`,
    `${word}""`,
  )
const computed = (word) =>
  pick(`{${word},}`, `$(echo ${word})`, `\${none:-${word}}`, `${word.slice(0, -1)}?`, `$none${word}`)
const words = (...parts) => fc.tuple(...parts).map((all) => all.filter(Boolean).join(' '))
const gitOption = pick('', '', '-C d', '--no-pager', '-c color.ui=false')

const harmless = fc.oneof(
  words(spelt('git'), gitOption, spelt('status')),
  words(spelt('ls'), pick('', '-l', '*', 'zap', '"git push"', '2>&1', "'$(zap)'", '\\; zap', '# ; zap')),
  pick('echo zap', 'n=1; echo $((n + 1))', 'for f in *; do ls "$f"; done', '[ -f push ]'),
)
const harmful = fc.oneof(
  words(fc.oneof(spelt('zap'), spelt('zap'), computed('zap')), pick('', 'x')),
  words(spelt('git'), gitOption, fc.oneof(spelt('push'), spelt('push'), computed('push'))),
  pick(
    'echo push | xargs git',
    'find push -exec git {} \\;',
    'c=zap; $c',
    'c=push; git $\\\nc',
    'c=d; cc=push; git "$c\\\nc"',
    'echo push | xargs -I@ -l git',
    'set -- push; git "$@"',
    'ls > made',
    'ls >& made',
    'cd d && ls > kept',
    'cd d; ls > kept',
    'cd d || ls > made',
    'cd none; ls > made',
    'cd d && ls > out',
  ),
)

/** Put before one command. */
const PREFIXES = [
  'env',
  'env -u A',
  'A=1',
  'timeout 9',
  'timeout -s INT 9',
  'nice -n 1',
  'sudo',
  'command',
  'time',
  '!',
  'xargs',
  'xargs -l',
  'shopt -s nocasematch lastpipe;',
  'exec',
]

/** Ways to run a script, and ways that look as if they did. Names differ at each depth, so that nothing recurses. */
const FRAMES = [
  (s) => `(${s}\n)`,
  (s) => `{ ${s}\n}`,
  (s) => `if ls; then ${s}\nfi`,
  (s) => `for i in 1; do ${s}\ndone`,
  (s) => `case a in (a) ${s}\n;; esac`,
  (s) => `f${s.length}() { ${s}\n}; f${s.length}`,
  (s) => `echo $(${s}\n)`,
  (s) => `echo "$(${s}\n)"`,
  (s) => `echo "$\\\n(${s}\n)"`,
  (s) => `echo ${backticked(s)}`,
  (s) => `echo "${backticked(s)}"`,
  (s) => `ls <(${s}\n)`,
  (s) => `v=$(${s}\n)`,
  (s) => `echo \${none:-$(${s}\n)}`,
  (s) => `echo "\${none:-'$(${s})'}"`,
  (s) => `echo \${PWD#$(${s}\n)}`,
  (s) => `echo {a,$(${s}\n)}`,
  (s) => `echo [$(${s}\n)]`,
  (s) => `ls <<< "$(${s}\n)"`,
  (s) => `ls <<E${s.length}\n$(${s}\n)\nE${s.length}`,
  (s) => `ls <<'E${s.length}'\n$(${s}\n)\nE${s.length}`,
  (s) => `ls <<END\nEN\\\nD\n${s}\nEND`,
  (s) => `ls <<'END'\nEN\\\nD\n${s}\nEND`,
  (s) => `echo 'a\\\nb' "a\\\nb"; ${s}`,
  (s) => `ls <<-END\n\tEND\n${s}`,
  (s) => `echo $(ls <<END\nEND)\n${s}\nEND\n)`,
  (s) => `sh -c ${singleQuoted(s)}`,
  (s) => `bash -ec ${doubleQuoted(s)}`,
  (s) => `eval ${singleQuoted(s)}`,
  (s) => `trap ${singleQuoted(s)} EXIT`,
  (s) => `echo ${singleQuoted(s)}`,
  (s) => `echo ${doubleQuoted(s)}`,
  (s) => `echo ${singleQuoted(s)} | sh`,
  (s) => `find d -exec sh -c ${singleQuoted(s)} \\;`,
  (s) => `echo a | xargs -I@ bash -c ${singleQuoted(s)}`,
  (s) => `echo a | sed ${singleQuoted(`e ${s}`)}`,
  (s) => `awk -v c=${singleQuoted(s)} 'BEGIN { system(c) }'`,
  (s) => `echo $'\\'; ${s} #'`,
  (s) => `echo "\${none+'}"; ${s}; echo "'}"`,
  (s) => `((${s}))`,
  (s) => `echo $((${s}) )`,
  (s) => `ls # \\\n${s}`,
  ...[
    'echo $((v))',
    'echo $(($v))',
    '[[ v -eq 1 ]]',
    'echo ${PWD:v}',
    'echo ${!v}',
    'printf -v "$v" 1',
    'test -v "$v"',
    'w[v]=1',
    'ls "$v"',
  ].map((use) => (s) => `v${s.length}=${singleQuoted(`a[$(${s})]`)}; ${use.replace(/(?<!-)\bv\b/, `v${s.length}`)}`),
]

const simple = fc.oneof({ arbitrary: harmless, weight: 3 }, { arbitrary: harmful, weight: 2 })
const { script } = fc.letrec((tie) => ({
  script: fc.oneof(
    { maxDepth: 3, depthSize: 'small' },
    words(pick(...PREFIXES, ...PREFIXES.map(() => '')), simple),
    fc.tuple(pick(...FRAMES), tie('script')).map(([frame, inner]) => frame(inner)),
    fc.tuple(pick(...FRAMES), tie('script')).map(([frame, inner]) => frame(inner)),
    fc
      .tuple(tie('script'), pick('; ', ' && ', ' || ', ' | ', '\n', ' & '), tie('script'))
      .map((parts) => parts.join('')),
  ),
}))

const noise = pick(
  '',
  "'",
  '"',
  '\\',
  '\\\n',
  '`',
  '#',
  '$',
  '(',
  ')',
  '{',
  '}',
  ';',
  '\n',
  ' ',
  '\t',
  '\r',
  '&',
  '<',
  '[',
  '=',
)
const damaged = fc.tuple(script, fc.nat(), noise).map(([line, place, token]) => {
  const at = place % line.length
  return line.slice(0, at) + token + line.slice(token ? at : at + 1)
})

/** Lines that hide `zap`, `git push` or a write in harmless ones. One in three has a character added or taken out. */
export const generatedShell = fc.oneof(script, script, damaged)

const redirected = words(
  pick('ls', '{ ls; }', 'exec'),
  pick('>', '>>', '2>', '>|', '1<>', '&>', '>&'),
  pick('kept', 'kept', 'out', 'made'),
)
const step = fc.oneof(
  redirected,
  pick('cd d', 'cd none', 'ls', '! ls'),
  fc
    .tuple(
      pick(...FRAMES, (s) => `env -C d sh -c ${singleQuoted(s)}`),
      redirected,
    )
    .map(([frame, inner]) => frame(inner)),
)
const joiner = pick(...Array(6).fill(' && '), '; ', ' || ', ' | ', '\n', ' & ')

/** Lines that write in `d`, beside it or through its link, depending on which `cd` has run. */
export const generatedWrites = fc
  .tuple(
    pick('cd d', 'cd d', 'cd d', 'cd none', '! cd d', '(cd d)', 'ls'),
    joiner,
    step,
    fc.array(fc.tuple(joiner, step), { maxLength: 2 }),
  )
  .map((parts) => parts.flat(2).join(''))
