import { quote } from '../argument-rule'
import { fits } from '../wildcard'
import { type Entry, mayMatch, programOf, startsWith, toEntry } from './entries'
import { notAllowed, undecidable } from './refusal'
import type { ShellRuleOptions } from './shell-rule'
import type { Variables } from './variables'
import { sourceOf, type Word } from './word'

/** Names under /dev and /proc by which a shell reads a pipe or the line's own text as its script. */
const STREAM = /(^|\/)(-|std(in|out|err)|\d+|environ|cmdline)$/

const withoutDot = (path: string): string => path.replace(/^\.\//, '')

/** The user's lists. */
export class Policy {
  /** True under `allow`, where whatever might change what an allowed command does is refused. */
  readonly strict: boolean
  readonly allowEnv: ReadonlySet<string>
  readonly hasWritableFolders: boolean
  readonly #allow: readonly Entry[]
  readonly #deny: readonly Entry[]
  readonly #allowScripts: readonly string[]

  constructor({ allow, deny = [], allowEnv = [], allowScripts = [], writable }: ShellRuleOptions) {
    this.strict = allow !== undefined
    this.allowEnv = new Set(allowEnv)
    this.hasWritableFolders = writable !== undefined
    this.#allow = allow?.map((text) => toEntry(text, 'allow')) ?? []
    this.#deny = deny.map((text) => toEntry(text, 'deny'))
    this.#allowScripts = [...allowScripts]
  }

  /** The files that the lists trust by name, as `./check.sh` and `bash test.sh` do. */
  get trustedFiles(): string[] {
    const inEntries = this.#allow.flatMap(({ name, args }) => {
      if (/^((ba|da|a)?sh|source|\.)$/.test(programOf(name))) return args
      return name.includes('/') ? name : []
    })
    return [...inEntries, ...this.#allowScripts.filter((glob) => !glob.includes('*'))]
  }

  /** True if `allowScripts` names the file. Under `allow`, a name that starts at the working directory holds only there. */
  allowsScript(file: string, variables: Variables): boolean {
    if (STREAM.test(file)) return false
    const hasMoved = this.strict && variables.isAssigned('PWD')
    return this.#allowScripts.some(
      (glob) => fits(withoutDot(glob).split('*'), withoutDot(file)) && (!hasMoved || /^[/*]/.test(glob)),
    )
  }

  /** Refuses a command that is not listed. It may be given in several forms, of which one must be. */
  checkAllowed(forms: readonly (readonly Word[])[], variables: Variables): void {
    if (!this.strict) return
    const source = sourceOf(forms[0] ?? [])
    const entries = this.#allow.filter((entry) => forms.some((words) => startsWith(entry, words)))
    if (entries.length === 0) throw notAllowed(quote(source))
    if (variables.isAssigned('PWD') && entries.every(({ name }) => /^[^/]+\//.test(name))) {
      throw undecidable(source, 'it names another file once the line changes directory')
    }
  }

  checkNotDenied([name, ...args]: readonly Word[], variables: Variables): void {
    const program = programOf(name?.value ?? '')
    const entry = this.#deny.find((each) => programOf(each.name) === program && mayMatch(each, args, variables))
    if (!entry) return
    const known = args.filter(({ value }) => value !== undefined)
    if (mayMatch(entry, known, variables)) throw notAllowed(quote(entry.text))
    throw undecidable(
      `${program} ${sourceOf(args)}`,
      `it may expand to ${quote(entry.text)}`,
      'Write the arguments out.',
    )
  }

  denies(program: string): boolean {
    return this.#deny.some(({ name }) => programOf(name) === program)
  }

  /** True if an entry of `allow` spells `arg` out for this program, as `sed -i` or `bash test.sh` do. */
  spellsOut([name]: readonly Word[], arg: string | undefined): boolean {
    const program = programOf(name?.value ?? '')
    return this.#allow.some((entry) => programOf(entry.name) === program && entry.args.some((each) => each === arg))
  }
}
