import type { FilePart } from '@org/agent-core'
import type { ModelTraits } from './providers'

/** The URLs that an AI SDK model fetches itself, by media type, as in `{ 'image/*': [/^https:/] }`. */
export type SupportedUrls = Readonly<Record<string, readonly RegExp[]>>

/** How each format starts, in base64. */
const SIGNATURES: readonly (readonly [mediaType: string, start: RegExp])[] = [
  ['image/png', /^iVBORw0KGg/],
  ['image/jpeg', /^\/9j\//],
  ['image/gif', /^R0lGOD/],
  ['image/webp', /^UklGR.{6}[FVl1]XRUJQ/],
  ['application/pdf', /^JVBERi0/],
]

/** Labels that a tool may have put on a file of another of these formats. */
const GUESSED = /^image(?!\/svg)|\/(?:pdf|octet-stream)$/

/** The file under its true media type, or why the model cannot take it. */
export function checkFile(given: FilePart, traits: ModelTraits, urls: SupportedUrls | undefined): FilePart | string {
  const file = traits.takesFile
    ? relabelled(traits.refusesFilenames ? { ...given, filename: undefined } : given)
    : given
  const { mediaType, data } = file
  const refusal = (detail: string): string =>
    `This model cannot take a file of type ${mediaType}${detail}, so it was left out.`
  if (traits.takesFile?.(file) === false) return refusal(data.type === 'url' ? ' from that URL' : '')
  if (data.type === 'url') return !urls || fetches(urls, mediaType, data.url) ? file : refusal(' from that URL')
  if (!traits.takesFile) return file

  const isWrong = SIGNATURES.some(
    ([type, start]) => (mediaType === type || mediaType === 'image/*') && !start.test(data.data),
  )
  if (isWrong || /[^A-Za-z\d+/=]/.test(data.data)) return refusal(' that holds something else')
  if (!mediaType.startsWith('image')) return file
  const { chars = Infinity, pixels = Infinity } = traits.maxImage ?? {}
  return data.data.length > chars || longestSide(file) > pixels ? refusal(' that is this large') : file
}

/** Providers check a file's bytes against its label, and tools often guess the label. */
function relabelled(file: FilePart): FilePart {
  // Many encoders break base64 into lines.
  const data = file.data.type === 'data' ? { ...file.data, data: file.data.data.replace(/\s/g, '') } : file.data
  const label = file.mediaType.replace(/;.*/s, '').trim().toLowerCase()
  const found = data.type === 'data' && GUESSED.test(label) && SIGNATURES.find(([, start]) => start.test(data.data))
  const mediaType = found ? found[0] : label.replace('image/jpg', 'image/jpeg')
  return { ...file, mediaType, data }
}

function fetches(urls: SupportedUrls, mediaType: string, url: string): boolean {
  return Object.entries(urls).some(([types, patterns]) => {
    const start = types.toLowerCase().replace(/\*.*/, '')
    return `${mediaType}/`.startsWith(start) && patterns.some((pattern) => url.toLowerCase().search(pattern) >= 0)
  })
}

/** The longest side in pixels of a PNG, the usual format of a full-page screenshot. Returns 0 for other formats. */
function longestSide({ mediaType, data }: FilePart): number {
  const header = mediaType === 'image/png' && data.type === 'data' && /^[\w+/]{32}/.exec(data.data)?.[0]
  if (!header) return 0
  const view = new DataView(Uint8Array.from(atob(header), (byte) => byte.charCodeAt(0)).buffer)
  return Math.max(view.getUint32(16), view.getUint32(20))
}
