import type { Assignment, Command, ParameterExpansionPart, Pipeline, SyntaxNode } from 'unbash'
import { quote } from '../argument-rule'
import { checkArithmetic } from './arithmetic'
import { checkAssignment } from './assignments'
import { readsDifferentlyInSh } from './portability'
import type { Reader } from './reader'
import { checkRedirect } from './redirects'
import { notAllowed, Refusal, undecidable } from './refusal'
import { computed, inputsFrom, literal, type Word, wordOf } from './word'

/** What the second command of a pipeline reads from the first, in the terms of a word's `inputs`. */
const pipedInputs = new WeakMap<Command, readonly string[]>()

/** Checks what one node does by itself. The caller visits its children. */
export function checkSyntax(node: SyntaxNode, source: string, reader: Reader): void {
  const text = (): string => source.slice(node.pos, node.end)
  if (reader.dialect === 'sh' && readsDifferentlyInSh(node, source)) {
    throw undecidable(text(), 'bash and sh read it differently', 'Use POSIX syntax.')
  }
  switch (node.type) {
    case 'Script':
      if (node.errors?.[0])
        throw new Refusal({ fact: `The command is not valid shell: ${quote(node.errors[0].message)}.` })
      break
    case 'Pipeline':
      notePipedInput(node)
      break
    case 'Command':
      checkCommand(node, reader)
      break
    case 'Redirect':
      checkRedirect(node, text(), reader)
      break
    case 'HereDoc':
      // The shells and the parser disagree on where such a delimiter ends, and so on what follows it.
      if (/`|\$[({['"]/.test(node.delimiter?.text ?? '')) {
        throw undecidable(text(), 'its delimiter looks like an expansion', 'Use a plain word such as EOF.')
      }
      break
    case 'Function':
      if (reader.policy.strict) throw notAllowed('Defining a function', 'it can replace a command')
      reader.variables.assign(`${node.name.value}()`, computed(node.name.text))
      break
    case 'For':
      for (const word of node.wordlist?.map(wordOf) ?? [computed('"$@"')]) {
        checkAssignment(node.name.text, word, false, reader)
      }
      break
    case 'ParameterExpansion':
      checkParameter(node, reader)
      break
    case 'ArithmeticExpansion':
      checkArithmetic(node.text.replace(/^\$\[(.*)\]$|^\$/s, '$1'), node, reader)
      break
    case 'ArithmeticCommand':
      checkArithmetic(node.body, node, reader)
      break
    case 'ArithmeticFor': {
      const head = source.slice(node.pos, node.body.pos)
      checkArithmetic(head.slice(head.indexOf('(('), head.lastIndexOf('))')), node, reader)
      break
    }
    case 'TestBinary':
      if (!/^-(eq|ne|lt|le|gt|ge)$/.test(node.operator)) break
      for (const side of [node.left, node.right]) checkArithmetic(side.text, side, reader)
      break
    case 'TestUnary':
      if (node.operator === '-v' && !/^\w+$/.test(node.operand.text))
        throw undecidable(text(), 'a subscript can run commands')
      break
    case 'CommandExpansion':
    case 'ProcessSubstitution':
    case 'ArithmeticCommandExpansion':
      if (!node.script) throw undecidable(node.text, 'it is nested too deeply')
      // Whether the backslash survives depends on the shell, and on what the backticks stand in.
      if (/^`.*\\"/s.test(node.text)) throw undecidable(node.text, 'its quoting is ambiguous', 'Use $(…).')
      break
    case 'Coproc':
    case 'Select':
    case 'Unknown':
    case 'FileDescriptorVariable':
      throw undecidable(text(), 'this syntax is not supported')
  }
}

function notePipedInput({ commands: [first, second], operators }: Pipeline): void {
  // Error messages come through `|&`, and a redirect may replace the pipe.
  if (operators[0] !== '|' || second?.type !== 'Command') return
  const keepsPipe = second.redirects.every((each) => each.type === 'Redirect' && each.target?.text === '/dev/null')
  if (keepsPipe) pipedInputs.set(second, inputsFrom([first]))
}

function checkCommand(node: Command, reader: Reader): void {
  const { prefix, name, args } = node
  for (const item of prefix) {
    // `IFS= read` sets it for that one built-in.
    if (item.type !== 'Assignment' || (item.name === 'IFS' && name?.text === 'read')) continue
    for (const value of valuesOf(item, reader)) checkAssignment(item.name, value, name !== undefined, reader)
  }
  if (!name) return
  const words = args.flatMap((arg) => {
    return arg.type === 'Word' ? wordOf(arg) : valuesOf(arg, reader).map((value) => asArgument(arg, value))
  })
  reader.command([wordOf(name), ...words], pipedInputs.get(node))
}

/** An assignment after `export` or `declare`, as the one word that it is to them. */
function asArgument({ name, text }: Assignment, value: Word): Word {
  const pieces = value.pieces.with(0, `${name}=${value.pieces[0]}`)
  return {
    source: text,
    value: pieces.length === 1 ? pieces[0] : undefined,
    pieces,
    count: 'one',
    inputs: value.inputs,
  }
}

function valuesOf({ index, value, text, append, name }: Assignment, reader: Reader): Word[] {
  if (index) checkArithmetic(index.text, index, reader)
  const elements = value.type === 'Word' ? [value] : value.elements
  if (value.type === 'ArrayValue' && elements.some((element) => element.text.startsWith('['))) {
    throw undecidable(text, 'a subscript can run commands')
  }
  const words = elements.length > 0 ? elements.map(wordOf) : [literal('')]
  return append
    ? words.map((word) => ({ ...word, value: undefined, pieces: ['', ...word.pieces], inputs: [name, ...word.inputs] }))
    : words
}

function checkParameter(node: ParameterExpansionPart, reader: Reader): void {
  const { text, parameter, prefix, index, operation } = node
  const isWholeArray = index?.text === '@' || index?.text === '*'
  const listsNames = operation?.type === 'Names' || (isWholeArray && !operation)
  if (
    (prefix === '!' && !listsNames) ||
    (operation?.type === 'Transform' && !/^[QULuE]$/.test(operation.operand.text))
  ) {
    throw undecidable(text, "it reads a variable's value as code")
  }
  // Within double quotes or a here-document, single quotes do not always hide what is between them.
  if (text.includes("'") && /\$[({[]|`|[<>]\(/.test(text.slice(2))) throw undecidable(text, 'its quoting is ambiguous')
  if (index && !isWholeArray) checkArithmetic(index.text, index, reader)
  if (operation?.type === 'Slice') {
    for (const bound of [operation.offset, operation.length]) if (bound) checkArithmetic(bound.text, bound, reader)
  }
  if (operation?.type === 'Default' && operation.operator.endsWith('=')) {
    checkAssignment(parameter, wordOf(operation.operand), false, reader)
  }
}
