import type { HookEvent, RequestEvent, ToolSpec } from '@org/agent-core'
import type { Invocation } from '../invocation'
import type { Conversation } from '../requests/conversation'
import { checkModelName, checkText, withPlugin } from './arguments'
import type { WhileOpen } from './hook-dispatcher'

type RequestFields = Omit<RequestEvent, keyof HookEvent | 'messages'>

/** The model and the tools that plugins chose for one turn, and the actions that change its request. */
export class RequestChoices {
  readonly #conversation: Conversation
  #model: { readonly name: string; readonly plugin: string } | undefined
  #isModelSettled = false
  #tools: readonly ToolSpec[]
  #narrowedBy: readonly string[] | undefined

  constructor(conversation: Conversation, tools: readonly ToolSpec[]) {
    this.#conversation = conversation
    this.#tools = tools
  }

  get model(): { readonly name: string; readonly plugin: string } | undefined {
    return this.#model
  }

  get tools(): readonly ToolSpec[] {
    return this.#tools
  }

  get narrowedBy(): readonly string[] | undefined {
    return this.#narrowedBy
  }

  /** Call it before each `onModelError`. The first `useModel` wins within a hook, and a later hook may choose again. */
  reopen(): void {
    this.#isModelSettled = false
  }

  /** The part of an event that `onBeforeTurn` and `onModelError` share. */
  fieldsFor(invocation: Invocation, plugin: string, whileOpen: WhileOpen): RequestFields {
    const { id: invocationId, turn, runner } = invocation
    const conversation = this.#conversation
    return {
      tools: this.#tools,
      canCompact: conversation.canCompact,
      useModel: whileOpen((name) => {
        checkModelName('useModel', name, runner.models?.names)
        if (!this.#isModelSettled) this.#model = { name, plugin }
        this.#isModelSettled = true
      }),
      offerTools: whileOpen((names) => this.#offer(plugin, names, runner.tools.specs)),
      mask: whileOpen((at, given) => {
        const text = checkText('mask', given)
        const removedChars = conversation.mask(at, text)
        const { message, part } = at
        runner.events.emit({ type: 'messages:masked', invocationId, turn, plugin, message, part, text, removedChars })
      }),
      compact: whileOpen(({ before, summary }) => {
        const removed = conversation.compact(before, checkText('compact', summary), plugin)
        if (removed === undefined)
          invocation.warn(`Plugin "${plugin}" asked to compact, which this host cannot do.`, plugin)
        else if (removed > 0)
          runner.events.emit({ type: 'messages:compacted', invocationId, turn, plugin, removed, summary })
      }),
    }
  }

  #offer(plugin: string, names: readonly string[], all: readonly ToolSpec[]): void {
    if (!Array.isArray(names)) throw new TypeError("offerTools takes an array of tools' names")
    const known = new Set(all.map(({ name }) => name))
    const unknown = names.findIndex((name) => !known.has(name))
    if (unknown >= 0) throw new RangeError(`offerTools: there is no tool named "${String(names[unknown])}"`)
    const wanted = new Set(names)
    const tools = this.#tools.filter(({ name }) => wanted.has(name))
    if (tools.length === this.#tools.length) return
    this.#tools = Object.freeze(tools)
    this.#narrowedBy = withPlugin(this.#narrowedBy, plugin)
  }
}
