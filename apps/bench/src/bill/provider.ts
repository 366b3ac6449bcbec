import { type Conversation, textOf } from './conversation'
import { type Block, PromptCache, tokensOf } from './prompt-cache'
import { answer, type Body, blocksOf, refusal } from './wire'

/** Anthropic's prices, as multiples of the price of an input token. */
const PRICE = { read: 0.1, written: 1.25, uncached: 1, output: 5 }
/** About 800 words, the most that our plugin asks for. Every summariser gets a reply of this size. */
const SUMMARY_CHARS = 5000
const NEWEST_RESULTS = 10

/** Plays a conversation's replies in Anthropic's wire format, enforces a window and adds up the bill. Nothing is sent. */
export class Provider {
  /** In units of one input token's price. */
  bill = 0
  summaries = 0
  /** True if the newest request was refused. */
  isOverflowing = false
  /** The fewest of the ten newest results that any request held whole. */
  wholeResults = NEWEST_RESULTS
  /** The size of the smallest request after which replies were summarised or dropped. */
  cutAtTokens = Infinity
  readonly #conversation: Conversation
  readonly #windowTokens: number
  readonly #cache = new PromptCache()
  #last = { replies: 0, tokens: 0 }

  constructor(conversation: Conversation, windowTokens: number) {
    this.#conversation = conversation
    this.#windowTokens = windowTokens
  }

  readonly fetch: typeof fetch = async (_url, init) => {
    const body: Body = JSON.parse(String(init?.body))
    const blocks = blocksOf(body)
    const tokens = blocks.reduce((sum, { text }) => sum + tokensOf(text), 0)
    this.isOverflowing = tokens > this.#windowTokens
    if (this.isOverflowing) return refusal(tokens, this.#windowTokens)

    const isTurn = Boolean(body.tools?.length)
    if (isTurn) this.#noteWhatIsKept(blocks, tokens)
    const reply = isTurn
      ? this.#conversation.nextReply()
      : { text: textOf(`Summary ${++this.summaries}:`, SUMMARY_CHARS) }
    const input = this.#cache.serve(blocks)
    const output = tokensOf(reply.text)
    this.bill += input.read * PRICE.read + input.written * PRICE.written + input.uncached * PRICE.uncached
    this.bill += output * PRICE.output
    return answer(body, reply, input, output)
  }

  #noteWhatIsKept(blocks: readonly Block[], tokens: number): void {
    const { results, resultCount } = this.#conversation
    const sent = blocks.filter(({ kind }) => kind === 'user tool_result').slice(-NEWEST_RESULTS)
    const newest = results.slice(Math.max(0, resultCount - NEWEST_RESULTS), resultCount)
    const missing = newest.filter((result) => !sent.some(({ text }) => text === result))
    this.wholeResults = Math.min(this.wholeResults, NEWEST_RESULTS - missing.length)

    const replies = blocks.filter(({ kind }) => kind === 'assistant text').length
    if (this.#last.tokens > 0 && replies <= this.#last.replies) {
      this.cutAtTokens = Math.min(this.cutAtTokens, this.#last.tokens)
    }
    this.#last = { replies, tokens }
  }
}
