import type { Message } from '@org/agent-core'
import type { Conversation } from './conversation'
import { type PromptMessage, placeMessage, placeText, withoutReasoning } from './prompt-layout'
import { WireCalls } from './wire-calls'
import type { Recipient } from './wire-format'

/**
 * The lasting part of a prompt for one model: the system text, the messages and the retained notes. Each message is
 * rendered once and kept, so a turn costs one shallow copy however long the conversation is.
 */
export class PromptRenderer {
  readonly #conversation: Conversation
  #rendered: PromptMessage[] = []
  /** For each rendered message of the conversation, where it starts in `#rendered`, and its first note. */
  #starts: { readonly rendered: number; readonly note: number }[] = []
  #calls = new WireCalls()
  /** What `#rendered` was made from. `notes` counts the notes that are in it. */
  #basis = { epoch: -1, system: '', omitReasoningBefore: 0, notes: 0 }

  constructor(conversation: Conversation) {
    this.#conversation = conversation
  }

  render(recipient: Recipient, system: string, omitReasoningBefore: number): PromptMessage[] {
    const { log, ledger, epoch } = this.#conversation
    const basis = this.#basis
    if (basis.epoch !== epoch || basis.system !== system || omitReasoningBefore < basis.omitReasoningBefore) {
      this.#rendered = system ? [Object.freeze({ role: 'system', content: system })] : []
      this.#starts = []
      this.#calls = new WireCalls()
      basis.notes = 0
    } else if (omitReasoningBefore > basis.omitReasoningBefore) this.#rewind(basis.omitReasoningBefore)
    // A turn that failed leaves no reply, so the next turn's notes may belong to a message that is already rendered.
    if (ledger.notes[basis.notes]?.at === this.#starts.length) this.#rewind(this.#starts.length - 1)

    const rendered = this.#rendered
    for (let index = this.#starts.length; index < log.length; index++) {
      const message = this.#calls.fix(log[index] as Message, index, recipient.traits, recipient.isTool)
      this.#starts.push({ rendered: rendered.length, note: basis.notes })
      placeMessage(rendered, index < omitReasoningBefore ? withoutReasoning(message) : message, recipient)

      const first = basis.notes
      while (ledger.notes[basis.notes]?.at === index + 1) basis.notes++
      if (basis.notes === first) continue
      const notes = ledger.notes.slice(first, basis.notes).filter(({ text }) => text.trim())
      placeText(rendered, notes, recipient.traits)
    }
    Object.assign(basis, { epoch, system, omitReasoningBefore })
    return rendered.slice()
  }

  /** Forgets the rendering of the messages from `index` on. */
  #rewind(index: number): void {
    const start = this.#starts[index]
    if (!start) return
    this.#rendered.length = start.rendered
    this.#basis.notes = start.note
    this.#starts.length = index
  }
}
