import { undecidable } from '../refusal'
import { literal, sourceOf, type Word } from '../word'

export interface LeadingOptions {
  /** Each option as it was spelt, such as `-n` or `--signal`, with its value. */
  readonly options: readonly (readonly [name: string, value?: Word | undefined])[]
  readonly operands: readonly Word[]
}

/**
 * Reads the options that follow a command's name, as getopt does. `known` lists them, with `=` after one that takes a
 * value and `?` after one whose value can only be attached. Any other is refused, since it may swallow the next word.
 */
export function leadingOptions(words: readonly Word[], known: string): LeadingOptions {
  const specs = known.split(/\s+/)
  const options: [string, (Word | undefined)?][] = []
  let next = 1

  function take(name: string, attached: string | undefined): boolean {
    if (specs.includes(name) && (attached === undefined || !name.startsWith('--'))) {
      options.push([name])
      return false
    }
    const isRequired = specs.includes(`${name}=`)
    if (!isRequired && !specs.includes(`${name}?`))
      throw undecidable(sourceOf(words), `the option ${name} is not understood`)
    const value = attached !== undefined ? literal(attached) : isRequired ? words[next++] : undefined
    if (value && value.count !== 'one')
      throw undecidable(sourceOf(words), `${value.source} may be several words`, 'Quote it.')
    options.push([name, value])
    return true
  }

  for (let text = words[next]?.value; text !== undefined && /^-./s.test(text); text = words[next]?.value) {
    next++
    if (text === '--') break
    const [, long, attached] = /^(--[^=]*)(?:=(.*))?$/s.exec(text) ?? []
    if (long) take(long, attached)
    else for (let at = 1; at < text.length && !take(`-${text[at]}`, text.slice(at + 1) || undefined); ) at++
  }
  return { options, operands: words.slice(next) }
}
