import type { TurnResult } from '@org/agent-host'
import { isOwnCall, withoutCutCalls } from './cut-calls'
import { isMessageStart } from './messages'
import type { FinishPart, StreamPart } from './sdk-types'

/** Which stream parts are held back from the SDK. If both fields are false, only tool calls are held back. */
export interface Holding {
  /** A plugin may retry, so parts with no content, such as `stream-start`, wait for the reply's first content. */
  readonly opening: boolean
  /** A plugin has `onOutput`. Until the whole reply has passed, only reasoning and checked text are sent. */
  readonly text: boolean
}

/** The id of the one text block that carries all text that has passed `onOutput`. */
const RELEASED = 'released'

/**
 * Decides when each stream part of one attempt goes to the SDK, and whether it goes at all. A part that was sent cannot
 * be taken back, so there are two buffers:
 *
 * - `#opening` holds the parts before the first content. While only those have arrived, a retry is invisible to the
 *   SDK.
 * - `#held` holds the parts that need the whole reply to be checked: tool calls, and with `onOutput` also the
 *   provider's own text. `finish` sends them, and `fail` drops them.
 */
export class StreamOutlet {
  readonly #emit: (part: StreamPart) => void
  readonly #holding: Holding
  readonly #opening: StreamPart[] = []
  readonly #held: StreamPart[] = []
  /** The ids of the reasoning blocks that began before anything was held. */
  readonly #live = new Set<string>()
  #holdsContent = false
  #holdsMoreThanCalls = false
  #hasSentContent = false
  #hasReleased = false

  constructor(emit: (part: StreamPart) => void, holding: Holding) {
    this.#emit = emit
    this.#holding = holding
  }

  /** True once the SDK has something that another attempt could not take back. */
  get hasSentContent(): boolean {
    return this.#hasSentContent
  }

  take(part: StreamPart): void {
    if (part.type === 'ping') this.#emit(part)
    else if (this.#mustWait(part)) {
      this.#held.push(part)
      this.#holdsContent ||= part.type !== 'raw'
      this.#holdsMoreThanCalls ||= part.type !== 'raw' && part.type !== 'tool-call'
    } else {
      if (part.type === 'reasoning-start') this.#live.add(part.id)
      this.#send(part)
    }
  }

  /** Sends text that has passed `onOutput`. Without that hook, `take` has already sent it. */
  release(delta: string): void {
    if (!this.#holding.text || !delta) return
    if (!this.#hasReleased) this.#send({ type: 'text-start', id: RELEASED })
    this.#hasReleased = true
    this.#send({ type: 'text-delta', id: RELEASED, delta })
  }

  finish(finish: FinishPart, result: TurnResult): void {
    const { isChanged, isBlocked, rest } = result
    let held = withoutCutCalls(this.#held, result)
    if (isChanged || this.#hasReleased) {
      this.release(rest)
      this.#endText(isChanged ? undefined : metadataOfText(held))
      held = held.filter(({ type }) => !type.startsWith('text-'))
    }
    // Raw chunks, citations and metadata such as log probabilities may hold the old text.
    if (isChanged) held = isBlocked ? [] : held.filter(({ type }) => type !== 'raw' && type !== 'source')
    for (const part of held) this.#send(part)
    this.#send(isChanged ? { ...finish, providerMetadata: undefined } : finish)
  }

  /** Sends the error. The held parts are dropped, because no plugin has checked them. */
  fail(error: unknown): void {
    this.#endText(undefined)
    // The SDK counts some opening parts as output, after which it does not retry.
    for (const part of this.#opening.splice(0)) if (part.type === 'stream-start') this.#emit(part)
    this.#send({ type: 'error', error })
  }

  finishFailed({ finishReason, providerMetadata, ...finish }: FinishPart): void {
    const unified = finishReason.unified === 'interrupted' ? 'interrupted' : 'error'
    this.#send({
      ...finish,
      finishReason: { ...finishReason, unified },
      ...(!this.#holding.text && { providerMetadata }),
    })
  }

  /**
   * A tool call waits until the reply is complete, because the SDK asks for approval, and a browser runs its tool, as
   * soon as the call arrives. Once one part waits, later ones wait too, so that the reply keeps its order.
   */
  #mustWait(part: StreamPart): boolean {
    if (!this.#holding.text) {
      // The next call's input may pass the calls before it, which have their places in the reply already.
      return part.type.startsWith('tool-input') ? this.#holdsMoreThanCalls : this.#holdsContent || isOwnCall(part)
    }
    if (part.type === 'reasoning-start') return this.#holdsContent
    if (part.type === 'reasoning-delta' || part.type === 'reasoning-end') return !this.#live.has(part.id)
    return !isPreamble(part)
  }

  #send(part: StreamPart): void {
    if (!this.#hasSentContent && isOpening(part)) {
      if (this.#holding.opening || this.#holding.text) this.#opening.push(part)
      else this.#emit(part)
      return
    }
    this.#hasSentContent = true
    for (const earlier of this.#opening.splice(0)) this.#emit(earlier)
    this.#emit(part)
  }

  #endText(providerMetadata: FinishPart['providerMetadata']): void {
    if (this.#hasReleased) this.#send({ type: 'text-end', id: RELEASED, providerMetadata })
  }
}

/** True for a part that is about the response, and holds none of the reply. */
function isPreamble(part: StreamPart): boolean {
  return isMessageStart(part) || part.type === 'stream-start' || part.type === 'response-metadata'
}

function isOpening(part: StreamPart): boolean {
  if (part.type === 'text-delta' || part.type === 'reasoning-delta') return !part.delta
  return isPreamble(part) || part.type === 'raw' || part.type === 'text-start' || part.type === 'reasoning-start'
}

/** A provider's signature or id for the text. It still fits the released text only if that was one block. */
function metadataOfText(parts: readonly StreamPart[]): FinishPart['providerMetadata'] {
  const texts = parts.filter(({ type }) => type.startsWith('text-')) as Extract<StreamPart, { type: 'text-end' }>[]
  if (new Set(texts.map(({ id }) => id)).size > 1) return undefined
  return texts.findLast(({ providerMetadata }) => providerMetadata)?.providerMetadata
}
