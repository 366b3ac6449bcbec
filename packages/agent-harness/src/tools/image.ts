import { type ToolResult, toolResult } from '@org/agent'
import { imageMeta } from 'image-meta'

const MEDIA_TYPES: Readonly<Record<string, string>> = {
  png: 'image/png',
  jpg: 'image/jpeg',
  gif: 'image/gif',
  webp: 'image/webp',
}

// Anthropic's limits, the lowest of the large providers. A refused image would stay in history and fail every request.
const MAX_BYTES = 3_750_000
const MAX_PIXELS = 8000

/** Returns the image for the model to see, or `undefined` if `bytes` is in no format that models take. */
export function imageResult(path: string, bytes: Uint8Array): ToolResult | undefined {
  const { type = '', width = 0, height = 0 } = metaOf(bytes) ?? {}
  const mediaType = MEDIA_TYPES[type]
  if (!mediaType || !width || !height) return undefined
  const facts = `${width}×${height} pixels, ${bytes.length} bytes`
  if (bytes.length > MAX_BYTES || Math.max(width, height) > MAX_PIXELS) {
    const limits = `${MAX_PIXELS} pixels a side and ${MAX_BYTES} bytes`
    throw new Error(`${path} is too large to show (${facts}). The limits are ${limits}. Read a smaller copy.`)
  }
  const data = Buffer.from(bytes).toString('base64')
  return toolResult({
    content: [
      { type: 'text', text: `${path} (${facts})` },
      { type: 'file', mediaType, data },
    ],
  })
}

function metaOf(bytes: Uint8Array): ReturnType<typeof imageMeta> | undefined {
  // Every such image has a zero byte, and a text that starts with "GIF89a" has none.
  if (!bytes.includes(0)) return undefined
  try {
    return imageMeta(bytes)
  } catch {
    return undefined
  }
}
