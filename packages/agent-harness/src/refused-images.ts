import type { Message, ModelErrorEvent, Plugin } from '@org/agent'

const NAME = 'harness-images'
/** How services refuse an image: for a model without vision, a damaged file, or too many in one request. */
const ABOUT_IMAGES = /\bimage|multi-?modal|content must be a string/i
const NOTE = '[The image was removed, because the provider refused a request that held it.]'

/** An image from `read` stays in history, so one that the provider refuses would fail every later request. */
export const refusedImages: Plugin = { name: NAME, onModelError: removeImages }

function removeImages({ agent, error, messages, mask, retry, invocationId, turn }: ModelErrorEvent): void {
  if (error.code !== 'MODEL_FAILED' || !ABOUT_IMAGES.test(error.message) || error.message.includes('(HTTP 429)')) return
  const images = messages.flatMap(({ content }, message) =>
    content.flatMap((each, part) => {
      const caption = captionOf(each)
      return caption === undefined ? [] : { at: { message, part }, caption }
    }),
  )
  if (images.length === 0) return
  for (const { at, caption } of images) mask(at, `${caption}\n${NOTE}`)
  const message = `The images that "read" returned were replaced by notes. ${error.message}`
  agent.events.emit({ type: 'warning', invocationId, turn, plugin: NAME, message, error })
  retry()
}

/** The text beside an image from `read`, or `undefined` for any other part. */
function captionOf(part: Message['content'][number]): string | undefined {
  if (part.type !== 'tool-result' || part.toolName !== 'read' || part.output.type !== 'content') return undefined
  const { value } = part.output
  if (!value.some(({ type }) => type === 'file')) return undefined
  return value.flatMap((each) => (each.type === 'text' ? each.text : [])).join('\n')
}
