import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding.js'

const TEXT_TYPE =
  /^(?:text|message)\/|[/+](?:x-)?(?:json|jsonl|ndjson|xml|yaml|toml|csv|sql|sh|javascript|typescript|pem-file|www-form-urlencoded)\s*(?:;|$)/i
const CHARSET = /(?<=charset="?)[\w-]+/i

/** A file whose `data` is base64. */
export interface EncodedFile {
  readonly mediaType: string
  readonly data: string
}

/**
 * Returns the same file if it is not text or holds nothing to hide, and otherwise a redacted copy in UTF-8. Its bytes
 * decide, because labels mislead: Windows calls a CSV file `application/vnd.ms-excel`. A file that is labelled as text
 * and does not decode cannot be checked, so a note for the model is returned in its place.
 */
export function redactFile(file: EncodedFile, redact: (text: string) => string): EncodedFile | string {
  const text = decode(file)
  // A PDF may be all ASCII, and an edit would break its table of offsets.
  if (text?.startsWith('%PDF-')) return file
  if (text === undefined) {
    if (!TEXT_TYPE.test(file.mediaType)) return file
    return `[A ${file.mediaType} file was left out, because its bytes did not decode and so could not be checked for sensitive data. Save it as UTF-8, or name its encoding in the media type, as in "text/csv; charset=latin1".]`
  }
  const redacted = redact(text)
  if (redacted === text) return file
  return { mediaType: file.mediaType.replace(CHARSET, 'utf-8'), data: Buffer.from(redacted).toString('base64') }
}

function decode({ mediaType, data }: EncodedFile): string | undefined {
  const bytes = Buffer.from(data, 'base64')
  try {
    const encoding = getBOMEncoding(bytes) ?? CHARSET.exec(mediaType)?.[0]
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes)
    // UTF-16 with no mark decodes as UTF-8, with a NUL between the letters that no pattern would see through.
    return text.includes('\0') ? undefined : text
  } catch {
    return undefined
  }
}
