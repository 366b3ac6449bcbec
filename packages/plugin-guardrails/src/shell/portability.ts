import type { Command, SyntaxNode, TestExpression } from 'unbash'

/**
 * True for syntax of bash that a plain POSIX shell such as dash accepts too, but reads as other commands or as a
 * redirect. There `ls &>log rm x` runs `rm x`, `((rm -r))` is two subshells, and `[[ a > b ]]` writes the file b.
 */
export function readsDifferentlyInSh(node: SyntaxNode, source: string): boolean {
  switch (node.type) {
    case 'AnsiCQuoted':
      // In sh this is a dollar sign and a plain string. Text with a tab or a line break is no name or option in either.
      return !/^\$'[^'\\]*(\\[nrt][^'\\]*)+'$/.test(node.text)
    case 'LocaleString':
    case 'ArithmeticCommand':
      return true
    case 'ArithmeticExpansion':
      return node.text.startsWith('$[')
    case 'CommandExpansion':
      return node.text.startsWith('${') || node.text.startsWith('$((')
    case 'ParameterExpansion':
      // The two shells disagree on whether such a quote hides the closing brace.
      return /'[^']*["}]/.test(node.text.slice(0, node.text.lastIndexOf("'") + 1))
    case 'Assignment':
      return node.index !== undefined || (node.append === true && node.text.includes('/'))
    case 'Command':
      return hasWordsAfterBothStreams(node)
    case 'TestCommand':
      return source.slice(node.pos, node.end).includes('\n') || splitsInSh(node.expression)
    default:
      return false
  }
}

function hasWordsAfterBothStreams({ prefix, name, suffix }: Command): boolean {
  const items = [...prefix, ...(name ? [name] : []), ...suffix]
  const at = items.findIndex((item) => item.type === 'Redirect' && item.operator.startsWith('&'))
  return at >= 0 && items.slice(at).some(({ type }) => type === 'Word' || type === 'Assignment')
}

function splitsInSh(test: TestExpression): boolean {
  switch (test.type) {
    case 'TestBinary':
      return /^[<>]$/.test(test.operator) || (test.operator === '=~' && /[|&;<>]/.test(test.right.text))
    case 'TestLogical':
      return test.operands.some((operand, index) => splitsInSh(operand) || (index > 0 && !startsWithFlag(operand)))
    case 'TestNot':
      return splitsInSh(test.operand)
    case 'TestGroup':
      return splitsInSh(test.expression)
    default:
      return false
  }
}

/** What follows `&&` or `||` is a command in sh. One that is named like `-f` does not exist. */
function startsWithFlag(test: TestExpression): boolean {
  if (test.type === 'TestNot') return startsWithFlag(test.operand)
  return test.type === 'TestUnary' && test.pos < test.operand.pos
}
