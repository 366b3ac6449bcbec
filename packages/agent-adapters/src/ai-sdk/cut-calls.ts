import type { TurnResult } from '@org/agent-host'

interface Part {
  readonly type: string
  readonly providerExecuted?: boolean | undefined
}

export function isOwnCall(part: Part): boolean {
  return part.type === 'tool-call' && !part.providerExecuted
}

/**
 * Removes the tool calls of a reply that was cut short. The SDK would store them without results, and then refuse every
 * later message.
 */
export function withoutCutCalls<Given extends Part>(parts: Given[], { finishReason }: TurnResult): Given[] {
  const isCut = finishReason === 'length' || finishReason === 'content-filter'
  return isCut ? parts.filter((part) => !isOwnCall(part)) : parts
}
