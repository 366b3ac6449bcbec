/** A letter or digit that would make a keyword part of a longer word. These scripts do not set words apart. */
const JOINING = String.raw`[[\p{L}\p{N}\p{M}]--[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}\p{scx=Thai}\p{scx=Lao}\p{scx=Khmer}\p{scx=Myanmar}]]`

/**
 * Tests whether a text has any of the keywords as a whole word or phrase, in any case. A `*` at either end of a keyword
 * lets the word go on there.
 */
export function keywordMatcher(keywords: readonly string[]): (text: string) => boolean {
  const endsInWord = new RegExp(`${JOINING}$`, 'v')
  const startsInWord = new RegExp(`^${JOINING}`, 'v')
  const searches = keywords.map((keyword) => {
    const folded = fold(keyword).replace(/\s+/g, ' ')
    const words = folded.replace(/^\*|\*$/g, '').trim()
    return {
      pattern: new RegExp(words.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replaceAll(' ', '\\s+'), 'g'),
      checksStart: startsInWord.test(folded),
      checksEnd: endsInWord.test(folded),
    }
  })

  // Looking at the neighbours of a match is far cheaper than a look-behind for all of Unicode at every position.
  return (text) => {
    const folded = fold(text)
    return searches.some(({ pattern, checksStart, checksEnd }) => {
      pattern.lastIndex = 0
      for (let match = pattern.exec(folded); match; match = pattern.exec(folded)) {
        const { index: start } = match
        const end = pattern.lastIndex
        const isInsideWord =
          (checksStart && endsInWord.test(folded.slice(Math.max(0, start - 2), start))) ||
          (checksEnd && startsInWord.test(folded.slice(end, end + 2)))
        if (!isInsideWord) return true
        pattern.lastIndex = start + 1
      }
      return false
    })
  }
}

/** Evens out what differs between keyboards: case, composed accents, full-width letters and the curly apostrophe. */
function fold(text: string): string {
  return text.normalize('NFKC').replaceAll('İ', 'i').toLowerCase().replaceAll('’', "'")
}
