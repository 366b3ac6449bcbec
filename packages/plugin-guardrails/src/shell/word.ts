import type { ArithmeticCommandExpansion, ParsedScript, Word as Syntax, SyntaxNode, WordPart } from 'unbash'
import { fits } from '../wildcard'
import { outputOf } from './known-output'

/** What is known, before the line runs, of the arguments that one word becomes. */
export interface Word {
  readonly source: string
  /** The argument, if the word holds no expansion. */
  readonly value: string | undefined
  /** The known text, with an expansion between each two pieces. */
  readonly pieces: readonly string[]
  /** `'each'`: any number of arguments that fit `pieces`, as from a glob. `'any'`: any number of any arguments. */
  readonly count: 'one' | 'each' | 'any'
  /** What fills the gaps: variables by name, programs as `name()`, or one of the marks below. Numbers are left out. */
  readonly inputs: readonly string[]
}

export const FILE_NAMES = '<file names>'
export const PLAIN_TEXT = '<plain text>'
export const ANYTHING = '<anything>'

export function literal(value: string): Word {
  return { source: value, value, pieces: [value], count: 'one', inputs: [] }
}

export function computed(source: string, count: Word['count'] = 'one', inputs: readonly string[] = [ANYTHING]): Word {
  return { source, value: undefined, pieces: ['', ''], count, inputs }
}

export function couldBe(word: Word, text: string): boolean {
  // Globs may be set to ignore case.
  const pieces = word.count === 'each' ? word.pieces.map((piece) => piece.toLowerCase()) : word.pieces
  return word.count === 'any' || fits(pieces, word.count === 'each' ? text.toLowerCase() : text)
}

/** The word after `find` or `xargs` has put its own text in place of `marker`. */
export function withGaps(word: Word, marker: string, ...inputs: string[]): Word {
  // A computed word may come to hold the marker too.
  if (word.value !== undefined && !word.value.includes(marker)) return word
  const pieces = word.pieces.flatMap((piece) => piece.split(marker))
  return { ...word, value: undefined, pieces, inputs: [...word.inputs, ...inputs] }
}

export function sourceOf(words: readonly Word[]): string {
  return words.map(({ source }) => source).join(' ')
}

export function wordOf({ text, value, parts }: Syntax): Word {
  const draft = new Draft()
  const tilde = /^~[^/'"\\$`]*(?=\/|$)/.exec(text)?.[0]
  if (parts) for (const part of parts) draft.add(part, false)
  else draft.write(value)
  if (tilde) draft.expandTilde(tilde)
  return draft.finish(text)
}

export function wordOfPart(part: WordPart | ArithmeticCommandExpansion): Word {
  const draft = new Draft()
  draft.add(part, true)
  return draft.finish(part.text)
}

/** What a pipeline prints, as a word's `inputs`. */
export function inputsFrom(stages: readonly (SyntaxNode | undefined)[]): string[] {
  const output = outputOf(stages)
  if (!output) return [ANYTHING]
  const programs = output.programs.map((name) => `${name}()`)
  return output.kind === 'numbers' ? programs : [...programs, PLAIN_TEXT]
}

function stagesOf(script: ParsedScript | undefined): readonly (SyntaxNode | undefined)[] {
  const command = script?.commands.length === 1 ? script.commands[0]?.command : undefined
  return command?.type === 'Pipeline' ? command.commands : [command]
}

const NUMERIC_RANGE = /^\{\d+\.\.\d+(\.\.\d+)?\}$/
const PLAIN_BRACES = /^\{(?!-)(?:[\w./*{}]|,(?!-)|(?<=\w)-)*\}$/

class Draft {
  #pieces = ['']
  #count: Word['count'] = 'one'
  readonly #inputs: string[] = []

  write(text: string): void {
    this.#pieces.push(`${this.#pieces.pop()}${text}`)
  }

  add(part: WordPart | ArithmeticCommandExpansion, quoted: boolean): void {
    const count = quoted ? 'one' : 'any'
    switch (part.type) {
      case 'Literal':
      case 'SingleQuoted':
      case 'AnsiCQuoted':
        this.write(part.value)
        break
      case 'DoubleQuoted':
      case 'LocaleString':
        for (const child of part.parts) this.add(child, true)
        break
      case 'Glob':
      case 'ExtendedGlob':
        if (/[$`]/.test(part.text)) this.#gap('any', ANYTHING)
        else this.#gap('each', FILE_NAMES)
        break
      case 'BraceExpansion':
        if (NUMERIC_RANGE.test(part.text)) this.#gap('each')
        else if (PLAIN_BRACES.test(part.text)) this.#gap('each', PLAIN_TEXT)
        else this.#gap('any', ANYTHING)
        break
      case 'SimpleExpansion':
        this.#gap(part.text === '$@' ? 'any' : count, part.text.slice(1))
        break
      case 'ParameterExpansion': {
        // Cutting off an extension or a file's name cannot make an option of a value. Other operations can.
        const { prefix, operation } = part
        const cutsEnd = operation?.type === 'Remove' && /^%+[./]/.test(operation.operator + operation.operand.text)
        const keepsStart = !prefix && (!operation || cutsEnd)
        if (prefix === '#') this.#gap('one')
        else this.#gap(part.text.includes('@') ? 'any' : count, keepsStart ? part.parameter : ANYTHING)
        break
      }
      case 'CommandExpansion':
      case 'ArithmeticCommandExpansion':
        this.#gap(count, ...inputsFrom(stagesOf(part.script)))
        break
      case 'ArithmeticExpansion':
        this.#gap('one')
        break
      case 'ProcessSubstitution':
        this.write('/dev/fd/')
        this.#gap('one')
    }
  }

  expandTilde(tilde: string): void {
    const [first = '', ...rest] = this.#pieces
    this.#pieces = [tilde === '~' ? '/' : '', first.slice(tilde.length), ...rest]
    this.#inputs.push(tilde === '~' ? 'HOME' : ANYTHING)
  }

  finish(source: string): Word {
    const pieces = this.#pieces
    const value = pieces.length === 1 ? pieces[0] : undefined
    return { source, value, pieces, count: this.#count, inputs: this.#inputs }
  }

  #gap(count: Word['count'], ...inputs: string[]): void {
    this.#pieces.push('')
    this.#inputs.push(...inputs)
    if (count !== 'one' && this.#count !== 'any') this.#count = count
  }
}
