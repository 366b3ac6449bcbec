import { forEachChild, type SyntaxNode } from 'unbash'
import { undecidable } from './refusal'

const SPLIT = /[^\s\\|&,]\\+\n(?=\S)/g

/**
 * Refuses a backslash that splits a word over two lines. The shell joins such lines before it reads them, but the parser
 * takes a `$` at the end of one for plain text. Quoted text is exempt where the two are sure to agree.
 */
export function checkSplitWords(script: SyntaxNode, source: string): void {
  const splits = [...source.matchAll(SPLIT)]
  if (splits.length === 0) return
  const isQuoted = new Uint8Array(source.length)
  markQuotedText(script, isQuoted, false)
  for (const { index, 0: text } of splits) {
    const end = index + text.length
    const quoting = Math.min(isQuoted[index] as number, isQuoted[end - 1] as number)
    if (quoting === VERBATIM || (quoting === JOINED && !text.startsWith('$'))) continue
    throw undecidable(source.slice(index, end + 1), 'a backslash splits a word over two lines', 'Join them.')
  }
}

/** Plain text in double quotes, where the shell and the parser both join the lines. */
const JOINED = 1
/** In single quotes or a quoted here-document, where nothing is joined. */
const VERBATIM = 2

function markQuotedText(node: SyntaxNode, marks: Uint8Array, inSubstitution: boolean): void {
  switch (node.type) {
    case 'SingleQuoted':
      marks.fill(VERBATIM, node.pos, node.end)
      return
    case 'DoubleQuoted':
      marks[node.pos] = JOINED
      for (const { type, pos, end } of node.parts) if (type === 'Literal') marks.fill(JOINED, pos, end)
      break
    case 'HereDoc':
      // Inside `$(…)`, some versions of bash join the lines even of a quoted one.
      if (node.delimiter?.quoted && !inSubstitution) marks.fill(VERBATIM, node.body.pos, node.body.end)
      return
    case 'CommandExpansion':
      // In backticks, lines are joined before any quote is read.
      if (!node.text.startsWith('$(')) return
      break
    default:
      // In `${…}`, arithmetic and patterns, a quote is not always a quote.
      if (/Expansion$|^Arithmetic|Glob$/.test(node.type)) return
  }
  const isSubstitution = node.type === 'CommandExpansion' || node.type === 'ProcessSubstitution'
  forEachChild(node, (child) => markQuotedText(child, marks, inSubstitution || isSubstitution))
}
