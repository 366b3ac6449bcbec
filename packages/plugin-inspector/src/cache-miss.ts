import type { AgentEvent } from '@org/agent-core'
import type { CacheMiss, Part } from './recording'

/** What plugins chose for one request. */
export type Choices = Pick<AgentEvent<'turn:start'>, 'model' | 'modelChosenBy' | 'toolsNarrowedBy'>

/** A request, from the first part in which it differs from the other. */
interface Side extends Choices {
  readonly rest: readonly Part[]
}

/** Finds why a request cannot use what a provider cached for the one before. Returns nothing if it can. */
export function findCacheMiss(previous: Side, next: Side): CacheMiss | undefined {
  if (previous.model.modelId !== next.model.modelId || previous.model.provider !== next.model.provider) {
    const plugin = next.modelChosenBy ?? previous.modelChosenBy
    return { plugins: plugin === undefined ? [] : [plugin], earlierModel: previous.model }
  }
  // Ephemeral context comes after the last cache breakpoint, so losing it costs nothing.
  if (previous.rest.every(({ kind }) => kind === 'context')) return undefined

  const [before] = previous.rest
  const [after] = next.rest
  if (before?.kind === 'tools' || after?.kind === 'tools') {
    const narrowers = new Set([...(next.toolsNarrowedBy ?? []), ...(previous.toolsNarrowedBy ?? [])])
    if (narrowers.size > 0) return { plugins: [...narrowers], before, after }
  }
  // A result or a continuation has an author too, but that plugin did not remove it.
  const editor = after?.isMask || after?.kind === 'summary' ? after : [after, before].find(isRewritable)
  return { plugins: editor?.plugin === undefined ? [] : [editor.plugin], before, after }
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
