/** `index`, or the place before it if a cut there would split a character. */
export function safeCut(text: string, index: number): number {
  return (text.codePointAt(index - 1) ?? 0) > 0xffff ? index - 1 : index
}
