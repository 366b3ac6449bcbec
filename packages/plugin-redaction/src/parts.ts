import type { FilePart, ResultPart, TextPart } from '@org/agent-core'
import { redactFile } from './text-files'

type Redact = (text: string) => string

/** Returns the same object if the part holds nothing to hide. */
export function redactResultPart(part: ResultPart, redact: Redact): ResultPart {
  if (part.type === 'text') return redactTextPart(part, redact)
  const file = redactFile(part, redact)
  if (typeof file === 'string') return { type: 'text', text: file }
  return file === part ? part : { ...part, ...file }
}

/** Returns the same object if the part holds nothing to hide. A file's name is redacted too. */
export function redactInputPart(part: TextPart | FilePart, redact: Redact): TextPart | FilePart {
  if (part.type === 'text') return redactTextPart(part, redact)
  const filename = part.filename && redact(part.filename)
  const named = filename && filename !== part.filename ? { ...part, filename } : part
  if (part.data.type === 'url') return named

  const original = { mediaType: part.mediaType, data: part.data.data }
  const file = redactFile(original, redact)
  if (typeof file === 'string') return { type: 'text', text: file }
  return file === original ? named : { ...named, mediaType: file.mediaType, data: { type: 'data', data: file.data } }
}

function redactTextPart(part: TextPart, redact: Redact): TextPart {
  const text = redact(part.text)
  return text === part.text ? part : { ...part, text }
}
