import { asAssignment, checkAssignment } from '../assignments'
import type { Program, Reader } from '../reader'
import { undecidable } from '../refusal'
import { ANYTHING, computed, literal, sourceOf, type Word, withGaps } from '../word'
import { leadingOptions } from './leading-options'
import { changeDirectory } from './shells'

/** A program that takes options, then `skipped` operands of its own, and runs the rest as a command. */
function wrapper(known: string, skipped = 0): Program {
  return (words, reader) => {
    const { operands } = leadingOptions(words, `${known} --help --version`)
    if (operands.slice(0, skipped).some((word) => word.count !== 'one' || reader.variables.mayBeOption(word))) {
      throw undecidable(sourceOf(words), 'its own arguments are computed')
    }
    reader.command(operands.slice(skipped))
  }
}

function runWithVariables(operands: readonly Word[], reader: Reader): void {
  let at = 0
  for (const word of operands) {
    const assignment = asAssignment(word)
    if (!assignment) break
    checkAssignment(...assignment, true, reader)
    at++
  }
  reader.command(operands.slice(at))
}

const env: Program = (words, reader) => {
  const { options, operands } = leadingOptions(
    words,
    '-i -0 -v -u= -C= --ignore-environment --null --unset= --chdir= --version',
  )
  for (const [name, value] of options) {
    if (name === '-C' || name === '--chdir') changeDirectory(words, reader)
    else if (value) checkAssignment(value.value, literal(''), false, reader)
  }
  runWithVariables(operands, reader)
}

const sudo: Program = (words, reader) => {
  const known =
    '-n -E -H -k -K -b -S -v -l -u= -g= -p= --non-interactive --preserve-env? --set-home --user= --group= --version'
  runWithVariables(leadingOptions(words, known).operands, reader)
}

const command: Program = (words, reader) => {
  const { options, operands } = leadingOptions(words, '-p -v -V')
  if (options.every(([name]) => name === '-p')) reader.command(operands)
}

const XARGS = `-0 -r -t -x -n= -L= -P= -s= -d= -a= -E= -I= -i? -l? -e? --null --no-run-if-empty --verbose --exit --max-args=
  --max-procs= --max-chars= --delimiter= --arg-file= --replace? --max-lines? --eof? --version`

const xargs: Program = (words, reader, piped) => {
  const { options, operands } = leadingOptions(words, XARGS)
  // These read a file instead of the pipe, or cut its names into other pieces.
  const readsOtherText = options.some(([name]) => /^(-[ad]|--arg-file|--delimiter)$/.test(name))
  const inputs = piped && !readsOtherText ? piped : [ANYTHING]
  let inner = operands.length > 0 ? operands : [literal('echo')]
  let appends = true
  for (const [name, marker = literal('{}')] of options) {
    // A later limit on lines or arguments switches the replacing off again.
    if (/^(-[nLl]|--max-(args|lines))$/.test(name)) appends = true
    if (!/^(-[Ii]|--replace)$/.test(name)) continue
    const text = marker.value
    if (!text) throw undecidable(sourceOf(words), 'the text to replace is computed')
    // Each replacement reads the whole command again.
    reader.spend(4 * sourceOf(inner).length)
    inner = inner.map((word) => withGaps(word, text, ...inputs))
    appends = false
  }
  reader.command(appends ? [...inner, computed('<input>', 'any', inputs)] : inner)
}

const nice: Program = (words, reader) => {
  // Its old form is `nice -10 command`.
  wrapper('-n= --adjustment=')(/^--?\d+$/.test(words[1]?.value ?? '') ? words.toSpliced(1, 1) : words, reader)
}

export const WRAPPERS: Readonly<Record<string, Program>> = {
  env,
  sudo,
  command,
  xargs,
  nice,
  doas: wrapper('-n -u='),
  builtin: wrapper(''),
  exec: wrapper('-c'),
  nohup: wrapper(''),
  busybox: wrapper('--list'),
  time: wrapper('-p -v -l -f= --portability --verbose --format='),
  timeout: wrapper('-v -s= -k= --verbose --foreground --preserve-status --signal= --kill-after=', 1),
  stdbuf: wrapper('-i= -o= -e= --input= --output= --error='),
  setsid: wrapper('-c -f -w --ctty --fork --wait'),
  ionice: wrapper('-t -c= -n= --class= --classdata='),
  taskset: wrapper('-a -c --cpu-list', 1),
  flock: wrapper('-s -x -n -o -w= -E= --shared --exclusive --nonblock --timeout=', 1),
  caffeinate: wrapper('-d -i -m -s -u -t='),
  strace: wrapper('-c -f -t -T -e= -s='),
}
