import type { Part, PartKind, Source, StoredPart } from '../recording'
import { sourceOf } from '../recording'
import { firstWords, whole } from './format'
import { html, type Markup } from './html'

/** Gives a recorded text as the page may show it, or `undefined` to leave it out. */
export type Reveal = (text: string) => string | undefined

const KINDS: Record<PartKind, string> = {
  tools: 'Tool definitions',
  system: 'System prompt',
  instructions: 'Instructions',
  user: 'User',
  context: 'Context',
  summary: 'Summary',
  reply: 'Model',
  reasoning: 'Reasoning',
  call: 'Call',
  result: 'Result',
}

const SOURCES: Partial<Record<Source, string>> = {
  tools: KINDS.tools,
  system: KINDS.system,
  user: KINDS.user,
  model: KINDS.reply,
  results: 'Tool results',
  saved: 'Saved by offloading',
}

const PLUGIN_COLOURS = 8

/** Draws what recurs all over a page. Every recorded text goes through it, and each plugin keeps one colour. */
export class Pen {
  readonly #reveal: Reveal
  readonly #colours = new Map<Source, string>()

  constructor(reveal: Reveal) {
    this.#reveal = reveal
  }

  label(source: Source): string {
    return SOURCES[source] ?? source.slice('plugin:'.length)
  }

  /** The class that sets `--colour`. */
  colour(source: Source): string {
    if (!source.startsWith('plugin:')) return `of-${source}`
    const colour = this.#colours.get(source) ?? `of-plugin-${this.#colours.size % PLUGIN_COLOURS}`
    this.#colours.set(source, colour)
    return colour
  }

  chip(plugin: string | undefined): Markup | false {
    return plugin !== undefined && html`<span class="chip ${this.colour(`plugin:${plugin}`)}">${plugin}</span>`
  }

  preview(text: string | undefined): Markup {
    return html`<span class="preview">${text && firstWords(this.#reveal(text) ?? '')}</span>`
  }

  text(text: string): Markup {
    if (!text) return html`<div class="text absent">No text.</div>`
    const shown = this.#reveal(text)
    return shown === undefined ? html`<div class="text absent">Left out.</div>` : html`<div class="text">${shown}</div>`
  }

  part(part: Part | StoredPart, open: boolean): Markup {
    const { kind, name, plugin, text, savedChars } = part
    const colour = this.colour(plugin === undefined ? sourceOf(part) : `plugin:${plugin}`)
    const size = `${whole(text.length)}${savedChars ? ` of ${whole(text.length + savedChars)}` : ''}`
    return html`<details class="part ${colour}" data-kind="${kind}"${open && html` open`}><summary><b>${KINDS[kind]}</b>${
      name !== undefined && html`<code>${name}</code>`
    }${this.chip(plugin)}${this.preview(text)}<span class="size">${size}</span></summary>${this.text(text)}</details>`
  }
}
