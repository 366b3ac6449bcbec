import type { FilePart } from '@org/agent-core'

/** A file's content as history holds it, from bytes, base64, a URL, or the AI SDK's tagged form of one of those. */
export function toFileData(data: unknown): FilePart['data'] {
  if (data instanceof Uint8Array && data.length > 0) return { type: 'data', data: toBase64(data) }
  if (data instanceof URL) return toFileData(data.href)
  if (typeof data === 'string' && data) {
    const inline = /^data:[^,]*;base64,/.exec(data)
    if (inline) return { type: 'data', data: data.slice(inline[0].length) }
    // Base64 has no colon, so anything with a scheme is an address.
    return /^[a-z][a-z0-9+.-]{0,30}:/i.test(data) ? { type: 'url', url: new URL(data).href } : { type: 'data', data }
  }
  const tagged = data as { type?: unknown; data?: unknown; url?: unknown } | null | undefined
  if (tagged?.type === 'data' || tagged?.type === 'url') return toFileData(tagged[tagged.type])
  throw new TypeError("a file's data must be bytes, base64 or a URL, and not empty")
}

/** Browsers have no `Buffer`, and Node 20 no `toBase64`. Slices keep within the limit on a call's arguments. */
function toBase64(bytes: Uint8Array): string {
  let binary = ''
  for (let at = 0; at < bytes.length; at += 8192)
    binary += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + 8192))
  return btoa(binary)
}
