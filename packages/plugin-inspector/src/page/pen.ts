import { type Part, type PartKind, type Source, sourceOf } from '../recording'
import { firstWords, whole } from './format'
import { html, type Markup } from './html'

/** Returns a recorded text as the page may show it, or `undefined` to leave it out. */
export type Reveal = (text: string) => string | undefined

const KINDS: Record<PartKind, string> = {
  tools: 'Tool',
  system: 'System prompt',
  instructions: 'Instructions',
  user: 'User',
  context: 'Context',
  summary: 'Summary',
  continuation: 'Continuation',
  reply: 'Model',
  reasoning: 'Reasoning',
  call: 'Call',
  result: 'Result',
}

const SOURCES: Partial<Record<Source, string>> = {
  tools: 'Tool definitions',
  system: KINDS.system,
  user: KINDS.user,
  model: KINDS.reply,
  results: 'Tool results',
  saved: 'Saved by offloading',
}

const PLUGIN_COLOURS = 8

/** What all pens of one page have in common. */
interface Shared {
  readonly colours: Map<Source, string>
  /** The parts of requests, each drawn once. The page's script finds one by its index. */
  readonly parts: Markup[]
  readonly indexes: Map<Part, number>
}

/** Draws what recurs all over a page. Every recorded text goes through it, and each plugin keeps one colour. */
export class Pen {
  readonly reveal: Reveal
  readonly #shared: Shared

  constructor(reveal: Reveal, shared: Shared = { colours: new Map(), parts: [], indexes: new Map() }) {
    this.reveal = reveal
    this.#shared = shared
  }

  get parts(): readonly Markup[] {
    return this.#shared.parts
  }

  /** A pen for the same page that leaves every text out. */
  withoutContents(): Pen {
    return new Pen(() => undefined, this.#shared)
  }

  /** Adds a part of a request to `parts`, unless it is there, and returns its index. */
  indexOf(part: Part): number {
    const { parts, indexes } = this.#shared
    const index = indexes.get(part) ?? parts.push(this.part(part, false)) - 1
    indexes.set(part, index)
    return index
  }

  label(source: Source): string {
    return SOURCES[source] ?? source.slice('plugin:'.length)
  }

  /** The class that sets `--colour`. */
  colour(source: Source): string {
    if (!source.startsWith('plugin:')) return `of-${source}`
    const { colours } = this.#shared
    const colour = colours.get(source) ?? `of-plugin-${colours.size % PLUGIN_COLOURS}`
    colours.set(source, colour)
    return colour
  }

  chip(plugin: string | undefined): Markup | false {
    return plugin !== undefined && html`<span class="chip ${this.colour(`plugin:${plugin}`)}">${plugin}</span>`
  }

  preview(text: string | undefined): Markup {
    return html`<span class="preview" dir="auto">${text && firstWords(this.reveal(text) ?? '')}</span>`
  }

  /** `cut` shortens the text after `redact` has seen all of it. */
  text(text: string, cut = (shown: string): string => shown): Markup {
    if (!text) return html`<div class="text absent">No text.</div>`
    const shown = this.reveal(text)
    if (shown === undefined) return html`<div class="text absent">Left out.</div>`
    return html`<div class="text">${cut(shown)}</div>`
  }

  /** What a part is, such as "Result query". */
  title({ kind, name, isMask }: Part): Markup {
    const what = isMask ? `Masked ${kind === 'result' ? 'result' : 'text'}` : KINDS[kind]
    return html`<b>${what}</b>${name !== undefined && html`<code>${name}</code>`}`
  }

  part(part: Part, open: boolean): Markup {
    const { kind, plugin, text, savedChars } = part
    const colour = this.colour(plugin === undefined ? sourceOf(part) : `plugin:${plugin}`)
    const size = `${whole(text.length)}${savedChars ? ` of ${whole(text.length + savedChars)}` : ''}`
    const summary = html`${this.title(part)}${this.chip(plugin)}${this.preview(text)}<span class="size">${size}</span>`
    return html`<details class="part ${colour}" data-kind="${kind}"${open && html` open`}><summary>${summary}</summary>${this.text(text)}</details>`
  }
}
