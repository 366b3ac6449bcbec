type Block = Readonly<Record<string, unknown>>

/** The parts of a request to Anthropic that the model reads. */
export interface RequestBody {
  readonly tools?: readonly Block[]
  readonly system?: readonly Block[]
  readonly messages: readonly { readonly role: string; readonly content: readonly Block[] }[]
}

interface Piece {
  readonly role: string
  /** A block's JSON, without its cache mark. */
  readonly text: string
  readonly isBreakpoint: boolean
}

/** Counts a conversation's requests, and how much of each a prompt cache could serve. */
export class RequestCount {
  requests = 0
  chars = 0
  /** Characters that repeat the request before, from its start up to one of its breakpoints. */
  repeatedChars = 0
  /** That share of each request after the first. */
  readonly shares: number[] = []
  #previous: readonly Piece[] = []

  add(body: RequestBody): void {
    const pieces = piecesOf(body)
    let chars = 0
    let repeated = 0
    let same = true
    for (const [index, { role, text }] of pieces.entries()) {
      const before = this.#previous[index]
      chars += text.length
      same &&= before?.role === role && before.text === text
      if (same && before?.isBreakpoint) repeated = chars
    }
    if (this.requests++ > 0) this.shares.push(repeated / chars)
    this.chars += chars
    this.repeatedChars += repeated
    this.#previous = pieces
  }

  get lastRequest(): string {
    return this.#previous.map(({ text }) => text).join('\n')
  }
}

/** In the order in which Anthropic caches them. */
function piecesOf({ tools = [], system = [], messages }: RequestBody): Piece[] {
  return [{ role: 'tools', content: tools }, { role: 'system', content: system }, ...messages].flatMap(
    ({ role, content }) =>
      content.map(({ cache_control, ...block }) => ({
        role,
        text: JSON.stringify(block),
        isBreakpoint: Boolean(cache_control),
      })),
  )
}
