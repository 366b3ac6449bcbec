import { AgentError } from '@org/agent-core'

/** S3 servers that keep objects in folders allow a name this many bytes. */
const MAX_KEY_BYTES = 255

/** What S3 cannot list, because XML has no way to write it. */
const UNLISTABLE = /[\p{Cc}\p{Surrogate}\ufffe\uffff]/u

/** Why no store takes `key`, or `undefined` if all do. One rule for all, so that what passes on one runs on another. */
export function keyProblem(key: string): string | undefined {
  if (typeof key !== 'string') return 'it is not a string'
  if (key.length > MAX_KEY_BYTES || new TextEncoder().encode(key).length > MAX_KEY_BYTES) {
    return `it is longer than ${MAX_KEY_BYTES} bytes. Use a hash of the long part`
  }
  if (UNLISTABLE.test(key)) return 'it holds a control character or ill-formed text'
  const segments = key.split('/')
  if (segments.includes('')) return 'it must be names joined by "/", none of them empty'
  if (segments.includes('.') || segments.includes('..')) return '"." and ".." are not allowed as names'
  return undefined
}

export function checkKey(store: string, key: string): void {
  const problem = keyProblem(key)
  if (problem) throw new AgentError('INVALID_KEY', `${store} refuses the key ${quote(key)}: ${problem}.`)
}

/** A prefix is the start of a key: it may be empty, or end anywhere. */
export function checkPrefix(store: string, prefix: string): void {
  const problem = keyProblem(prefix) && keyProblem(typeof prefix === 'string' ? `${prefix}x` : prefix)
  if (problem) throw new AgentError('INVALID_KEY', `${store} refuses the prefix ${quote(prefix)}: ${problem}.`)
}

export function checkBytes(store: string, key: string, bytes: Uint8Array): void {
  if (bytes?.[Symbol.toStringTag] === 'Uint8Array') return
  const message = `${store} needs a Uint8Array to write to ${quote(key)}. For text, use new TextEncoder().encode(text).`
  throw new AgentError('INVALID_INPUT', message)
}

function quote(key: unknown): string {
  return typeof key === 'string' ? JSON.stringify(key.length > 80 ? `${key.slice(0, 80)}…` : key) : String(key)
}
