import {
  AgentError,
  type Awaitable,
  checkOptions,
  type Generated,
  type GenerateOptions,
  is,
  type ModelInfo,
  type OptionRule,
} from '@org/agent-core'
import { textOf } from '../calls/tool-output'
import { CANCELLED, Cancellation } from '../cancellation'
import type { Invocation } from '../invocation'
import { readFinish } from '../requests/finish-reasons'
import { modelError, retryDelayMs } from '../requests/model-errors'
import { answeringModel, type ModelReply } from '../requests/model-reply'
import { checkModelName } from './arguments'
import { JsonAnswer } from './json-answer'

export interface GenerateRequest {
  readonly system: string | undefined
  readonly prompt: string
  readonly maxOutputTokens: number | undefined
  readonly signal: AbortSignal
}

export interface HostModel {
  readonly info: ModelInfo
  /** One plain call, with no tools, that must not show in the framework's own streams. */
  generate(request: GenerateRequest): Promise<ModelReply>
}

/** A host's models, as `useModel` and `generate` need them. */
export interface HostModels {
  /** The keys of the host's `models` option. */
  readonly names: readonly string[]
  /** Returns the model of that name, or the agent's own for `undefined`. */
  get(name: string | undefined): Awaitable<HostModel>
}

const OPTIONS: Record<keyof GenerateOptions, OptionRule> = {
  prompt: is.text,
  system: ['a string', (value) => typeof value === 'string'],
  model: is.text,
  output: JsonAnswer.rule,
  maxOutputTokens: is.count,
}

/** A plugin's or a tool's own model call. It is retried as a turn is, and counted towards the invocation. */
export async function generate<Output>(
  invocation: Invocation,
  options: GenerateOptions<Output>,
  by: { readonly plugin?: string; readonly callId?: string },
  signal: AbortSignal,
): Promise<Generated<Output>> {
  checkOptions('generate', options, OPTIONS, ['prompt'])
  const { models } = invocation.runner
  if (!models) throw new AgentError('HOST_UNSUPPORTED', 'This host does not support generate.')
  if (options.model !== undefined) checkModelName('generate', options.model, models.names)
  const answer = options.output && new JsonAnswer(options.output)
  const system = [options.system?.trim(), answer?.instructions].filter(Boolean).join('\n\n').toWellFormed() || undefined
  const request = { system, prompt: options.prompt.toWellFormed(), maxOutputTokens: options.maxOutputTokens, signal }

  const generated = await callWithRetries(invocation, await models.get(options.model), request, by)
  return { ...generated, output: (await answer?.parse(generated.text)) as Output }
}

async function callWithRetries(
  invocation: Invocation,
  model: HostModel,
  request: GenerateRequest,
  by: object,
): Promise<Omit<Generated, 'output'>> {
  const cancellation = new Cancellation(request.signal)
  try {
    for (let attempt = 1; !cancellation.cancelled; attempt++) {
      const startedAt = performance.now()
      try {
        const reply = await cancellation.race(model.generate(request))
        if (reply === CANCELLED) break
        const { usage, content } = reply
        const durationMs = performance.now() - startedAt
        if (usage)
          invocation.count({ source: 'plugin', model: answeringModel(model.info, reply), usage, durationMs, ...by })
        return { text: textOf(content, ''), usage, finishReason: readFinish(reply.finishReason) }
      } catch (error) {
        const delayMs = attempt <= invocation.generateRetries ? retryDelayMs(error, attempt) : undefined
        if (delayMs === undefined) throw modelError(error, model.info, attempt)
        await cancellation.sleep(delayMs)
      }
    }
    throw request.signal.reason
  } finally {
    cancellation.dispose()
  }
}
