/**
 * Text that cannot command a terminal or reorder its line. Such characters are spelt out and not dropped, so that a
 * person who approves a call sees all that is in it.
 */
export function printable(text: string): string {
  return text.replace(
    /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
}
