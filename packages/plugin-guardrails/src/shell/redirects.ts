import type { Redirect } from 'unbash'
import { quote } from '../argument-rule'
import type { Reader } from './reader'
import { notAllowed, type Refusal, undecidable } from './refusal'
import { wordOf } from './word'

const NOT_A_FILE = /^\/dev\/(null|stdout|stderr)$/

export function checkRedirect({ operator, descriptor, target }: Redirect, text: string, { policy }: Reader): void {
  const word = target && wordOf(target)
  const value = word?.value ?? ''
  // Bash expands the target of `>&` a second time when it turns out not to be a descriptor.
  if (operator === '>&' && !/^[\w./-]+$/.test(value)) throw undecidable(text, 'its target may be expanded twice')
  if (!policy.strict) return

  const refusal = (effect: string): Refusal => notAllowed(`The redirect ${quote(text)}`, `it ${effect}`)
  if (operator === '<' || operator === '<&') {
    if (/^\/dev\/(tcp|udp)\//.test(word?.pieces[0] ?? '')) throw refusal('opens a connection')
    // After `1<file`, writing to /dev/stdout opens that file anew.
    if (descriptor?.type === 'FileDescriptor' && [1, 2].includes(descriptor.value)) throw refusal('can write a file')
  } else if (operator === '>&' ? !/^([12-]|\/dev\/null)$/.test(value) : !NOT_A_FILE.test(value)) {
    throw refusal('writes a file')
  }
}
