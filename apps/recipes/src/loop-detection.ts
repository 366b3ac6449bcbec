import { type AgentHandle, checkOptions, is, type Plugin } from '@org/agent-core'

export interface LoopDetectionOptions {
  /** After this many repeats in a row, the model is told to try something else. After twice as many, it is stopped. 3 by default. */
  readonly maxRepeats?: number
  /** Tools that are meant to be repeated, such as one that polls. */
  readonly ignore?: readonly string[]
}

interface Progress {
  readonly invocationId: string
  /** Hashes of the newest calls with their results, so that neither is stored. */
  readonly recent: readonly string[]
  readonly repeats: number
}

const name = 'loop-detection'
const WINDOW = 20

/**
 * Stops an agent that makes no progress. A repeat is a recent call, made again with the same result. Any other call
 * resets the count, so this catches A, B, A, B, but not a test that fails alike after each new edit.
 */
export function loopDetection(options: LoopDetectionOptions = {}): Plugin {
  checkOptions('loopDetection', options, { maxRepeats: is.count, ignore: is.array })
  const { maxRepeats = 3, ignore = [] } = options

  return {
    name,
    async onToolResult({ agent, invocationId, subagent, toolName, args, result }): Promise<void> {
      if (subagent || ignore.includes(toolName)) return
      const hash = await hashOf([toolName, args, result])
      const { recent, repeats } = progressOf(agent, invocationId)
      const next = { recent: [...recent, hash].slice(-WINDOW), repeats: recent.includes(hash) ? repeats + 1 : 0 }
      agent.appState.set(name, { invocationId, ...next } satisfies Progress)
    },
    onBeforeTurn({ agent, invocationId, addContext, stop }): void {
      const { repeats } = progressOf(agent, invocationId)
      if (repeats >= 2 * maxRepeats) stop(`The agent repeated ${repeats} calls in a row with the same results.`)
      else if (repeats >= maxRepeats)
        addContext('You are repeating calls with the same results. Try another way, or say what stops you.')
    },
  }
}

/** Each user message starts again. */
function progressOf({ appState }: AgentHandle, invocationId: string): Progress {
  const stored = appState.get<Progress>(name)
  return stored?.invocationId === invocationId ? stored : { invocationId, recent: [], repeats: 0 }
}

async function hashOf(value: unknown): Promise<string> {
  // A schema may have made a BigInt, and a throw here would withhold the result.
  const json = JSON.stringify(value, (_, each: unknown) => (typeof each === 'bigint' ? String(each) : each))
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(json))
  return new DataView(digest).getBigUint64(0).toString(36)
}
