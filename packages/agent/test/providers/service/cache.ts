import { digest } from './signatures'

/** A prompt cache that counts one token for each block, and finds an entry only at a breakpoint. */
export class Cache {
  #entries = new Set()

  use({ system, tools, turns }) {
    const blocks = [...system, ...turns.flatMap((turn) => turn.blocks)]
    let read = 0
    let stored = 0
    for (const [index, block] of blocks.entries()) {
      if (!block.cached) continue
      const key = digest([tools, blocks.slice(0, index + 1)])
      stored = index + 1
      if (this.#entries.has(key)) read = stored
      this.#entries.add(key)
    }
    return { input: blocks.length, read, write: stored - read }
  }
}
