import { programOf } from '../entries'
import type { Program } from '../reader'
import { undecidable } from '../refusal'
import { literal, sourceOf } from '../word'
import { awk } from './awk'
import { find } from './find'
import { git } from './git'
import { checkRiskyOptions, type RiskyOptions } from './risky-options'
import { sed } from './sed'
import { SHELLS } from './shells'
import { VARIABLE_BUILTINS } from './variable-builtins'
import { WRAPPERS } from './wrappers'

function withRisky(risky: RiskyOptions): Program {
  return (words, reader) => checkRiskyOptions(words, risky, reader)
}

const PROGRAMS: Readonly<Record<string, Program>> = {
  ...WRAPPERS,
  ...SHELLS,
  ...VARIABLE_BUILTINS,
  find,
  git,
  sed,
  awk,
  gawk: awk,
  mawk: awk,
  nawk: awk,
  rg: withRisky({ runs: '--pre --hostname-bin', valued: '-e -g -t -T -A -B -C -m' }),
  fd: withRisky({ runs: '-x -X --exec --exec-batch', valued: '-e -t -E -d' }),
  sort: withRisky({ runs: '--compress-program', writes: '-o --output', valued: '-k -t -S -T' }),
  split: withRisky({ runs: '--filter' }),
  tree: withRisky({ writes: '-o -R' }),
  tar: withRisky({
    runs: '-I -F --use-compress-program --to-command --checkpoint-action --info-script --new-volume-script --rsh-command --rmt-command',
    valued: '-f -C',
  }),
  hash: withRisky({ runs: '-p' }),
  jobs: withRisky({ runs: '-x' }),
}

/** They run commands, or give a name a new meaning, in ways that are not followed. */
const OPAQUE =
  /^(alias|enable|fc|bind|complete|compgen|rbash|zsh|m?ksh|t?csh|fish|pwsh|su|runuser|sg|pkexec|chroot|nsenter|unshare|setpriv|prlimit|setarch|fakeroot|script|parallel|ltrace|at|batch|systemd-run|ld(-linux[\w-]*)?\.so[.\d]*)$/

const opaque: Program = (words, { policy }) => {
  if (policy.spellsOut(words, words[1]?.value)) return
  throw undecidable(sourceOf(words), 'it can run other commands in ways that are not followed')
}

/** They may run what their arguments hold, each with a syntax of its own. */
const LAUNCHER = /^(ssh|npx|pnpx|bunx|uvx|tmux|screen|gdb|valgrind|cross-env|dotenv|python[\d.]*|node|perl|ruby|php)$/
const LAUNCHING_SUBCOMMAND = /^(exec|run|x|dlx)$/

/** Looks for a denied command anywhere in the arguments. It catches a plain mention, and no more. */
const launcher: Program = (words, reader) => {
  const tokens = words.flatMap(
    (word) =>
      word.value
        ?.split(/[\s;&|()[\]'"`,]+/)
        .filter(Boolean)
        .map(literal) ?? word,
  )
  for (const [index, { value = '' }] of tokens.entries()) {
    if (index === 0 || !reader.policy.denies(programOf(value))) continue
    reader.spend(tokens.length)
    reader.policy.checkNotDenied(tokens.slice(index), reader.variables)
  }
}

const mayLaunch: Program = (words, reader) => {
  const at = words.findIndex(({ value = '' }) => LAUNCHING_SUBCOMMAND.test(value))
  if (at > 0) launcher(words.slice(at), reader)
}

export function programNamed(name: string): Program | undefined {
  if (Object.hasOwn(PROGRAMS, name)) return PROGRAMS[name]
  if (OPAQUE.test(name)) return opaque
  if (LAUNCHER.test(name)) return launcher
  return /^(npm|pnpm|yarn|bun|bundle|uv|poetry|pipenv|conda|direnv|mise|docker|podman|kubectl)$/.test(name)
    ? mayLaunch
    : undefined
}
