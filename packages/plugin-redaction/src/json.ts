import { type Finding, type Hide, merge, replaceFindings } from './findings'

/** JSON inside this many JSON strings is searched as plain text, which keeps the time linear. */
const MAX_DEPTH = 4

export interface Search {
  find(text: string): Finding[]
  readonly hide: Hide
}

/**
 * Redacts a whole text. JSON and JSON Lines stay valid and keep their layout: only strings and numbers change, and a
 * number that is hidden becomes a string. `known` is what the JSON around this text showed to be sensitive.
 */
export function redactDocument(text: string, search: Search, known: readonly Finding[] = [], depth = 0): string {
  // The text is searched as a whole, because the name of a field may be all that gives its value away.
  const findings = merge(text, [...search.find(text), ...known])
  if (findings.length === 0 && !text.includes('\\')) return text
  if (depth === MAX_DEPTH || !isJson(text)) return replaceFindings(text, findings, search.hide)

  let result = ''
  let done = 0
  let first = 0
  for (const { start, end, isString } of scalarsOf(text)) {
    while ((findings[first]?.end ?? Infinity) <= start) first++
    const inside: Finding[] = []
    for (let index = first; (findings[index]?.start ?? Infinity) < end; index++) {
      inside.push(clip(findings[index] as Finding, start, end))
    }
    const written = text.slice(start, end)
    const redacted = written.includes('\\')
      ? redactEscaped(written, inside, search, depth)
      : written && replaceFindings(written, inside, search.hide)
    if (redacted === written) continue
    result += text.slice(done, start) + (isString ? redacted : `"${redacted}"`)
    done = end
  }
  return result + text.slice(done)
}

/** Decodes a string and searches it again, since an escape can hide a value or seem to be a part of one. */
function redactEscaped(written: string, inside: readonly Finding[], search: Search, depth: number): string {
  const decoded: string = JSON.parse(`"${written}"`)
  const decodedIndex = (index: number): number => written.slice(0, index).replace(/\\u.{0,4}|\\.?/g, ' ').length
  // Only a finding at an edge of the string can have depended on the text around it.
  const known = inside
    .filter(({ start, end }) => start === 0 || end > written.length)
    .map(({ kind, start, end }) => ({ kind, start: decodedIndex(start), end: decodedIndex(end) }))
  const redacted = redactDocument(decoded, search, known, depth + 1)
  return redacted === decoded ? written : JSON.stringify(redacted).slice(1, -1)
}

/** Moves a finding into the coordinates of one scalar. Its end may lie past the scalar's. */
function clip({ kind, identity, ...span }: Finding, start: number, end: number): Finding {
  const isWhole = span.start >= start && span.end <= end
  return {
    kind,
    start: Math.max(0, span.start - start),
    end: span.end - start,
    identity: isWhole ? identity : undefined,
  }
}

function isJson(text: string): boolean {
  const parses = (json: string): boolean => {
    try {
      JSON.parse(json)
      return true
    } catch {
      return false
    }
  }
  const trimmed = text.trim()
  return /^[[{"]/.test(trimmed) && (parses(trimmed) || trimmed.split(/[\r\n]+/).every(parses))
}

/** Yields where each number and the content of each string lie in valid JSON. */
function* scalarsOf(json: string): Generator<{ start: number; end: number; isString: boolean }> {
  const opening = /"|-?\d[\d.eE+-]*/g
  for (let match = opening.exec(json); match; match = opening.exec(json)) {
    const isString = match[0] === '"'
    const start = isString ? match.index + 1 : match.index
    let end = opening.lastIndex
    if (isString) {
      while (json[end] !== '"') end += json[end] === '\\' ? 2 : 1
      opening.lastIndex = end + 1
    }
    yield { start, end, isString }
  }
}
