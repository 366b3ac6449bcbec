import { createInterface, type Interface } from 'node:readline'
import type { Screen } from './screen'

/** Whoever asks and approves. An answer of `undefined` means that they have left. */
export interface Person {
  /** True if what they ask is on the screen already. */
  readonly isTyping: boolean
  ask(): Promise<string | undefined>
  approve(): Promise<boolean | undefined>
  /** Runs `work` with a signal that fires if they interrupt it. */
  whileWorking<T>(work: (cancelSignal: AbortSignal) => Promise<T>): Promise<T>
  close(): void
}

/** A pipe or a file in place of a terminal: each line is an ask, or the answer to an approval. */
export class PipedLines implements Person {
  readonly isTyping = false
  readonly #screen: Screen
  readonly #quit: AbortSignal
  #input: { readonly reader: Interface; readonly lines: AsyncIterator<string> } | undefined
  #unread: string | undefined

  constructor(screen: Screen, quit: AbortSignal) {
    this.#screen = screen
    this.#quit = quit
  }

  async ask(): Promise<string | undefined> {
    const unread = this.#unread
    this.#unread = undefined
    if (!this.#input) {
      const reader = createInterface({ input: process.stdin, crlfDelay: Infinity, signal: this.#quit })
      this.#input = { reader, lines: reader[Symbol.asyncIterator]() }
    }
    return unread ?? (await this.#input.lines.next()).value?.trim()
  }

  /** A line that is neither yes nor no rejects the call, and is kept as the next ask. */
  async approve(): Promise<boolean | undefined> {
    this.#screen.line('  ? Approve this call? (y/N)')
    const line = await this.ask()
    if (line === undefined) return undefined
    if (!/^(?:y|yes|n|no)$/i.test(line)) this.#unread = line
    return /^(?:y|yes)$/i.test(line)
  }

  whileWorking<T>(work: (cancelSignal: AbortSignal) => Promise<T>): Promise<T> {
    return work(this.#quit)
  }

  close(): void {
    this.#input?.reader.close()
  }
}
