import { quote } from '../../argument-rule'
import type { Program } from '../reader'
import { undecidable, writesFiles } from '../refusal'
import { couldBe, FILE_NAMES, sourceOf, type Word, withGaps } from '../word'
import { changeDirectory } from './shells'

const RUNS = /^-(exec|execdir|ok|okdir)$/
const WRITES = /^-(delete|fprint0?|fprintf|fls)$/
const TAKES_VALUE =
  /^-(i?(l?name|path|wholename|regex)|[acm](time|min)|[ac]?newer\w*|size|x?type|user|group|perm|m..depth|f?printf)$/

export const find: Program = (words, reader) => {
  const { policy, variables } = reader
  const lastEnd = words.findLastIndex((word) => couldBe(word, ';') || couldBe(word, '+'))
  for (const [index, word] of words.entries()) {
    const { value = '' } = word
    if (policy.strict && WRITES.test(value) && !policy.spellsOut(words, value)) throw writesFiles(sourceOf(words))
    // To run something, -exec needs a command after it, and an end.
    const mayRun = word.count !== 'one' || (index < lastEnd && !words[index + 1]?.value?.startsWith('-'))
    if ((policy.strict || mayRun) && variables.mayBeOption(word) && !isValue(words, index)) {
      throw undecidable(
        sourceOf(words),
        `${quote(word.source)} may be an action such as -exec`,
        'Write it out, or start it with ./.',
      )
    }
    // Every -exec counts, even inside another, since a computed word before it may be the `;` that ends that one.
    if (!RUNS.test(value)) continue
    if (value.endsWith('dir')) changeDirectory(words, reader)
    reader.spend(words.length)
    reader.command(commandAt(words, index + 1))
  }
}

function isValue(words: readonly Word[], index: number): boolean {
  const takesValue = (at: number): boolean => TAKES_VALUE.test(words[at]?.value ?? '')
  return words[index]?.count === 'one' && takesValue(index - 1) && !takesValue(index - 2)
}

function commandAt(words: readonly Word[], start: number): Word[] {
  const rest = words.slice(start)
  const end = rest.findIndex(({ value }, at) => value === ';' || (value === '+' && rest[at - 1]?.value === '{}'))
  const count = rest[end]?.value === '+' ? 'each' : 'one'
  return rest
    .slice(0, end < 0 ? undefined : end)
    .map((word) =>
      word.value === '{}' ? { ...withGaps(word, '{}', FILE_NAMES), count } : withGaps(word, '{}', FILE_NAMES),
    )
}
