import { forEachChild, type SyntaxNode } from 'unbash'
import { checkAssignment } from './assignments'
import type { Reader } from './reader'
import { undecidable } from './refusal'
import { computed, literal, wordOfPart } from './word'

const MAX_CHARS = 1000
/** Stands for an expansion that gives a number. */
const NUMBER = '\0'
const ONLY_OPERATORS = /^[\w\s\0+\-*/%<>=!&|^~?:,;()#]*$/
const ASSIGNS = /\+\+|--|<<=|>>=|(?<![=!<>])=(?!=)/

/**
 * Refuses arithmetic on anything but known numbers. Bash evaluates a variable's value as an expression, and runs the
 * commands in its subscripts. `syntax` holds the expansions that are in `text`.
 */
export function checkArithmetic(text: string, syntax: SyntaxNode | undefined, reader: Reader): void {
  const { variables } = reader
  const refusal = (): Error =>
    undecidable(text, 'the shell may run commands to do arithmetic on what is not a known number')
  const checkVariable = (name: string): string => {
    if (!variables.isNumber(computed(name, 'one', [name]))) throw refusal()
    return NUMBER
  }
  if (text.length > MAX_CHARS) throw undecidable(text, `it is arithmetic of more than ${MAX_CHARS} characters`)

  let rest = text
  const takeExpansions = (node: SyntaxNode): void => {
    if (node.type === 'CompoundList') return
    if (!/^(Parameter|Command|Arithmetic|ArithmeticCommand)Expansion$/.test(node.type))
      forEachChild(node, takeExpansions)
    else {
      const word = wordOfPart(node as Parameters<typeof wordOfPart>[0])
      if (!variables.isNumber(word)) throw refusal()
      rest = rest.replace(word.source, NUMBER)
    }
  }
  if (syntax) forEachChild(syntax, takeExpansions)
  rest = rest.replace(/\$([A-Za-z_]\w*|[\d#?$!])/g, (_, name: string) => checkVariable(name)).replaceAll('"', '')
  // Digits that are joined to letters make the name of another variable.
  if (!ONLY_OPERATORS.test(rest) || /\w\0|\0\w/.test(rest)) throw refusal()

  const names = rest.match(/(?<![\w#])[A-Za-z_]\w*|(?<=(?<!\d)#)[A-Za-z_]\w*/g) ?? []
  if (ASSIGNS.test(rest)) for (const name of names) checkAssignment(name, literal('0'), false, reader)
  for (const name of names) checkVariable(name)
}
