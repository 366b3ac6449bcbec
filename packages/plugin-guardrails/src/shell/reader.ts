import type { Policy } from './policy'
import type { Variables } from './variables'
import type { Word } from './word'
import type { Writes } from './writes'

/** `'sh'` may be bash or a plain POSIX shell such as dash, so a line has to be harmless in both. */
export type Dialect = 'sh' | 'bash'

/** What the checks of one line share. Each method throws a `Refusal` at what must not run. */
export interface Reader {
  readonly policy: Policy
  readonly variables: Variables
  readonly writes: Writes
  readonly dialect: Dialect
  /** Checks a command, and all that it runs in turn. `piped` is what is known of its standard input. */
  command(words: readonly Word[], piped?: readonly string[]): void
  /** Checks text that a shell will read. */
  script(source: string, dialect: Dialect): void
  /** Counts work against the line's limit. */
  spend(steps: number): void
}

/** Knows what one program does with its arguments. `words` starts with its name. */
export type Program = (words: readonly Word[], reader: Reader, piped?: readonly string[]) => void
