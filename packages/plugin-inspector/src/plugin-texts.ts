import type { PluginText } from '@org/agent-core'
import type { Part } from './recording'

/** The plugins' texts that stay in a conversation, indexed to find them in a request. */
export class PluginTexts {
  readonly #authors = new Map<string, string>()
  readonly #lengths = new Set<number>()
  #texts: readonly PluginText[] = []

  /** The host's list mostly grows at its end, and then only the new texts are read. */
  update(texts: readonly PluginText[]): void {
    let from = this.#texts.length
    if (texts[from - 1] !== this.#texts.at(-1)) {
      from = 0
      this.#authors.clear()
      this.#lengths.clear()
    }
    for (const { plugin, text } of texts.slice(from)) {
      this.#authors.set(text, plugin)
      this.#lengths.add(text.length)
    }
    this.#texts = texts
  }

  authorOf(text: string): string | undefined {
    return this.#authors.get(text)
  }

  /** Separates a result from the context that a host appended to it, for a model that takes no text after results. */
  splitResult(result: Part): Part[] {
    const context: Part[] = []
    let { text } = result
    for (let found = this.#endingOf(text); found; found = this.#endingOf(text)) {
      context.unshift({ kind: 'context', ...found })
      text = text.slice(0, -found.text.length).replace(/\n{1,3}$/, '')
    }
    return context.length > 0 ? [{ ...result, text }, ...context] : [result]
  }

  #endingOf(whole: string): PluginText | undefined {
    let longest: PluginText | undefined
    for (const length of this.#lengths) {
      if (length <= (longest?.text.length ?? 0) || whole[whole.length - length - 1] !== '\n') continue
      const text = whole.slice(-length)
      const plugin = this.#authors.get(text)
      if (plugin !== undefined) longest = { plugin, text }
    }
    return longest
  }
}
