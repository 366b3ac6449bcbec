import type { Dialect, Program, Reader } from '../reader'
import { undecidable } from '../refusal'
import { computed, FILE_NAMES, sourceOf, type Word } from '../word'
import { leadingOptions } from './leading-options'

const HARMLESS_SETTING = /^(pipefail|errexit|nounset|xtrace|verbose|noglob|noclobber|errtrace)$/

/** Not `extglob`, which turns the subshell `!(x)` into a glob that names a command. */
const HARMLESS_SHOPT =
  /^((null|dot|fail|nocase)glob|glob(star|asciiranges|skipdots)|nocasematch|lastpipe|inherit_errexit|checkwinsize|histappend|huponexit)$/

export const changeDirectory: Program = (_, { variables, writes }) => {
  writes.noteChangeOfDirectory()
  variables.assign('PWD', computed('PWD', 'one', [FILE_NAMES]))
}

/** Checks the text that `script` makes when its words are joined with spaces. */
function runText(script: readonly Word[], words: readonly Word[], dialect: Dialect, reader: Reader): void {
  if (script.some(({ value }) => value === undefined))
    throw undecidable(sourceOf(words), 'the script that it runs is computed')
  if (reader.dialect === 'sh' && script.some(({ source }) => /\$'[^']*\\[nrt]/.test(source))) {
    throw undecidable(sourceOf(words), 'bash and sh would make different scripts of it', 'Use POSIX syntax.')
  }
  reader.script(script.map(({ value }) => value).join(' '), dialect)
}

function runFile(file: Word | undefined, words: readonly Word[], { policy, variables }: Reader): void {
  if (policy.spellsOut(words, file?.value) && !variables.isAssigned('PWD')) return
  if (file?.value && policy.allowsScript(file.value, variables)) return
  throw undecidable(sourceOf(words), 'it runs a script from a file or its input', 'Give the commands themselves.')
}

function shell(dialect: Dialect): Program {
  return (words, reader) => {
    // Unlike getopt, a shell takes the value of -o from the next word even when letters follow it.
    const known = '-c -e -u -x -v -f -l -n -o= --login --norc --noprofile --version'
    const { options, operands } = leadingOptions(words, known)
    const has = (option: string): boolean => options.some(([name]) => name === option)
    const isOdd = options.some(
      ([, value]) => value && !(HARMLESS_SETTING.test(value.value ?? '') && words.includes(value)),
    )
    if (isOdd || /^[+-]/.test(operands[0]?.value ?? ''))
      throw undecidable(sourceOf(words), 'its options are not understood')
    if (has('-c')) runText(operands.slice(0, 1), words, dialect, reader)
    // With -n, the shell only checks the script's syntax.
    else if (has('-n')) return
    else if (words.length > 2 || !has('--version')) runFile(operands[0], words, reader)
  }
}

const source: Program = (words, reader) => runFile(leadingOptions(words, '').operands[0], words, reader)

const set: Program = (words, { policy }) => {
  // -a exports every assignment, which matters only where variables are held back.
  const flags = policy.strict ? /^[-+][euxvfCE]*o?$/ : /^[-+][aeuxvfCE]*o?$/
  for (const { value = '' } of words.slice(1)) {
    if (value === '--') return
    if (!flags.test(value) && !HARMLESS_SETTING.test(value))
      throw undecidable(sourceOf(words), 'it may change how commands are read')
  }
}

const shopt: Program = (words) => {
  if (words.slice(1).every(({ value = '' }) => /^-[suqp]+$/.test(value) || HARMLESS_SHOPT.test(value))) return
  throw undecidable(sourceOf(words), 'it may change how commands are read')
}

const watch: Program = (words, reader) => {
  runText(leadingOptions(words, '-t -b -e -g -c -d? -n= --interval=').operands, words, 'sh', reader)
}

export const SHELLS: Readonly<Record<string, Program>> = {
  bash: shell('bash'),
  sh: shell('sh'),
  dash: shell('sh'),
  ash: shell('sh'),
  eval: (words, reader) => runText(leadingOptions(words, '').operands, words, reader.dialect, reader),
  trap(words, reader) {
    const action = leadingOptions(words, '-l -p').operands.slice(0, 1)
    if (action[0]?.value !== '-') runText(action, words, reader.dialect, reader)
  },
  source,
  '.': source,
  set,
  shopt,
  watch,
  cd: changeDirectory,
  pushd: changeDirectory,
  popd: changeDirectory,
}
