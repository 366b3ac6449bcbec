import type { Chunk } from './chunk-writer'

/** Proxies close a silent connection, which would look like the stop button. */
const KEEP_ALIVE_MS = 15_000

const HEADERS = {
  'content-type': 'text/event-stream',
  'cache-control': 'no-store',
  'x-accel-buffering': 'no',
  'x-vercel-ai-ui-message-stream': 'v1',
}

/** Chunks as server-sent events. It never waits for the browser, so a slow one cannot hold up a session. */
export class ChunkStream {
  readonly #onOpen: (response: Response) => void
  readonly #onLeave: () => void
  readonly #encoder = new TextEncoder()
  #controller: ReadableStreamDefaultController<Uint8Array> | undefined
  #timer: ReturnType<typeof setInterval> | undefined
  #hasLeft = false

  /** `onOpen` gets the response at the first chunk. `onLeave` is called when the browser stops reading. */
  constructor(onOpen: (response: Response) => void, onLeave: () => void) {
    this.#onOpen = onOpen
    this.#onLeave = onLeave
  }

  get isOpen(): boolean {
    return this.#controller !== undefined
  }

  get hasLeft(): boolean {
    return this.#hasLeft
  }

  send(chunk: Chunk): void {
    if (!this.isOpen) this.#open()
    this.#write(`data: ${JSON.stringify(chunk)}`)
  }

  close(): void {
    clearInterval(this.#timer)
    this.#write('data: [DONE]')
    if (!this.#hasLeft) this.#controller?.close()
  }

  #open(): void {
    const body = new ReadableStream<Uint8Array>({
      start: (controller) => {
        this.#controller = controller
      },
      cancel: () => {
        this.#hasLeft = true
        this.#onLeave()
      },
    })
    this.#timer = setInterval(() => this.#write(': waiting'), KEEP_ALIVE_MS)
    this.#onOpen(new Response(body, { headers: HEADERS }))
  }

  #write(line: string): void {
    if (!this.#hasLeft) this.#controller?.enqueue(this.#encoder.encode(`${line}\n\n`))
  }
}
