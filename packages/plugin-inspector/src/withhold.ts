import type { Recording } from './recording'

/** The fields of a recording that hold content, as opposed to names and numbers. */
const CONTENT = new Set([
  'text',
  'args',
  'reason',
  'by',
  'streamed',
  'error',
  'original',
  'trace',
  'progress',
  'userMessage',
])

/** Overwrites every text of a finished recording with spaces. Sizes and structure stay. */
export function withhold(recording: Recording): void {
  // A set's iterator also visits what is added on the way, and each shared part only once.
  const objects = new Set<object>([recording])
  for (const object of objects) {
    for (const [key, value] of Object.entries(object)) {
      if (typeof value === 'string' && CONTENT.has(key)) Reflect.set(object, key, ' '.repeat(value.length))
      else if (typeof value === 'object' && value !== null) objects.add(value)
    }
  }
}
