/** Markup that is safe to write into the page. Only `html` and the page's own constants make one. */
export class Markup {
  constructor(readonly source: string) {}
}

type Content = Markup | string | number | false | undefined | readonly Content[]

// Characters that a browser would drop, hide, or let turn the text around them.
const UNSEEN = /[^\P{Cc}\t\n\r]|\p{Default_Ignorable_Code_Point}|\p{Cs}/gu

// Joiners and variation selectors that an emoji or a script such as Persian needs. They are left as they are.
const IN_ITS_PLACE =
  /(?<=\p{Emoji})[\ufe0e\ufe0f]|(?<=\p{Emoji}\ufe0f?)\u200d(?=\p{Extended_Pictographic})|(?<=[\u0600-\u06ff\u0900-\u0dff])(?:\u200c|\u200d)/uy

// Tag characters mirror ASCII. A model reads them, and a person sees nothing.
const TAGS = /[\u{e0020}-\u{e007e}]+/gu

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
    .replace(
      TAGS,
      (tags) => `⟦hidden: ${Array.from(tags, (tag) => String.fromCharCode(tag.charCodeAt(1) & 0x7f)).join('')}⟧`,
    )
    .replace(UNSEEN, spellOut)
    .replace(/[&<"\r]/g, (character) => `&#${character.charCodeAt(0)};`)
}

function spellOut(character: string, offset: number, text: string): string {
  IN_ITS_PLACE.lastIndex = offset
  if (IN_ITS_PLACE.test(text)) return character
  const code = (character.codePointAt(0) ?? 0).toString(16)
  return code.length > 4 ? `\\u{${code}}` : `\\u${code.padStart(4, '0')}`
}
