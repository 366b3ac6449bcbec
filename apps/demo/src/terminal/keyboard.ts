import { createInterface, emitKeypressEvents, type Key } from 'node:readline'
import confirm from '@inquirer/confirm'
import type { Person } from './person'
import type { Screen } from './screen'

/** A person at a terminal. */
export class Keyboard implements Person {
  readonly isTyping = true
  readonly #screen: Screen
  readonly #quit: AbortSignal
  #history: string[] = []
  /** What was typed while the assistant worked. It starts the next ask, and never answers an approval. */
  #typedAhead = ''

  constructor(screen: Screen, quit: AbortSignal) {
    this.#screen = screen
    this.#quit = quit
  }

  ask(): Promise<string | undefined> {
    const prompt = this.#screen.paint(['cyan', '› '])
    const history = this.#history
    const reader = createInterface({
      input: process.stdin,
      output: process.stdout,
      prompt,
      history,
      signal: this.#quit,
    })
    const lines: string[] = []
    reader.on('history', (entries: string[]) => {
      this.#history = entries
    })
    // Ctrl-C clears the line, or leaves if it is empty.
    reader.on('SIGINT', () => {
      if (!reader.line) return reader.close()
      reader.write('', { ctrl: true, name: 'e' })
      reader.write('', { ctrl: true, name: 'u' })
    })
    // Pasted lines arrive together, and make one ask. A last one without its line end waits for Enter.
    reader.on('line', (line) => {
      lines.push(line)
      reader.setPrompt('')
      setImmediate(() => reader.line || reader.close())
    })
    return new Promise((resolve) => {
      reader.once('close', () => {
        if (lines.length === 0) process.stdout.write('\n')
        this.#screen.touch()
        resolve(lines.length > 0 ? lines.join('\n') : undefined)
      })
      reader.prompt()
      for (const character of this.#typedAhead) reader.write(character)
      this.#typedAhead = ''
    })
  }

  async approve(): Promise<boolean | undefined> {
    const leave = new AbortController()
    const stopWatching = watchKeys((_, { ctrl, name }) => ctrl && (name === 'c' || name === 'd') && leave.abort())
    const signal = AbortSignal.any([leave.signal, this.#quit])
    const plain = (text: string): string => this.#screen.paint(text)
    const theme = {
      prefix: this.#screen.paint(['yellow', '  ?']),
      style: { message: (text: string) => this.#screen.paint(['bold', text]), answer: plain },
    }
    try {
      return await confirm(
        { message: 'Approve this call?', default: false, theme },
        { signal, clearPromptOnDone: true },
      )
    } catch (error) {
      if (signal.aborted) return undefined
      throw error
    } finally {
      stopWatching()
    }
  }

  /** Reads keys itself, because Ctrl-C as a signal would also reach npm, which would end the app. */
  async whileWorking<T>(work: (cancelSignal: AbortSignal) => Promise<T>): Promise<T> {
    const cancel = new AbortController()
    const stopWatching = watchKeys((text, { ctrl, name }) => {
      if (ctrl && name === 'c') {
        this.#typedAhead = ''
        cancel.abort()
      } else if (name === 'backspace') this.#typedAhead = this.#typedAhead.replace(/.$/u, '')
      else if (text && /^[\P{Cc}\r\n]+$/u.test(text)) this.#typedAhead += text
    })
    try {
      return await work(AbortSignal.any([cancel.signal, this.#quit]))
    } finally {
      stopWatching()
    }
  }

  close(): void {
    process.stdin.pause()
  }
}

function watchKeys(listener: (text: string | undefined, key: Key) => unknown): () => void {
  emitKeypressEvents(process.stdin)
  process.stdin.setRawMode(true).on('keypress', listener).resume()
  return () => void process.stdin.off('keypress', listener).setRawMode(false)
}
