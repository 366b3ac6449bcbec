import type { ResultPart } from '@org/agent-core'

type FilePart = Extract<ResultPart, { type: 'file' }>

const TEXT_TYPE = /^text\/|^application\/(?:[\w.-]+\+)?(?:json|jsonl|x-ndjson|xml|yaml|csv)\s*(?:;|$)/i

/** True for a file of text, such as a CSV export, that may be longer than `threshold`. Other files are left alone. */
export function isLongTextFile(part: ResultPart, threshold: number): boolean {
  return part.type === 'file' && part.data.length > threshold && TEXT_TYPE.test(part.mediaType)
}

/** Goes by the byte-order mark, else by the media type's charset, else UTF-8. Throws rather than lose characters. */
export async function decodeFile({ mediaType, data }: FilePart): Promise<string> {
  const { legacyHookDecode } = await import('@exodus/bytes/encoding.js')
  const { fromBase64 } = await import('@exodus/bytes/base64.js')
  const text = legacyHookDecode(fromBase64(data.replace(/\s/g, '')), /charset="?([\w-]+)/i.exec(mediaType)?.[1])
  if (!/[\0\ufffd]/.test(text)) return text
  throw new Error('its bytes did not decode. Name their encoding in the media type, as in "text/csv; charset=latin1"')
}
