import { quote } from '../argument-rule'
import { type Entry, mayMatch, programOf, startsWith } from './entries'
import { notAllowed, undecidable } from './refusal'
import type { Variables } from './variables'
import { sourceOf, type Word } from './word'

/** The user's lists. */
export class Policy {
  /** True under `allow`, where whatever might change what an allowed command does is refused. */
  readonly strict: boolean
  readonly allowEnv: ReadonlySet<string>
  readonly #allow: readonly Entry[]
  readonly #deny: readonly Entry[]

  constructor(allow: readonly Entry[] | undefined, deny: readonly Entry[], allowEnv: readonly string[]) {
    this.strict = allow !== undefined
    this.allowEnv = new Set(allowEnv)
    this.#allow = allow ?? []
    this.#deny = deny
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
