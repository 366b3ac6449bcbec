import type { UserMessage } from '@org/agent-core'
import { textOf } from '../calls/tool-output'
import { deepFreeze, frozenJson } from '../freeze'
import type { Invocation } from '../invocation'
import { toFileData } from '../requests/file-data'
import { textPart } from '../requests/wire-format'
import { type Block, blockOf, blockOfFailure, withPlugin } from './arguments'

type Content = UserMessage['content']

export interface InputReview {
  /** The same object that was passed in, if no plugin replaced it. */
  readonly message: UserMessage
  readonly block: Block | undefined
}

/** Runs `onInput`. A cancel skips hooks, so after one the message must not be used. */
export async function reviewInput(invocation: Invocation, message: UserMessage): Promise<InputReview> {
  let { content } = deepFreeze(message)
  let block: Block | undefined
  let replacedBy: readonly string[] | undefined
  await invocation.hooks.dispatch(
    'onInput',
    (plugin, whileOpen) => ({
      content,
      text: textOf(content),
      blocked: block !== undefined,
      replace: whileOpen((replacement) => {
        content = replaced(content, replacement)
        replacedBy = withPlugin(replacedBy, plugin)
      }),
      block: whileOpen((reason) => {
        block ??= blockOf('message', plugin, reason)
      }),
    }),
    (plugin) => {
      block ??= blockOfFailure('message', plugin)
    },
  )
  if (block || replacedBy) {
    const { id: invocationId, agent } = invocation
    agent.events.emit({ type: 'input:changed', invocationId, replacedBy: replacedBy ?? [], blockedBy: block })
  }
  return { message: replacedBy ? Object.freeze({ ...message, content }) : message, block }
}

function replaced(content: Content, replacement: string | Content): Content {
  const given =
    typeof replacement === 'string'
      ? [textPart(replacement), ...content.filter(({ type }) => type === 'file')]
      : replacement
  if (!Array.isArray(given)) throw new TypeError('replace takes a string or an array of parts')
  const parts = (given as Content).flatMap((part) => (content.includes(part) ? part : readPart(part)))
  if (parts.length === 0) throw new TypeError('replace would leave the message empty. To refuse it, call block')
  return Object.freeze(parts)
}

function readPart(part: Content[number]): Content {
  if (part?.type === 'text' && typeof part.text === 'string') {
    return part.text.trim() ? [frozenJson({ ...part, text: part.text.toWellFormed() })] : []
  }
  if (part?.type === 'file' && typeof part.mediaType === 'string') {
    return [frozenJson({ ...part, data: toFileData(part.data) })]
  }
  throw new TypeError("a part must be { type: 'text', text } or { type: 'file', mediaType, data }")
}
