import { ANYTHING, FILE_NAMES, PLAIN_TEXT, type Word } from './word'

// How much a value can do. Bash runs the commands in a value such as `a[$(…)]` when it does arithmetic on it, and a
// program takes a value such as `--exec=…` for an option.
const NUMBER = 0
/** Neither starts an option nor holds a subscript. */
const PLAIN = 1
const WILD = 2

const NUMBERS = /^([#?$!]|RANDOM|SECONDS|EPOCHSECONDS|E?UID|PPID|LINENO|PIPESTATUS|\w+\(\))$/
const SET_BY_SHELL = /^([\d@*_-]+|REPLY|OPTARG|MAPFILE|FUNCNAME|BASH\w*)$/
const INHERITED = /^[A-Z][A-Z\d_]*$/

/** The worst that each variable may hold at any point of one line. Values only ever get worse. */
export class Variables {
  /** Counts what has been learnt, so that a reader can go over the line until there is nothing new. */
  changes = 0
  readonly #levels = new Map<string, number>()
  #anyWild = false

  assign(name: string, value: Word): void {
    const level = this.#levelOf(value)
    if (level <= (this.#levels.get(name) ?? -1)) return
    this.#levels.set(name, level)
    this.#anyWild ||= level === WILD
    this.changes++
  }

  isAssigned(name: string): boolean {
    return this.#levels.has(name)
  }

  isNumber(word: Word): boolean {
    return this.#levelOf(word) === NUMBER
  }

  isWild(word: Word): boolean {
    return this.#levelOf(word) === WILD
  }

  /** True for a computed word that may turn out to be an option. */
  mayBeOption(word: Word): boolean {
    if (word.value !== undefined) return false
    const [start] = word.pieces
    return start && word.count !== 'any' ? start.startsWith('-') : this.isWild(word)
  }

  #levelOf({ pieces, inputs, count }: Word): number {
    if (count === 'any' && this.isAssigned('IFS')) return WILD
    const isGlob = inputs.length > 0 && inputs.every((input) => input === FILE_NAMES)
    const known = isGlob ? [pieces[0] ?? '', pieces.join('x')] : pieces
    let level = NUMBER
    for (const piece of known) {
      if (!/^(-?\d+)?$/.test(piece)) level = Math.max(level, /(^|\s)-|[[(]/.test(piece) ? WILD : PLAIN)
    }
    for (const input of inputs) level = Math.max(level, this.#levelOfInput(input))
    return level
  }

  #levelOfInput(name: string): number {
    if (name === FILE_NAMES || name === PLAIN_TEXT) return PLAIN
    if (name === ANYTHING || SET_BY_SHELL.test(name)) return WILD
    const assigned = this.#levels.get(name)
    if (NUMBERS.test(name)) return assigned ?? NUMBER
    // A lower-case name that the line has not set may be left over from an earlier call.
    if (!INHERITED.test(name)) return assigned ?? WILD
    // The assignment may be skipped, and arithmetic takes an inherited value for the name of another variable.
    return Math.max(assigned ?? PLAIN, this.#anyWild ? PLAIN : NUMBER)
  }
}
