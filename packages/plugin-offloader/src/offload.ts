import { errorMessage, type ToolResultEvent } from '@org/agent-core'
import type { ContextOffloaderOptions } from './options'
import { RETRIEVE } from './retrieve/retrieve-tool'
import type { Conversation } from './store/choose-storage'
import type { ResultStore } from './store/result-store'
import { describe } from './summary'
import { clip, clipStart, detached } from './text'
import { within } from './time-limit'
import { warn } from './warn'

/** The most that the model gets of a result that could not be stored, however high the threshold. */
const MAX_EXCERPT_CHARS = 20_000

/** How much of a stored result its event holds. */
const START_CHARS = 12_000

export interface Settings extends Pick<ContextOffloaderOptions, 'summarize'> {
  readonly storeOf: (owner: Conversation) => Promise<ResultStore>
  readonly summaryLength: number
  readonly maxResultChars: number
  readonly timeoutMs: number
}

/** Stores `text`, and gives what the model gets in its place. A failure is a warning, and never ends the run. */
export async function offload(
  text: string,
  threshold: number,
  event: ToolResultEvent,
  settings: Settings,
): Promise<string> {
  const { agent, invocationId, turn, callId, toolName } = event
  const { storeOf, maxResultChars, timeoutMs } = settings
  if (text.length > maxResultChars) {
    warn(event, `did not store a result of ${toolName}: its ${text.length} characters are over maxResultChars.`)
    return excerpt(text, threshold, `the limit is ${maxResultChars} characters`)
  }

  const saving = storeOf(agent).then((store) => store.save(text, toolName))
  const [saved, own] = await Promise.allSettled([
    within(timeoutMs, saving),
    within(timeoutMs, ownSummary(text, event, settings)),
  ])
  if (saved.status === 'rejected') {
    // A write that timed out may still finish, and nobody would have its ref.
    saving
      .then(
        async (ref) => (await storeOf(agent)).delete([ref]),
        () => {},
      )
      .catch((error) =>
        warn(event, `could not remove a result that was stored too late: ${errorMessage(error)}`, error),
      )
    warn(event, `could not store a result of ${toolName}: ${errorMessage(saved.reason)}`, saved.reason)
    return excerpt(text, threshold, 'the storage failed')
  }
  if (own.status === 'rejected') {
    warn(event, `used its own summary, because summarize failed: ${errorMessage(own.reason)}`, own.reason)
  }

  const ref = saved.value
  const summary = detached((own.status === 'fulfilled' && own.value) || (await describe(text, settings.summaryLength)))
  const stored = { invocationId, turn, callId, toolName, ref, chars: text.length, summary }
  // A tool may echo a private argument, and no event may hold one.
  const start = (event.publicArgs ?? event.args) === event.args ? detached(clip(text, START_CHARS)) : undefined
  agent.events.emit(Object.defineProperty({ type: 'offload:stored' as const, ...stored }, 'start', { value: start }))
  return `${summary}\n[ref: ${ref}] All ${text.length} characters are stored. Call ${RETRIEVE} with this ref to read, search or query them.`
}

async function ownSummary(text: string, event: ToolResultEvent, settings: Settings): Promise<string | undefined> {
  const { summarize, summaryLength: maxChars } = settings
  const { toolName, result, cancelSignal } = event
  // A summary goes to the model, so it must not be made from private arguments. A 1.0 host has none.
  const args = event.publicArgs ?? event.args
  const summary = (await summarize?.({ text, toolName, args, isError: result.isError, maxChars, cancelSignal })) ?? ''
  if (typeof summary !== 'string')
    throw new TypeError(`it must give a string, and gave a value of type ${typeof summary}`)
  return clip(summary.trim(), maxChars)
}

/** The start and the end, where an error usually is, and the plain fact that the rest is gone. */
function excerpt(text: string, threshold: number, why: string): string {
  const note = `[Only the start and end of these ${text.length} characters are shown. The rest was not saved, because ${why}. The tool did run: if it is safe to repeat, ask it for less.]`
  const each = Math.max(40, Math.floor((Math.min(threshold, MAX_EXCERPT_CHARS) - note.length - 2) / 2))
  return detached(`${clip(text, each)}\n${note}\n${clipStart(text, each)}`)
}
