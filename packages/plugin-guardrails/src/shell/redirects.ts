import type { Redirect } from 'unbash'
import { quote } from '../argument-rule'
import type { Reader } from './reader'
import { notAllowed, type Refusal, undecidable } from './refusal'
import { wordOf } from './word'

const NOT_A_FILE = /^\/dev\/(null|stdout|stderr)$/

export function checkRedirect(node: Redirect, text: string, { policy, writes }: Reader): void {
  const { operator, descriptor, target } = node
  const word = target && wordOf(target)
  const value = word?.value ?? ''
  // Bash expands the target of `>&` a second time when it turns out not to be a descriptor.
  if (operator === '>&' && !/^[\w./-]+$/.test(value)) throw undecidable(text, 'its target may be expanded twice')
  if (!policy.strict && !policy.hasWritableFolders) return

  const refusal = (effect: string): Refusal => notAllowed(`The redirect ${quote(text)}`, `it ${effect}`)
  if (/^\/dev\/(tcp|udp)\//.test(word?.pieces[0] ?? '')) throw refusal('opens a connection')
  if (operator === '<' || operator === '<&') {
    // After `1<file`, writing to /dev/stdout opens that file anew.
    if (descriptor?.type === 'FileDescriptor' && [1, 2].includes(descriptor.value)) throw refusal('can write a file')
    return
  }
  if (operator === '>&' ? /^([12-]|\/dev\/null)$/.test(value) : NOT_A_FILE.test(value)) return
  // Another descriptor may be open on any file.
  if (!policy.hasWritableFolders || (operator === '>&' && /^\d+-?$/.test(value))) throw refusal('writes a file')
  if (!value) throw undecidable(text, "the file's name is computed", 'Write it out.')
  writes.add(node, text, value)
}
