import type { AssistantMessage, Plugin } from '@org/agent-core'
import { deepFreeze } from '../freeze'
import type { Invocation } from '../invocation'
import { answerOf, isAnswerText } from '../requests/model-reply'
import { textPart } from '../requests/wire-format'
import { type Block, blockOf, blockOfFailure, checkText, withPlugin } from './arguments'

interface Stage {
  readonly plugin: Plugin
  /** Text that has reached this plugin, and that its `onOutput` has not seen yet. */
  waiting: string
}

/**
 * Passes one reply's streaming text through `onOutput`. The plugins form a pipeline, and each has its own buffer. A
 * plugin's `splitOutput` says how much of its buffer can be checked now. With a plugin that splits after spaces:
 *
 *     push('Hello wo')    onOutput sees "Hello ", and "wo" waits
 *     push('rld', true)   onOutput sees "world"
 *
 * A plugin without `splitOutput` holds all text until the last `push`.
 */
export class OutputPipeline {
  readonly #invocation: Invocation
  readonly #stages: readonly Stage[]
  /** The text that has passed every plugin so far. */
  #released = ''
  #block: Block | undefined
  #replacedBy: readonly string[] | undefined

  constructor(invocation: Invocation) {
    this.#invocation = invocation
    this.#stages = invocation.runner.plugins.onOutput.map((plugin) => ({ plugin, waiting: '' }))
  }

  get block(): Block | undefined {
    return this.#block
  }

  /** Adds text, and returns what has now passed every plugin. With `isLast`, nothing is kept waiting. */
  async push(delta: string, isLast = false): Promise<string> {
    if (this.#block) return ''
    let text = delta
    for (const stage of this.#stages) {
      stage.waiting += text
      // After a block, each later plugin gets its remaining text in one call, with `blocked` set.
      const count = isLast || this.#block ? stage.waiting.length : text ? this.#split(stage) : 0
      text = stage.waiting.slice(0, count)
      if (count === 0) continue
      stage.waiting = stage.waiting.slice(count)
      text = await this.#review(stage.plugin, text)
    }
    // A cancel skips hooks, so this text may be unchecked.
    if (this.#block || this.#invocation.cancellation.cancelled) return ''
    this.#released += text
    return text
  }

  /**
   * Call it after the last `push`. Returns the reply as the plugins left it: `message` itself if they changed nothing.
   */
  finish(message: AssistantMessage): AssistantMessage {
    const block = this.#block
    if (block || this.#replacedBy) {
      const { id: invocationId, turn, agent } = this.#invocation
      agent.events.emit({
        type: 'output:changed',
        invocationId,
        turn,
        replacedBy: this.#replacedBy ?? [],
        blockedBy: block,
      })
    }
    if (block) return deepFreeze({ role: 'assistant', content: [textPart(block.message)] })
    if (!this.#replacedBy && this.#released.trim() === answerOf(message.content).trim()) return message

    // Merge the text parts into one. Drop their metadata, because citations and provider-side ids hold the old text.
    const first = message.content.findIndex(isAnswerText)
    const others: AssistantMessage['content'] = message.content.filter((part) => !isAnswerText(part))
    const text = this.#released.trim() ? [textPart(this.#released.toWellFormed())] : []
    return deepFreeze({ role: 'assistant', content: others.toSpliced(Math.max(first, 0), 0, ...text) })
  }

  #split({ plugin, waiting }: Stage): number {
    if (!plugin.splitOutput) return 0
    try {
      const count = plugin.splitOutput(waiting)
      if (!Number.isInteger(count) || count < 0 || count > waiting.length) {
        throw new RangeError(`it must return a whole number from 0 to ${waiting.length}, not ${String(count)}`)
      }
      // Never end a piece between the two halves of a surrogate pair.
      return count > 0 && /[\ud800-\udbff]/.test(waiting.charAt(count - 1)) ? count - 1 : count
    } catch (error) {
      this.#block ??= blockOfFailure('reply', plugin.name)
      this.#invocation.hooks.report(plugin, 'splitOutput', error)
      return waiting.length
    }
  }

  async #review(plugin: Plugin, given: string): Promise<string> {
    let text = given
    await this.#invocation.hooks.call(
      plugin,
      'onOutput',
      (name, whileOpen) => ({
        text,
        blocked: this.#block !== undefined,
        replace: whileOpen((replacement) => {
          text = checkText('replace', replacement)
        }),
        block: whileOpen((message) => {
          this.#block ??= blockOf('reply', name, message)
        }),
      }),
      (name) => {
        this.#block ??= blockOfFailure('reply', name)
      },
    )
    if (text !== given) this.#replacedBy = withPlugin(this.#replacedBy, plugin.name)
    return text
  }
}
