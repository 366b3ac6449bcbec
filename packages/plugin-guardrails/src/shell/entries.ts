import { AgentError } from '@org/agent-core'
import { parse } from 'unbash'
import type { Variables } from './variables'
import { couldBe, type Word, wordOf } from './word'

/** An item of `allow` or `deny`, such as `git push --force`. */
export interface Entry {
  readonly text: string
  readonly name: string
  readonly args: readonly string[]
}

export function toEntry(text: string, option: string): Entry {
  // As the arguments of `:`, words such as `time` are no keywords.
  const { commands, errors } = parse(`: ${text}`)
  const command = commands.length === 1 && !errors?.length ? commands[0]?.command : undefined
  const isPlain = command?.type === 'Command' && command.redirects.length === 0
  const words = isPlain ? command.args : []
  const [name, ...args] = words.map((word) => (word.type === 'Word' ? wordOf(word).value : undefined))
  if (name && !name.includes('=') && args.every((arg) => arg !== undefined)) return { text, name, args }
  const form = 'the first words of one command, such as "git status". It covers any further arguments'
  const hint = 'and takes no wildcard, variable or operator'
  throw new AgentError('INVALID_OPTION', `shellRule: an entry of "${option}" is ${form}, ${hint}, unlike "${text}".`)
}

/** The program that a command name stands for, from whatever folder, in the case that macOS ignores. */
export function programOf(name: string): string {
  return name.slice(name.lastIndexOf('/') + 1).toLowerCase()
}

/** True if the command is certain to start with the entry's words. */
export function startsWith(entry: Entry, [name, ...args]: readonly Word[]): boolean {
  const isSame = name?.value === entry.name || name?.value?.replace(/^(\/usr)?\/bin\//, '') === entry.name
  return isSame && entry.args.every((arg, index) => args[index]?.value === arg)
}

/** For these, only the first operand is the subcommand, so `git stash push` is not `git push`. */
const SUBCOMMAND_COMES_FIRST = /^(git|npm|cargo|go|pip3?|kubectl|helm|terraform|systemctl)$/

const SYNONYMS = [
  ['-f', '--force'],
  ['-r', '-R', '--recursive'],
  ['-i', '--in-place'],
]

/** True if the arguments may hold the entry's operands, in order, and its options, anywhere and however grouped. */
export function mayMatch(entry: Entry, args: readonly Word[], variables: Variables): boolean {
  const operands = entry.args.filter((arg) => !isOption(arg))
  const options = entry.args.filter(isOption).flatMap(splitShortOptions)
  const hasOption = (option: string): boolean => {
    const spellings = SYNONYMS.find((group) => group.includes(option)) ?? [option]
    return args.some((word) => spellings.some((spelling) => maySpell(word, spelling, variables)))
  }
  return mayHoldOperands(args, operands, SUBCOMMAND_COMES_FIRST.test(programOf(entry.name))) && options.every(hasOption)
}

function isOption(text: string): boolean {
  return /^-./.test(text)
}

/** `-rf` is two options, and `-delete` is one. */
function splitShortOptions(option: string): string[] {
  return /^-[a-z]{2,3}$/i.test(option) ? [...option.slice(1)].map((letter) => `-${letter}`) : [option]
}

function maySpell(word: Word, option: string, variables: Variables): boolean {
  const start = word.pieces[0] ?? ''
  if (word.value === undefined && (word.count === 'any' || !start.includes('='))) return variables.mayBeOption(word)
  if (option.length === 2) return /^-[a-z\d]*/i.exec(start)?.[0].includes(option.charAt(1)) ?? false
  const [name = ''] = start.split('=')
  const [wanted = ''] = option.split('=')
  // Long options can be shortened, and some programs take them with one dash or two.
  return name.startsWith('--')
    ? name.length > 2 && wanted.replace(/^-+/, '--').startsWith(name)
    : name === wanted.replace(/^-+/, '-')
}

function mayHoldOperands(args: readonly Word[], operands: readonly string[], firstIsFixed: boolean): boolean {
  let found = 0
  let mayBeValue = false
  for (const word of args) {
    while (found < operands.length && couldBe(word, operands[found] as string)) {
      found++
      if (word.count === 'one') break
    }
    const isOperand = word.value !== undefined && !/^[-+]/.test(word.value)
    if (found === 0 && firstIsFixed && isOperand && !mayBeValue) break
    mayBeValue = !isOperand
  }
  return found === operands.length
}
