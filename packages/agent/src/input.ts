import {
  AgentError,
  checkOptions,
  type Decision,
  errorMessage,
  type InvokeResult,
  is,
  type OptionRule,
  type RequestContext,
  type StopReason,
  type ToolSchema,
  type UserMessage,
} from '@org/agent-core'
import { JsonAnswer, type Parent, userMessage } from '@org/agent-host'
import { readMessage } from './history'

export type InputPart =
  | { readonly type: 'text'; readonly text: string }
  | {
      readonly type: 'file'
      readonly mediaType: string
      /** Base64, bytes, or an address that the provider can fetch. */
      readonly data: string | Uint8Array | URL
      readonly filename?: string
    }

/** A user's message, as text or parts, or the decisions that continue a paused invocation. */
export type InvokeInput = string | readonly InputPart[] | { readonly decisions: readonly Decision[] }

export interface InvokeOptions {
  /** Ends the invocation with the stop reason `'cancelled'`. */
  readonly cancelSignal?: AbortSignal | undefined
  /** Given to plugins and tools. It is never stored or sent. */
  readonly requestContext?: RequestContext | undefined
  /**
   * With a session, makes the message idempotent: sent again, it finishes its invocation or returns the saved result.
   */
  readonly messageId?: string | undefined
}

export interface TypedInvokeOptions<Output> extends InvokeOptions {
  /** The final reply is parsed as JSON and validated by this schema. Pass it again when resuming. */
  readonly output: ToolSchema<Output>
}

export type AnyInvokeOptions = InvokeOptions & Partial<TypedInvokeOptions<unknown>>

/** `output` is there when the model finished, so check `stopReason` first. */
export type TypedResult<Output> = InvokeResult &
  (
    | { readonly stopReason: 'endTurn'; readonly output: Output }
    | { readonly stopReason: Exclude<StopReason, 'endTurn'>; readonly output?: undefined }
  )

export type Input =
  | { readonly message: UserMessage; readonly id?: string | undefined; readonly decisions?: undefined }
  | { readonly decisions: readonly Decision[] }

const anyText: OptionRule = ['a string', (value) => typeof value === 'string']
// The last two let a decision be written as `{ ...approval, approved }`.
const DECISION = { id: is.text, approved: is.boolean, reason: anyText, by: anyText, toolName: anyText, args: is.object }
const OPTIONS: Record<keyof TypedInvokeOptions<unknown>, OptionRule> = {
  cancelSignal: ['an AbortSignal', (value) => typeof (value as AbortSignal | null)?.addEventListener === 'function'],
  requestContext: is.object,
  messageId: is.text,
  output: JsonAnswer.rule,
}

/** Kept apart from the options, so that only `subagent` can name a parent. */
const parents = new WeakMap<InvokeOptions, Parent>()

export function asChildOf(parent: Parent, options: InvokeOptions): InvokeOptions {
  parents.set(options, parent)
  return options
}

export function parentIn(options: InvokeOptions): Parent | undefined {
  return parents.get(options)
}

export function checkInvokeOptions(options: InvokeOptions): void {
  checkOptions('invoke', options, OPTIONS)
}

/** Throws `INVALID_INPUT` for what cannot be sent. */
export function readInput(input: InvokeInput, id: string | undefined): Input {
  try {
    if (typeof input === 'string' || Array.isArray(input)) {
      const message =
        typeof input === 'string' ? userMessage(input) : readMessage({ role: 'user', content: input }, 'The input')
      if (typeof input === 'string' ? !input.trim() : message.content.length === 0)
        throw new TypeError('The input is empty. Give some text or a file.')
      return { message: message as UserMessage, id }
    }
    const given: unknown = (input as { decisions?: unknown } | null)?.decisions
    if (!Array.isArray(given)) throw new TypeError('The input must be text, an array of parts, or { decisions }.')
    if (id !== undefined)
      throw new TypeError('A messageId goes with a message. A decision names its call, and needs none.')
    return { decisions: readDecisions(given) }
  } catch (cause) {
    throw new AgentError('INVALID_INPUT', errorMessage(cause), { cause })
  }
}

function readDecisions(given: readonly Decision[]): Decision[] {
  const decisions = new Map<string, Decision>()
  for (const [index, decision] of given.entries()) {
    checkOptions(`decisions[${index}]`, decision, DECISION, ['id', 'approved'])
    if (decisions.get(decision.id)?.approved === !decision.approved) {
      throw new TypeError(`The decisions both approve and reject "${decision.id}".`)
    }
    decisions.set(decision.id, { ...decision })
  }
  return [...decisions.values()]
}
