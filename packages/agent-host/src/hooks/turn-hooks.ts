import type {
  AfterTurnEvent,
  HookEvent,
  InvokeResult,
  ModelErrorEvent,
  PluginText,
  RequestEvent,
} from '@org/agent-core'
import type { Invocation } from '../invocation'
import type { ContextEntry, TurnContext } from '../requests/context-ledger'
import { MAX_TIMER_MS } from '../waiting'
import { checkText } from './arguments'
import type { RequestChoices } from './request-choices'

/** Runs `onBeforeTurn`. Returns the plugins' context, and the first `stop` if there was one. */
export async function runBeforeTurn(
  invocation: Invocation,
  choices: RequestChoices,
  { isUserTurn, lastMessage }: { readonly isUserTurn: boolean; readonly lastMessage: string },
): Promise<TurnContext & { readonly stoppedBy: InvokeResult['stoppedBy'] }> {
  const entries: ContextEntry[] = []
  const kept: TurnContext['kept'][number][] = []
  let stoppedBy: InvokeResult['stoppedBy']
  await invocation.hooks.dispatch(
    'onBeforeTurn',
    (plugin, whileOpen) =>
      Object.assign(choices.fieldsFor(invocation, plugin, whileOpen), {
        isUserTurn,
        lastMessage,
        addContext: whileOpen((given: string, { key = '', withdrawal }: Partial<ContextEntry> = {}) => {
          const text = checkText('addContext', given)
          if (text.trim()) entries.push({ plugin, key, text, withdrawal: withdrawal?.toWellFormed() })
        }),
        keepContext: whileOpen((key: string = '') => void kept.push({ plugin, key })),
        stop: whileOpen((reason: string) => {
          stoppedBy ??= { plugin, reason }
        }),
      }),
    (plugin) => kept.push({ plugin }),
  )
  return { entries, kept, stoppedBy }
}

export interface Retry {
  /** Missing when the host retries by itself. */
  readonly plugin?: string
  readonly delayMs: number
}

/** Runs `onModelError`. Returns the first retry that a plugin asked for, if the attempt can be repeated. */
export async function runModelError(
  invocation: Invocation,
  choices: RequestChoices,
  failure: Omit<ModelErrorEvent, keyof RequestEvent | 'retry'>,
): Promise<Retry | undefined> {
  let retry: Retry | undefined
  choices.reopen()
  await invocation.hooks.dispatch('onModelError', (plugin, whileOpen) => ({
    ...choices.fieldsFor(invocation, plugin, whileOpen),
    ...failure,
    retry: whileOpen(({ delayMs = 0 } = {}) => {
      if (typeof delayMs !== 'number' || !(delayMs >= 0 && delayMs <= MAX_TIMER_MS)) {
        throw new RangeError(`retry: "delayMs" must be a number from 0 to ${MAX_TIMER_MS}, not ${String(delayMs)}`)
      }
      if (failure.canRetry) retry ??= { plugin, delayMs }
    }),
  }))
  return retry
}

/** Runs `onAfterTurn`. Returns the texts that plugins want to continue with. */
export async function runAfterTurn(
  invocation: Invocation,
  { message, usage, model, durationMs, finishReason, isFinal }: Omit<AfterTurnEvent, keyof HookEvent | 'continueWith'>,
): Promise<readonly PluginText[]> {
  const texts: PluginText[] = []
  await invocation.hooks.dispatch('onAfterTurn', (plugin, whileOpen) => ({
    message,
    usage,
    model,
    durationMs,
    finishReason,
    isFinal,
    continueWith: whileOpen((given) => {
      const text = checkText('continueWith', given)
      if (text.trim() && isFinal) texts.push({ plugin, text })
    }),
  }))
  return texts
}

/** Joins several plugins' texts into one message. The first plugin counts as its author. */
export function joinTexts(texts: readonly PluginText[]): PluginText | undefined {
  return texts[0] && { plugin: texts[0].plugin, text: texts.map(({ text }) => text).join('\n\n') }
}
