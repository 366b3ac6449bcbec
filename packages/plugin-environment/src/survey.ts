import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { errorMessage, type FileEntry, type Sandbox } from '@org/agent-core'

export type Warn = (message: string, error?: unknown) => void

/** `isLink` is an extra that our own sandboxes give. */
export type Entry = FileEntry & { readonly isLink?: boolean }

export interface Folder {
  readonly path: string
  readonly entries: readonly Entry[]
}

/** One look at a sandbox, through its four required methods and under one deadline. */
export class Survey {
  readonly warn: Warn
  readonly #sandbox: Sandbox
  readonly #deadline = new AbortController()
  readonly #timer: ReturnType<typeof setTimeout>

  constructor(sandbox: Sandbox, timeoutMs: number, warn: Warn) {
    this.warn = warn
    this.#sandbox = sandbox
    const late = (): void => this.#deadline.abort(new Error(`The sandbox took more than ${timeoutMs} ms (timeoutMs).`))
    this.#timer = setTimeout(late, Math.min(timeoutMs, 2 ** 31 - 1))
  }

  get expired(): boolean {
    return this.#deadline.signal.aborted
  }

  close(): void {
    clearTimeout(this.#timer)
  }

  /** What a command printed, without its last newline. Throws if it failed. */
  async output(command: string): Promise<string> {
    const { signal } = this.#deadline
    const { exitCode, stdout, stderr } = await this.#inTime(() => this.#sandbox.execute(command, { signal }))
    if (exitCode !== 0) throw new Error(stderr.trim() || `A command ended with exit code ${exitCode}.`)
    return stdout.replace(/\r?\n$/, '')
  }

  async folder(path: string): Promise<Folder> {
    return { path, entries: await this.#inTime(() => this.#sandbox.listFiles(path)) }
  }

  /** A file's text, with LF line ends. Bytes that do not decode become U+FFFD. */
  async text(path: string): Promise<string> {
    return legacyHookDecode(await this.#inTime(() => this.#sandbox.readFile(path))).replace(/\r\n?/g, '\n')
  }

  /** Gives `undefined`, and a warning that names the fact, if it cannot be read. */
  async orLeaveOut<Fact>(name: string, fact: Promise<Fact>): Promise<Fact | undefined> {
    try {
      return await fact
    } catch (error) {
      this.warn(`Left out of the environment: ${name}. ${errorMessage(error)}`, error)
      return undefined
    }
  }

  /** File methods take no signal, and a command may ignore it, so the wait is what ends. */
  async #inTime<Result>(work: () => Promise<Result>): Promise<Result> {
    const { signal } = this.#deadline
    signal.throwIfAborted()
    let giveUp = (): void => {}
    const late = new Promise<never>((_, reject) => {
      giveUp = (): void => reject(signal.reason)
    })
    signal.addEventListener('abort', giveUp)
    try {
      return await Promise.race([work(), late])
    } finally {
      signal.removeEventListener('abort', giveUp)
    }
  }
}

/** The entry with this name, or else with this name in another case. */
export function entryNamed({ entries }: Folder, name: string): Entry | undefined {
  const lowerCase = name.toLowerCase()
  return entries.find((entry) => entry.name === name) ?? entries.find((entry) => entry.name.toLowerCase() === lowerCase)
}
