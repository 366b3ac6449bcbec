import { checkOptions, is, type Plugin } from '@org/agent-core'

export interface VerifyBeforeFinishOptions {
  /** The tools that change something. */
  readonly changedBy: readonly string[]
  /** The tool that checks the work. It must throw, or return an error result, when the check fails. */
  readonly verifiedBy: string
  /** How often one invocation is sent back before it may end unverified, with a warning. 2 by default. */
  readonly maxReminders?: number
}

/** In `appState` for as long as a change is unverified. */
interface Unverified {
  readonly changedIn: string
  readonly remindedIn?: string
  readonly reminders?: number
}

const name = 'verify-before-finish'

/** Sends the agent back to work when it tries to finish with a change that no check has passed. */
export function verifyBeforeFinish(options: VerifyBeforeFinishOptions): Plugin {
  const rules = { changedBy: is.array, verifiedBy: is.text, maxReminders: is.count }
  checkOptions('verifyBeforeFinish', options, rules, ['changedBy', 'verifiedBy'])
  const { changedBy, verifiedBy, maxReminders = 2 } = options

  return {
    name,
    onToolResult({ agent: { appState }, invocationId, turn, toolName, status }): void {
      const state = appState.get<Unverified>(name)
      const thisTurn = `${invocationId}/${turn}`
      // A call that failed or was cancelled may have made half of its change.
      if (changedBy.includes(toolName) && status !== 'blocked') appState.set(name, { ...state, changedIn: thisTurn })
      // The calls of one turn run side by side, so only a later turn's check has seen the change.
      else if (toolName === verifiedBy && status === 'ok' && state?.changedIn !== thisTurn) appState.delete(name)
    },
    onAfterTurn({ agent, invocationId, isFinal, continueWith }): void {
      const state = isFinal && agent.appState.get<Unverified>(name)
      if (!state) return
      const { reminders = 0 } = state.remindedIn === invocationId ? state : {}
      if (reminders < maxReminders) {
        agent.appState.set(name, { ...state, remindedIn: invocationId, reminders: reminders + 1 })
        continueWith(`Your changes are not verified. Call ${verifiedBy}, and fix what fails, before you finish.`)
      } else {
        const message = `The agent finished with changes that ${verifiedBy} has not passed.`
        agent.events.emit({ type: 'warning', plugin: name, invocationId, message })
      }
    },
  }
}
