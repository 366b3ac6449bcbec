/**
 * Replaces the passage `oldText` at each of `starts` with `newText`. Both have LF line ends, and `starts` counts a CRLF
 * as one character. Every line keeps the end that it had in `text`, and an added line ends as its neighbour does.
 */
export function replaceKeepingEnds(text: string, starts: readonly number[], oldText: string, newText: string): string {
  const ends = text.match(text.includes('\n') ? /\r?\n/g : /\r/g) ?? []
  const newLines = newText.split('\n')
  const origins = originsOf(oldText.split('\n'), newLines)
  let [index, position, line] = [0, 0, 0]
  const advanceTo = (target: number): number => {
    for (; position < target; position++) {
      const end = ends[line]
      const isEnd = end !== undefined && text.startsWith(end, index)
      index += isEnd ? end.length : 1
      if (isEnd) line++
    }
    return index
  }

  const pieces = starts.map((start) => {
    const before = text.slice(index, advanceTo(start))
    const endOf = (origin: number): string => ends[line + origin] ?? ends.at(-1) ?? '\n'
    const inserted = origins.map((origin, at) => newLines[at] + endOf(origin)).join('') + newLines.at(-1)
    advanceTo(start + oldText.length)
    return before + inserted
  })
  return pieces.join('') + text.slice(index)
}

/** For each new line but the last, the old line whose end it takes: the next equal line, or else the one in its place. */
function originsOf(oldLines: readonly string[], newLines: readonly string[]): number[] {
  if (oldLines.length === newLines.length) return [...newLines.keys()].slice(0, -1)
  const places = new Map<string, number[]>()
  for (const [index, line] of [...oldLines.entries()].reverse()) {
    if (!places.get(line)?.push(index)) places.set(line, [index])
  }
  let next = 0
  return newLines.slice(0, -1).map((line) => {
    const origin = places.get(line)?.pop() ?? Math.min(next, oldLines.length - 1)
    next = origin + 1
    return origin
  })
}
