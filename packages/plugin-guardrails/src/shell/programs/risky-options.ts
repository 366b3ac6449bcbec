import { quote } from '../../argument-rule'
import type { Reader } from '../reader'
import { undecidable, writesFiles } from '../refusal'
import { sourceOf, type Word } from '../word'

/** Options of a program that mostly reads, as a list such as `-o --output`. */
export interface RiskyOptions {
  /** They make it run another command. */
  readonly runs?: string
  /** They make it write or delete files. */
  readonly writes?: string
  /** All the short options that take a value. In a group such as `-to`, what follows one of them is its value. */
  readonly valued?: string
}

/** Refuses the options that run a command, and under `allow` also those that write and words that may become either. */
export function checkRiskyOptions(words: readonly Word[], risky: RiskyOptions, reader: Reader): void {
  const { policy, variables } = reader
  const [runs, writes, valued] = [listOf(risky.runs), listOf(risky.writes), listOf(risky.valued)]
  let expected: Expected = 'option'
  for (const word of words.slice(1)) {
    if (expected === 'option' && word.value === '--') return
    if (expected === 'value' && word.count === 'one') {
      expected = 'option'
      continue
    }
    const start = word.pieces[0] ?? ''
    const spelt = (options: readonly string[]): boolean =>
      options.some((option) => spells(start, option, valued) && !policy.spellsOut(words, option))
    if (spelt(runs)) throw undecidable(sourceOf(words), `${quote(word.source)} makes it run another command`)
    if (policy.strict && spelt(writes)) throw writesFiles(sourceOf(words))
    if (policy.strict && variables.mayBeOption(word) && (word.count === 'any' || !/^--[^=]+=/.test(start))) {
      throw undecidable(
        sourceOf(words),
        `${quote(word.source)} may be an option that runs or writes`,
        'Put -- before it.',
      )
    }
    expected = expectedAfter(word.value ?? '', expected, valued)
  }
}

/** What a program takes the next word for. It is `'either'` after a long option, which may or may not want a value. */
type Expected = 'option' | 'value' | 'either'

function expectedAfter(text: string, before: Expected, valued: readonly string[]): Expected {
  if (text.startsWith('--')) return text.includes('=') || text === '--' ? 'option' : 'either'
  const wantsValue =
    text.startsWith('-') && [...text].findIndex((letter) => valued.includes(`-${letter}`)) === text.length - 1
  if (!wantsValue) return 'option'
  return before === 'option' ? 'value' : 'either'
}

function listOf(options = ''): string[] {
  return options.split(' ').filter(Boolean)
}

function spells(text: string, option: string, valued: readonly string[]): boolean {
  const [name = ''] = text.split('=')
  // A long option can be shortened.
  if (option.startsWith('--')) return name.length > 2 && option.startsWith(name)
  if (!/^-[^-]/.test(text)) return false
  return (
    [...text.slice(1)].map((letter) => `-${letter}`).find((each) => each === option || valued.includes(each)) === option
  )
}
