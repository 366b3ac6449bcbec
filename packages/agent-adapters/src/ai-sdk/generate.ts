import type { TurnResult } from '@org/agent-host'
import { withoutCutCalls } from './cut-calls'
import { readGenerated } from './models'
import type { Generated } from './sdk-types'
import { finishReasonOf, type Step } from './step'

/** Answers `doGenerate`. */
export async function generateStep(step: Step): Promise<Generated> {
  for (;;) {
    const generated = await step.send((model, params) => model.doGenerate(params))
    try {
      const result = await step.replied(readGenerated(generated))
      const finishReason = finishReasonOf(result, generated.finishReason)
      const reply = result.isChanged ? changed(generated, result) : generated
      return { ...reply, content: withoutCutCalls(reply.content, result), finishReason }
    } catch (error) {
      const providerCall = generated.content.some((part) => part.type === 'tool-call' && part.providerExecuted)
      await step.failed(error, { began: true, providerCall })
    }
  }
}

/** The reply after `onOutput`. Drops the response body, citations and metadata, which may hold the old text. */
function changed(generated: Generated, { message, isBlocked }: TurnResult): Generated {
  const texts = message.content.flatMap((part) => (part.type === 'text' ? { type: part.type, text: part.text } : []))
  const kept = isBlocked ? [] : generated.content.filter(({ type }) => type !== 'source')
  const first = kept.findIndex(({ type }) => type === 'text')
  const content = kept.filter(({ type }) => type !== 'text').toSpliced(Math.max(first, 0), 0, ...texts)
  return { ...generated, content, providerMetadata: undefined, response: { ...generated.response, body: undefined } }
}
