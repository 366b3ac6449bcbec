import type { Program } from '../reader'
import { undecidable, writesFiles } from '../refusal'
import { sourceOf, type Word } from '../word'
import { checkRiskyOptions } from './risky-options'

const MAX_CHARS = 10_000

/** A sed script can run commands with `e` and write files with `w`, each as a command or as a flag of `s`. */
export const sed: Program = (words, reader) => {
  const { policy, variables } = reader
  checkRiskyOptions(words, { runs: '-f --file', writes: '-i -I --in-place', valued: '-e -l' }, reader)
  for (const script of scriptsIn(words)) {
    const gapsAreNumbers = script.value !== undefined || variables.isNumber({ ...script, pieces: [] })
    // Under `deny` alone a computed script passes, as any program's code does.
    if (!gapsAreNumbers && !policy.strict) continue
    const letters = gapsAreNumbers ? lettersOf(script) : undefined
    if (letters === undefined || letters.includes('e'))
      throw undecidable(sourceOf(words), 'its script may run a command')
    if (policy.strict && /w/i.test(letters)) throw writesFiles(sourceOf(words))
  }
}

/** A gap may hold one number, none, or several lines of them, which end a comment or the text of `a`. */
function lettersOf({ pieces }: Word): string | undefined {
  const texts = new Set(['1', '', '1\n1'].map((numbers) => pieces.join(numbers)))
  const readings = [...texts].map((text) => (text.length <= MAX_CHARS ? commandsIn(text) : undefined))
  return readings.includes(undefined) ? undefined : readings.join('')
}

/** The values of -e, and the first operand unless an -e comes before it. */
function scriptsIn(words: readonly Word[]): Word[] {
  const scripts: Word[] = []
  for (let at = 1; at < words.length; at++) {
    const word = words[at] as Word
    const [start = '', ...rest] = word.pieces
    const option = /^(?:-[^-efilI]*e|--e[a-z]*=?)/.exec(start)?.[0]
    if (option === undefined) {
      if (/^(-[^-efilI]*l|--l[a-z-]*)$/.test(start)) at++
      // On macOS, -i takes the next word as a suffix, and it is nearly always empty.
      else if (scripts.length === 0 && !start.startsWith('-') && word.value !== '') scripts.push(word)
    } else if (option === word.value) scripts.push(...words.slice(++at, at + 1))
    else
      scripts.push({ ...word, value: word.value?.slice(option.length), pieces: [start.slice(option.length), ...rest] })
  }
  return scripts
}

/** The letters of a script's commands and flags, or `undefined` if it is not understood. */
function commandsIn(script: string): string | undefined {
  let at = 0
  const take = (pattern: RegExp): string | undefined => {
    pattern.lastIndex = at
    const found = pattern.exec(script)?.[0]
    at += found?.length ?? 0
    return found
  }
  const takeUntil = (delimiter: string | undefined, isRegex: boolean): boolean => {
    while (at < script.length && script[at] !== delimiter) {
      if (isRegex && script[at] === '[') {
        if (!take(/\[\^?\]?(?:\[:\w+:\]|\[(?![:.=])|[^[\]\n])*\]/y)) return false
      } else at += script[at] === '\\' ? 2 : 1
    }
    return at++ < script.length
  }

  let letters = ''
  for (;;) {
    take(/[\s;{}!\d$,~+IM]*/y)
    const letter = script[at++]
    if (letter === undefined) return letters
    if (letter === '/' || letter === '\\') {
      if (!takeUntil(letter === '/' ? '/' : script[at++], true)) return undefined
    } else if (letter === 's' || letter === 'y') {
      const delimiter = script[at++]
      if (!takeUntil(delimiter, letter === 's') || !takeUntil(delimiter, false)) return undefined
      letters += take(/[gpiImMe\d \t]*/y)
    } else if ('#aicrRwWe'.includes(letter)) {
      letters += letter
      take('aic'.includes(letter) ? /(?:\\[\s\S]?|[^\\\n])*/y : /[^\n]*/y)
    } else if (':btT'.includes(letter)) {
      if (take(/[ \t]*\w*(?=[\s;}]|$)/y) === undefined) return undefined
    } else if (!'=dDgGhHlnNpPqQxzF'.includes(letter)) return undefined
  }
}
