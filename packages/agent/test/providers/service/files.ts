import { blocksOf, refuseIf } from './rules'

const STARTS = {
  'image/png': /^\x89PNG/,
  'image/jpeg': /^\xff\xd8\xff/,
  'image/gif': /^GIF8/,
  'image/webp': /^RIFF.{4}WEBP/s,
  'application/pdf': /^%PDF-/,
}

const inline = (request) =>
  blocksOf(request).filter(({ type, data, mediaType }) => type === 'file' && data && mediaType !== 'text/plain')

/** Every service decodes images and PDFs. Claude's also compare the bytes with the label. */
export function checkFiles(request, { matchesLabel = false } = {}) {
  for (const { mediaType, data } of inline(request)) {
    refuseIf(data.length % 4 !== 0 || /[^A-Za-z\d+/=]/.test(data), 'The file is not valid base64.')
    if (!STARTS[mediaType]) continue
    const start = atob(data.slice(0, 16))
    const found = Object.keys(STARTS).find((type) => STARTS[type].test(start))
    refuseIf(found?.split('/')[0] !== mediaType.split('/')[0], `Could not process the ${mediaType} file.`)
    refuseIf(matchesLabel && found !== mediaType, `Image does not match the provided media type ${mediaType}`)
  }
}

export function checkClaudeImages(request) {
  for (const { mediaType, data } of inline(request)) {
    if (!mediaType.startsWith('image/')) continue
    refuseIf(data.length > 5_242_880, `image exceeds 5 MB maximum: ${data.length} bytes > 5242880 bytes`)
    const bytes = Buffer.from(data, 'base64')
    const isLarge =
      mediaType === 'image/png' && bytes.length >= 24 && [16, 20].some((at) => bytes.readUInt32BE(at) > 8000)
    refuseIf(isLarge, 'At least one of the image dimensions exceed max allowed size: 8000 pixels')
  }
}
