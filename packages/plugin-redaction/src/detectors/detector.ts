/** The part of a match to hide. */
export interface Reading {
  /** Where `value` starts within the match. 0 by default. */
  readonly offset?: number
  readonly value: string
  /** What all spellings of the value share, such as a card's digits. The value itself by default. */
  readonly identity?: string
}

/**
 * Finds one shape of value. All the context that it needs must be in `pattern`, because the places where a stream may
 * be cut are worked out from the patterns alone.
 */
export interface Detector {
  readonly kind: string
  /** Has the `g` flag. */
  readonly pattern: RegExp
  /** Also look for matches that start inside a match. Only for patterns of bounded length, to keep the time linear. */
  readonly overlaps?: boolean
  /** `read` is costly and depends only on the matched text, so a text's repeated matches are read once. */
  readonly isSlow?: boolean
  /** Returns `undefined` for a match that only looks like a value. Without it, the whole match is hidden. */
  read?(match: RegExpExecArray): Reading | undefined
}

/** An escape that ends in a letter or digit and yet separates words: `\n`, `%20`, or a terminal's colour code. */
const ESCAPE = String.raw`\\[nrt]|%(?:20|3[AD])|\x1b\[[\d;]{0,12}m`

/** Pattern source for the start of a value: not straight after one of `characters`, unless that ends an escape. */
export const notAfter = (characters: string): string => `(?:(?<![${characters}])|(?<=${ESCAPE}))`

export const digitsOf = (text: string): string => text.replace(/\D/g, '')
