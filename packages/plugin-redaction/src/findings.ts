import type { Detector, Reading } from './detectors/detector'
import { PLACEHOLDER } from './placeholder'

/** A stretch of a text to hide. */
export interface Finding {
  readonly kind: string
  readonly start: number
  readonly end: number
  /** What all spellings of the value share. The text itself by default. */
  readonly identity?: string | undefined
}

/** Returns the placeholder for a value. */
export type Hide = (value: string, finding: Finding) => string

const readWhole = ([value]: RegExpExecArray): Reading => ({ value })

/** Returns what the detectors find, in no order. Findings may overlap. */
export function detect(text: string, detectors: readonly Detector[]): Finding[] {
  const findings: Finding[] = []
  for (const { kind, pattern, overlaps, isSlow, read = readWhole } of detectors) {
    const readings = isSlow ? new Map<string, Reading | undefined>() : undefined
    pattern.lastIndex = 0
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const reading = readings?.has(match[0]) ? readings.get(match[0]) : read(match)
      readings?.set(match[0], reading)
      if (reading?.value) {
        const start = match.index + (reading.offset ?? 0)
        findings.push({ kind, start, end: start + reading.value.length, identity: reading.identity })
      }
      // A step into the middle of a surrogate pair would be undone by a Unicode pattern, without end.
      const step = (text.codePointAt(match.index) ?? 0) > 0xffff ? 2 : 1
      if (overlaps || match[0] === '') pattern.lastIndex = match.index + step
    }
  }
  return findings
}

/** Sorts findings and joins those that overlap. Those inside a placeholder are dropped, so none is hidden twice. */
export function merge(text: string, findings: readonly Finding[]): Finding[] {
  if (findings.length === 0) return []
  const placeholders = Array.from(text.matchAll(PLACEHOLDER), ({ index, 0: { length } }) => ({
    kind: '',
    start: index,
    end: index + length,
  }))
  const merged: Finding[] = []
  for (const next of [...placeholders, ...findings].sort((a, b) => a.start - b.start || b.end - a.end)) {
    const last = merged.at(-1)
    if (!last || next.start >= last.end) merged.push(next)
    else if (next.end > last.end) {
      merged[merged.length - 1] = { kind: last.kind || next.kind, start: last.start, end: next.end }
    }
  }
  return merged.filter(({ kind }) => kind !== '')
}

/** Replaces merged findings with their placeholders. */
export function replaceFindings(text: string, findings: readonly Finding[], hide: Hide): string {
  let result = ''
  let done = 0
  for (const finding of findings) {
    result += text.slice(done, finding.start) + hide(text.slice(finding.start, finding.end), finding)
    done = finding.end
  }
  return result + text.slice(done)
}
