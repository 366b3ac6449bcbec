/** One content block of a request. */
export interface Block {
  readonly kind: string
  readonly text: string
  readonly isBreakpoint: boolean
}

/** A request's input tokens, by what they cost. */
export interface Input {
  readonly read: number
  readonly written: number
  readonly uncached: number
}

interface Prefix {
  isCached: boolean
  readonly longer: Map<string, Prefix>
}

const CHARS_PER_TOKEN = 4
const MIN_CACHED_TOKENS = 1024
const LOOK_BACK_BLOCKS = 20

export function tokensOf(text: string): number {
  return Math.ceil(text.length / CHARS_PER_TOKEN)
}

/** Anthropic's prompt cache as its documentation describes it, except that nothing expires. */
export class PromptCache {
  readonly #empty: Prefix = { isCached: false, longer: new Map() }

  /** Reads the longest cached prefix that ends at or shortly before a breakpoint, and writes up to the last breakpoint. */
  serve(blocks: readonly Block[]): Input {
    const path: { readonly prefix: Prefix; readonly tokens: number }[] = []
    let [prefix, tokens, read, cached] = [this.#empty, 0, 0, 0]
    const toWrite: Prefix[] = []
    for (const { kind, text, isBreakpoint } of blocks) {
      prefix = extend(extend(prefix, kind), text)
      tokens += tokensOf(text)
      path.push({ prefix, tokens })
      if (!isBreakpoint || tokens < MIN_CACHED_TOKENS) continue
      read = path.slice(-LOOK_BACK_BLOCKS).findLast((each) => each.prefix.isCached)?.tokens ?? read
      cached = tokens
      toWrite.push(prefix)
    }
    for (const written of toWrite) written.isCached = true
    return { read, written: cached - read, uncached: tokens - cached }
  }
}

function extend({ longer }: Prefix, key: string): Prefix {
  let next = longer.get(key)
  if (!next) {
    next = { isCached: false, longer: new Map() }
    longer.set(key, next)
  }
  return next
}
