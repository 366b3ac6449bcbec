import { AgentError, type RequestContext, type ToolSpec } from '@org/agent-core'
import { wrapLanguageModel } from 'ai'
import type { HostedAgent } from '../hosted/hosted-agent'
import type { Turn } from '../hosted/turn'
import { dialect, splitPrompt, withInstructions } from './messages'
import type { OfferedTool } from './offered-tools'
import { type Ending, endWith, stoppedReply, stoppedStream, watchStream } from './reply'
import type { CallOptions, GivenModel, Model } from './sdk-types'

type Start =
  { readonly turn: Turn; readonly params: CallOptions } | { readonly turn?: undefined; readonly stopped: string }

/** The SDK waits at most a minute for a `retry-after`. The same prompt after that is a new ask, with fresh context. */
const RETRY_WINDOW_MS = 65_000

/**
 * Makes each call of `given` a turn. The SDK tells a model nothing of the run around it, so an invocation begins with
 * a prompt that ends in an ask, and ends with a reply that has no calls.
 */
export function wrapModel(
  given: GivenModel,
  hosted: HostedAgent,
  requestContext: RequestContext,
  readTools: (offered: readonly OfferedTool[]) => ToolSpec[],
): Model {
  let isStarting = false
  let lastPrompt: CallOptions['prompt'] | undefined
  let failedAt = 0

  function isRetry(prompt: CallOptions['prompt']): boolean {
    if (!hosted.suspended || performance.now() - failedAt > RETRY_WINDOW_MS) return false
    return prompt === lastPrompt || JSON.stringify(prompt) === JSON.stringify(lastPrompt)
  }

  async function start(params: CallOptions, { provider, modelId }: Model): Promise<Start> {
    if (isStarting || hosted.isBusy) {
      throw new AgentError(
        'AGENT_BUSY',
        'This model is already answering. Call withPlugins() once for each conversation.',
      )
    }
    isStarting = true
    try {
      const [system, messages] = splitPrompt(params.prompt)
      const goesOn = hosted.turn?.state === 'replied' ? messages.at(-1)?.role !== 'user' : isRetry(params.prompt)
      // Calls that the SDK approved in an earlier run come before any turn, and begin the invocation themselves.
      if (!goesOn && (hosted.turn || messages.at(-1)?.role === 'user')) await hosted.end()
      lastPrompt = params.prompt

      const tools = readTools(params.tools ?? [])
      const started = await hosted.startTurn({ requestContext, signal: params.abortSignal }, tools, {
        model: { provider, modelId },
        system: system.map(({ content }) => content).join('\n\n'),
        messages,
        dialect,
        settings: { providerOptions: params.providerOptions, reasoning: params.reasoning },
      })
      if (!started.turn) return hosted.end().then(() => started)
      const { turn, placed } = started
      const prompt = [...withInstructions(system, placed.instructions), ...placed.messages]
      const providerOptions = placed.providerOptions as CallOptions['providerOptions']
      return { turn, params: { ...params, prompt, providerOptions } }
    } finally {
      isStarting = false
    }
  }

  function endingOf(turn: Turn): Ending {
    return {
      async replied(reply) {
        await turn.finish(reply)
        if (hosted.turn !== turn) return
        if (turn.more) {
          const message = 'A plugin asked to continue after the final reply, which the AI SDK cannot do.'
          hosted.handle.events.emit({ type: 'warning', invocationId: hosted.progress?.invocationId, message })
        }
        if (turn.isFinal || reply.cutBy) await hosted.end('endTurn')
      },
      failed(error) {
        if (turn.state !== 'calling') return
        turn.fail(error)
        failedAt = performance.now()
        // Nothing says whether a retry will follow, and `invoke:end` must not depend on one.
        hosted.suspend()
      },
      async left() {
        if (turn.state === 'calling') await hosted.end('cancelled')
      },
    }
  }

  async function attempt<Result>(turn: Turn, call: () => PromiseLike<Result>): Promise<Result> {
    try {
      return await call()
    } catch (error) {
      endingOf(turn).failed(error)
      throw error
    }
  }

  return wrapLanguageModel({
    model: given,
    middleware: {
      async wrapGenerate({ params, model }) {
        const started = await start(params, model)
        if (!started.turn) return stoppedReply(started.stopped)
        const generated = await attempt(started.turn, () => model.doGenerate(started.params))
        await endWith(generated, endingOf(started.turn))
        return generated
      },
      async wrapStream({ params, model }) {
        const started = await start(params, model)
        if (!started.turn) return stoppedStream(started.stopped)
        const streamed = await attempt(started.turn, () => model.doStream(started.params))
        return { ...streamed, stream: watchStream(streamed.stream, started.turn, endingOf(started.turn)) }
      },
    },
  })
}
