import type { AgentEvent, ModelInfo } from '@org/agent-core'
import { haveSameContent } from './parts'
import { type CacheMiss, charsOf, type Part } from './recording'

/** What plugins chose for one request. */
export type Choices = Pick<AgentEvent<'turn:start'>, 'model' | 'modelChosenBy' | 'toolsNarrowedBy'>

interface Request extends Choices {
  readonly parts: readonly Part[]
}

export interface Reuse {
  /** The characters from the first difference to the end of the request. */
  readonly newChars: number
  readonly miss: CacheMiss | undefined
}

/** Compares each request with the last one to the same model, since that is what its provider has cached. */
export class CacheWatch {
  /** The last request to each model other than the current one. */
  readonly #others = new Map<string, Request>()
  #last: Choices | undefined

  /** The request before was the first `kept` of `parts`, and then `replaced`. Returns nothing for the first request. */
  compare(sent: Choices, parts: readonly Part[], kept: number, replaced: readonly Part[]): Reuse | undefined {
    const { model, modelChosenBy, toolsNarrowedBy } = sent
    const last = this.#last
    const choices = { model: { provider: model.provider, modelId: model.modelId }, modelChosenBy, toolsNarrowedBy }
    this.#last = choices
    if (!last) return undefined
    if (keyOf(last.model) === keyOf(model)) {
      return reuseOf({ ...last, parts: replaced }, { ...choices, parts: parts.slice(kept) })
    }

    this.#others.set(keyOf(last.model), { ...last, parts: parts.slice(0, kept).concat(replaced) })
    const earlier = this.#others.get(keyOf(model))
    this.#others.delete(keyOf(model))
    if (earlier) return reuseOf(earlier, { ...choices, parts })
    const plugin = modelChosenBy ?? last.modelChosenBy
    return {
      newChars: charsOf(parts),
      miss: { plugins: plugin === undefined ? [] : [plugin], earlierModel: last.model },
    }
  }
}

function keyOf({ provider, modelId }: ModelInfo): string {
  return `${provider} ${modelId}`
}

function reuseOf(previous: Request, next: Request): Reuse {
  const differs = previous.parts.findIndex((part, at) => !haveSameContent([part], next.parts.slice(at, at + 1)))
  const same = differs < 0 ? previous.parts.length : differs
  const newChars = charsOf(next.parts.slice(same))
  // Ephemeral context comes after the last cache breakpoint, so losing it costs nothing.
  if (previous.parts.slice(same).every(({ kind }) => kind === 'context')) return { newChars, miss: undefined }

  const [before, after] = [previous.parts[same], next.parts[same]]
  const isTools = before?.kind === 'tools' || after?.kind === 'tools'
  const narrowers = new Set(isTools ? [...(next.toolsNarrowedBy ?? []), ...(previous.toolsNarrowedBy ?? [])] : [])
  // A result or a continuation has an author too, but that plugin did not remove it.
  const edited = after?.isMask || after?.kind === 'summary' ? after : [after, before].find(isRewritable)
  const plugins = narrowers.size > 0 || edited?.plugin === undefined ? [...narrowers] : [edited.plugin]
  return { newChars: newChars - sharedStart(before?.text ?? '', after?.text ?? ''), miss: { plugins, before, after } }
}

function isRewritable(part: Part | undefined): boolean {
  return part?.kind === 'instructions' || part?.kind === 'tools'
}

/** The number of leading characters that two texts share. */
export function sharedStart(a: string, b: string): number {
  let length = 0
  while (length < a.length && a[length] === b[length]) length++
  return length
}
