import type { Program } from '../reader'
import { undecidable } from '../refusal'
import { literal, sourceOf } from '../word'
import { awk } from './awk'
import { find } from './find'
import { git } from './git'
import { launcherNamed } from './launchers'
import { leadingOptions } from './leading-options'
import { checkRiskyOptions, type RiskyOptions } from './risky-options'
import { sed } from './sed'
import { SHELLS } from './shells'
import { VARIABLE_BUILTINS } from './variable-builtins'
import { WRAPPERS } from './wrappers'

function withRisky(risky: RiskyOptions): Program {
  return (words, reader) => checkRiskyOptions(words, risky, reader)
}

function withOnly(options: string): Program {
  return (words, { variables }) => {
    const computed = leadingOptions(words, options).operands.find((word) => variables.mayBeOption(word))
    if (computed) throw undecidable(sourceOf(words), `${computed.source} may be an option`)
  }
}

const TAR: RiskyOptions = {
  runs: '-I -F --use-compress-program --to-command --checkpoint-action --info-script --new-volume-script --rsh-command --rmt-command',
  valued: '-f -C -b -g -H -K -L -N -T -V -X',
}

const tar: Program = (words, reader) => {
  // In its old form, as in `tar cIf`, each letter of the first word is an option.
  const letter = /^\w*([IF])/.exec(words[1]?.pieces[0] ?? '')?.[1]
  checkRiskyOptions(letter ? words.with(1, literal(`-${letter}`)) : words, TAR, reader)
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
  rg: withRisky({ runs: '--pre --hostname-bin', valued: '-e -f -g -t -T -A -B -C -m -M -r -j -E -d' }),
  fd: withRisky({ runs: '-x -X --exec --exec-batch', valued: '-e -t -E -d -S -o -c -j -C' }),
  sort: withRisky({ runs: '--compress-program', writes: '-o --output', valued: '-k -t -S -T -o' }),
  split: withRisky({ runs: '--filter', valued: '-a -b -C -l -n -t' }),
  tree: withRisky({ writes: '-o -R', valued: '-L -P -I -H -T' }),
  tar,
  // hash -p gives a name to any program, jobs -x runs one, and wait -p sets a variable.
  hash: withOnly('-r -l -t -d'),
  jobs: withOnly('-l -n -p -r -s'),
  wait: withOnly('-n -f'),
}

/** They run commands, or give a name a new meaning, in ways that are not followed. */
const OPAQUE =
  /^(alias|enable|fc|bind|complete|compgen|rbash|zsh|m?ksh|t?csh|fish|pwsh|su|runuser|sg|pkexec|chroot|nsenter|unshare|setpriv|prlimit|chrt|setarch|fakeroot|script|parallel|ltrace|at|batch|systemd-run|ld(-linux[\w-]*)?\.so[.\d]*)$/

const opaque: Program = (words, { policy }) => {
  if (policy.spellsOut(words, words[1]?.value)) return
  throw undecidable(sourceOf(words), 'it can run other commands in ways that are not followed')
}

export function programNamed(name: string): Program | undefined {
  if (Object.hasOwn(PROGRAMS, name)) return PROGRAMS[name]
  if (OPAQUE.test(name)) return opaque
  return launcherNamed(name)
}
