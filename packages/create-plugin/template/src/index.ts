import { checkOptions, is, type Plugin } from '@org/agent-core'

export interface MyPluginOptions {
  /** How often one conversation may call each tool. 10 by default. */
  readonly maxCalls?: number
}

const name = 'my-plugin'

/** Limits how often a conversation may call each tool. */
export function myPlugin(options: MyPluginOptions = {}): Plugin {
  checkOptions(name, options, { maxCalls: is.count })
  const { maxCalls = 10 } = options

  return {
    name,

    // Text that never changes goes here, where providers cache it. Text that does goes through addContext.
    getInstructions(): string {
      return `The most calls that you may make of any one tool is ${maxCalls}.`
    },

    onToolCall(call): void {
      // A blocked call will not run, and one that is back from approval has been counted.
      if (call.blocked || call.resumed) return

      // One plugin object serves many agents, so what changes lives in appState, which is saved with the conversation.
      const key = `${name}:${call.toolName}`
      const calls = call.agent.appState.get<number>(key) ?? 0
      if (calls < maxCalls) call.agent.appState.set(key, calls + 1)
      else call.block(`${call.toolName} has reached its limit. Answer with what you have.`)
    },
  }
}
