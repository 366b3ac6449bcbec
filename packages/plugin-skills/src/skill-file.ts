import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js'
import { parseDocument } from 'yaml'

export interface SkillFile {
  readonly name: string
  readonly description: string
  readonly body: string
  /** True if its author keeps the skill for people to start, with `disable-model-invocation`. */
  readonly isManual: boolean
}

const MAX_NAME_CHARS = 64
const MAX_FRONT_MATTER_CHARS = 100_000
const FIELD = /^["']?([\w-]+)["']?[ \t]*:/

/** Reads a `SKILL.md`. Throws an error whose message says what is wrong with it. */
export function readSkillFile(bytes: Uint8Array, folderName: string): SkillFile {
  const text = decode(bytes).trimStart()
  if (!text) throw new Error('it is empty')
  if (text.includes('\0')) throw new Error('it has a NUL character. Save it as UTF-8 text')
  const lines = text.split(/\r\n?|\n/)
  if (lines[0]?.trimEnd() !== '---') throw new Error('it does not start with front matter between two "---" lines')
  const end = lines.findIndex((line, index) => index > 0 && line.trimEnd() === '---')
  if (end < 0) throw new Error('its front matter has no closing "---" line')

  const fields = splitFields(lines.slice(1, end))
  const read = (field: string): string => readValue(field, fields.get(field) ?? '')
  const name = read('name') || folderName
  const description = read('description')
  if (!description) throw new Error('its front matter has no "description"')
  if (name.length > MAX_NAME_CHARS || /[/\\]|^\.+$/.test(name)) {
    throw new Error(`its "name" must have at most ${MAX_NAME_CHARS} characters, and cannot be a path`)
  }
  const isManual = /^(true|yes|on|1)$/i.test(read('disable-model-invocation'))
  return {
    name,
    description,
    isManual,
    body: lines
      .slice(end + 1)
      .join('\n')
      .trim(),
  }
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes)
  } catch (cause) {
    throw new Error('it is in another encoding. Save it as UTF-8', { cause })
  }
}

/**
 * Returns the text after each field's colon. Each field is read on its own, because many real skills have one that is
 * not valid YAML, such as `argument-hint: [file] [line]`.
 */
function splitFields(lines: readonly string[]): Map<string, string> {
  // Text pasted from a web page has no-break spaces, which YAML does not count as spaces.
  const text = `\n${lines.join('\n')}`.replaceAll('\u00a0', ' ')
  if (text.length > MAX_FRONT_MATTER_CHARS) {
    throw new Error(`its front matter has more than ${MAX_FRONT_MATTER_CHARS} characters`)
  }
  const indent = /^ *(?=[^\s#])/m.exec(text)?.[0] ?? ''
  const fields = new Map<string, string>()
  let current = ''
  for (const line of text.replaceAll(`\n${indent}`, '\n').split('\n')) {
    const [label, field] = FIELD.exec(line) ?? []
    if (label && field) {
      current = field.toLowerCase()
      fields.set(current, line.slice(label.length))
    } else if (!line.startsWith('#')) {
      fields.set(current, `${fields.get(current)}\n ${line}`)
    }
  }
  return fields
}

/**
 * Returns a field's value on one line. A bare description is taken as written, since YAML would refuse
 * `Use when: …` and would cut `Fixes issue #12` short.
 */
function readValue(field: string, written: string): string {
  const isProse = field === 'description' && !/^["'|>]/.test(written.trimStart())
  const document = isProse ? undefined : parseDocument(`value: ${written}`, { schema: 'failsafe' })
  const value = document?.errors.length === 0 ? document.get('value') : undefined
  return (typeof value === 'string' ? value : written).replace(/\s+/g, ' ').trim()
}
