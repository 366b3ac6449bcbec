import type { Message, ModelInfo } from '@org/agent-core'
import type { TextPlace } from './prompt-layout'
import type { ModelTraits } from './providers'

export type Part = Message['content'][number]

/** How to read and write one framework's messages, of type `Native`. No method may change a message that it gets. */
export interface Dialect<Native> {
  /**
   * Converts a message to our format. Returns no message for a system message, and two for one that holds both tool
   * results and a user's text. A result's `toolName` may be empty. The host freezes the returned messages, so they must
   * share no object with `message`.
   */
  read(message: Native): Message[]
  /** The framework's own id of a message, if it has one that survives storage. It tells equal messages apart. */
  idOf?(message: Native): string | undefined
  /**
   * A copy with some parts replaced, or `undefined` if nothing is left. A key is an index into all the parts that
   * `read` returns, in order. A value holds texts, files or one tool result, and is empty to remove the part.
   */
  replaceParts(message: Native, replacements: ReadonlyMap<number, readonly Part[]>): Native | undefined
  /** A new message that holds only text. */
  create(role: 'user' | 'assistant', text: string): Native
  /** Puts `texts` at the end of `messages`, at the place that the host has chosen. */
  addText(messages: Native[], texts: readonly string[], place: TextPlace, model: ModelInfo): void
  /** Corrects a model's traits, where the framework's package for it sends another request than the AI SDK's does. */
  traitsOf?(model: ModelInfo): ModelTraits | undefined
}
