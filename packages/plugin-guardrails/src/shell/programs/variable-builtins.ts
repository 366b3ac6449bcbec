import { checkArithmetic } from '../arithmetic'
import { asAssignment, checkAssignment } from '../assignments'
import type { Program } from '../reader'
import { undecidable } from '../refusal'
import { computed, couldBe, literal, sourceOf } from '../word'
import { leadingOptions } from './leading-options'

// These built-ins take the names of variables, and bash runs the commands in a name such as `a[$(…)]`.

const declare: Program = (words, reader) => {
  // Left out: -n makes one name stand for another, and -i does arithmetic on every later value.
  const { options, operands } = leadingOptions(words, '-a -A -g -p -r -x')
  const flags = options.map(([name]) => name).join('')
  const isExport = words[0]?.value === 'export'
  for (const word of operands) {
    const [name, value] = asAssignment(word) ?? [word.value, computed(word.source, 'one', [word.value ?? ''])]
    const mayBeList = word.value !== name && /^(\(|$)/.test(value.pieces[0] ?? '') && reader.variables.isWild(value)
    if (mayBeList && (!isExport || /a/i.test(flags)))
      throw undecidable(word.source, 'the value may be expanded again as an array')
    checkAssignment(name, value, isExport || flags.includes('x'), reader)
  }
}

/** A built-in that fills the variables named by its operands, and by the option `naming`, with what it reads. */
function reading(known: string, naming?: string): Program {
  return (words, reader) => {
    const { options, operands } = leadingOptions(words, known)
    const names = [...options.flatMap(([name, value]) => (name === naming && value ? value : [])), ...operands]
    for (const name of names) checkAssignment(name.value, computed(name.source), false, reader)
  }
}

const unset: Program = (words, reader) => {
  for (const name of leadingOptions(words, '-f -v').operands) {
    checkAssignment(name.value, name.value ? literal('') : name, false, reader)
  }
}

const printf: Program = (words, reader) => {
  const [, first, name, ...rest] = words
  const assigns = first?.value === '-v' && name !== undefined
  if (assigns) checkAssignment(name.value, computed(name.source), false, reader)
  const [format, ...values] = (assigns ? rest : words.slice(1)).filter(({ value }, at) => at > 0 || value !== '--')
  if (!format) return
  // %n sets a variable too, though only to a number.
  const mayCount = format.value === undefined ? reader.policy.strict : /%[-+ #'\d.*hjlLtz]*n/.test(format.value)
  if (format.value?.startsWith('-v') || reader.variables.mayBeOption(format) || (mayCount && values.length > 0)) {
    throw undecidable(sourceOf(words), 'it may set a variable', "Give a plain format first, such as '%s'.")
  }
}

const test: Program = (words, { variables }) => {
  const args = words.slice(1)
  const isRisky = args.some((word, index) => {
    if (word.count !== 'one' && variables.isWild(word)) return true
    const mayAsk = word.value === '-v' || (variables.mayBeOption(word) && couldBe(word, '-v'))
    const next = args[index + 1]
    return mayAsk && next !== undefined && (next.value === undefined || next.value.includes('['))
  })
  if (isRisky) throw undecidable(sourceOf(words), 'its operands may turn into -v with a subscript', 'Quote them.')
}

export const VARIABLE_BUILTINS: Readonly<Record<string, Program>> = {
  export: declare,
  declare,
  typeset: declare,
  local: declare,
  readonly: declare,
  read: reading('-r -s -a= -d= -n= -N= -p= -t= -u=', '-a'),
  mapfile: reading('-t -d= -n= -s= -u='),
  readarray: reading('-t -d= -n= -s= -u='),
  getopts: (words, reader) =>
    checkAssignment(words[1]?.value && words[2]?.value, computed(sourceOf(words)), false, reader),
  unset,
  printf,
  test,
  '[': test,
  let(words, reader) {
    for (const { value, source } of words.slice(1)) checkArithmetic(value ?? `'${source}'`, undefined, reader)
  },
}
