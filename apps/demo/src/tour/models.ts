import { setTimeout as sleep } from 'node:timers/promises'
import type { LanguageModel } from '@org/agent'
import { type RecordedRequest, type ScriptedReply, scriptedModel } from '@org/agent-testing'
import { REPLIES, SUMMARY } from './script'

/** So small that the tour's last turn does not fit. */
const WINDOW_TOKENS = 2000

/** Two models that play one script between them. As a provider does, each has its own cache and refuses a long request. */
export function tourModels({ pauseMs }: { readonly pauseMs: number }): Record<'model' | 'fallback', LanguageModel> {
  const replies = [...REPLIES]

  function replyTo(request: RecordedRequest): ScriptedReply {
    if (!request.tools?.length) return { text: SUMMARY }
    const next = replies.shift()
    if (!next) throw new Error('The tour has no more replies.')
    return next(newestText(request))
  }

  function modelNamed(modelId: string): LanguageModel {
    let cached = ''
    return scriptedModel(
      async (request) => {
        await sleep(pauseMs)
        const sent = JSON.stringify([request.tools, request.prompt])
        const inputTokens = tokensIn(sent)
        if (inputTokens > WINDOW_TOKENS) {
          return {
            error: { status: 400, message: `prompt is too long: ${inputTokens} tokens > ${WINDOW_TOKENS} maximum` },
          }
        }
        const reply = replyTo(request)
        if (reply.error) return reply
        const cacheReadInputTokens = tokensIn(sharedStart(sent, cached))
        if (request.tools?.length) cached = sent
        return { ...reply, usage: { inputTokens, cacheReadInputTokens, outputTokens: tokensIn(JSON.stringify(reply)) } }
      },
      { modelId },
    )
  }

  return { model: modelNamed('scripted-main'), fallback: modelNamed('scripted-backup') }
}

/** The newest tool result or, before there is one, what the user wrote. */
function newestText({ prompt }: RecordedRequest): string {
  const output = prompt.findLast((message) => message.role === 'tool')?.content.at(-1)?.output
  if (output) return typeof output.value === 'string' ? output.value : ''
  return JSON.stringify(prompt.filter(({ role }) => role === 'user'))
}

/** An estimate, at four characters to a token. */
function tokensIn(text: string): number {
  return Math.round(text.length / 4)
}

function sharedStart(text: string, other: string): string {
  let length = 0
  while (length < other.length && other[length] === text[length]) length++
  return text.slice(0, length)
}
