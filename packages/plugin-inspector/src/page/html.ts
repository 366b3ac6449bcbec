/** Markup that is safe to write into the page. Only `html` and the page's own constants make one. */
export class Markup {
  constructor(readonly source: string) {}
}

type Content = Markup | string | number | false | undefined | readonly Content[]

// Characters that a browser would drop, hide, or let turn the text around them.
const UNSEEN = /[^\P{Cc}\t\n\r]|[\u202a-\u202e\u2066-\u2069]|\p{Cs}/gu

/** A template in which every value is text, unless it is `Markup`. Attribute values must be in double quotes. */
export function html(strings: TemplateStringsArray, ...values: readonly Content[]): Markup {
  return new Markup(strings.reduce((source, string, index) => source + sourceOf(values[index - 1]) + string))
}

/** Markup for the page's script to parse when it is wanted. No text can end it early, because every `<` in one is escaped. */
export function deferred(content: Content): Markup {
  return html`<script type="text/html">${content}</script>`
}

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source
  if (Array.isArray(content)) return content.map(sourceOf).join('')
  if (content === false || content === undefined) return ''
  return String(content)
    .replace(UNSEEN, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`)
    .replace(/[&<"\r]/g, (character) => `&#${character.charCodeAt(0)};`)
}
