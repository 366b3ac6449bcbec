import { quote } from '../../argument-rule'
import type { Reader } from '../reader'
import { Refusal, undecidable } from '../refusal'
import { sourceOf, type Word } from '../word'

/** Options of a program that mostly reads, as a list such as `-o --output`. */
export interface RiskyOptions {
  /** They make it run another command. */
  readonly runs?: string
  /** They make it write or delete files. */
  readonly writes?: string
  /** Other options that take a value. In a group such as `-to`, what follows one of them is its value. */
  readonly valued?: string
}

/** Refuses the options that run a command, and under `allow` also those that write and words that may become either. */
export function checkRiskyOptions(words: readonly Word[], risky: RiskyOptions, reader: Reader): void {
  const { policy, variables } = reader
  const [runs, writes, valued] = [listOf(risky.runs), listOf(risky.writes), listOf(risky.valued)]
  let previous = ''
  let isValue = false
  for (const word of words.slice(1)) {
    // After an option that we do not know, `--` may be that option's value.
    if (word.value === '--' && !isValue && !/^-[a-z]$|^--[^=]+$/i.test(previous)) return
    const start = word.pieces[0] ?? ''
    const skips: boolean = isValue && word.count === 'one'
    isValue = !skips && valued.includes(word.value ?? '') && !/^--?[a-z][^=]*$/i.test(previous)
    previous = skips ? '' : (word.value ?? (variables.mayBeOption(word) ? '-x' : ''))
    if (skips) continue

    const spelt = (options: readonly string[]): boolean =>
      options.some((option) => spells(start, option, valued) && !policy.spellsOut(words, option))
    if (spelt(runs)) throw undecidable(sourceOf(words), `${quote(word.source)} makes it run another command`)
    if (!policy.strict) continue
    if (spelt(writes))
      throw new Refusal(`${quote(sourceOf(words))} is not allowed, because ${quote(word.source)} writes files.`)
    if (variables.mayBeOption(word) && (word.count === 'any' || !/^--[^=]+=/.test(start))) {
      throw undecidable(sourceOf(words), `${quote(word.source)} may be an option that runs or writes. Put -- before it`)
    }
  }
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
