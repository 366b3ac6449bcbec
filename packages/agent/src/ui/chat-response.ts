import {
  AgentError,
  type Approval,
  type Awaitable,
  checkOptions,
  type Decision,
  errorMessage,
  is,
  type OptionRule,
  type RequestContext,
  type Storage,
} from '@org/agent-core'
import type { Agent } from '../agent'
import type { InvokeInput } from '../input'
import { chatMessages } from './chat-messages'
import { type ChatRequest, type MessageRequest, readRequest } from './chat-request'
import { ChunkStream } from './chunk-stream'
import { ChunkWriter } from './chunk-writer'
import { isRepeat } from './is-repeat'
import { type ChatMessage, replyIdOf, VIEW_OPTIONS, type ViewOptions } from './parts'

export interface ChatOptions extends ViewOptions {
  /** Given to plugins and tools, also to a call that a decision resumes. */
  readonly requestContext?: RequestContext | undefined
  /** Whether this request's sender may decide a call, as the session holds it. By default nobody may. */
  readonly canDecide?: ((approval: Approval) => Awaitable<boolean>) | undefined
  /** Who decides, for the `by` of each decision. */
  readonly decidedBy?: string | undefined
  /** Whether an edit or a regenerate may remove these messages. By default it may. */
  readonly canRewind?: ((removed: readonly ChatMessage[]) => Awaitable<boolean>) | undefined
  /** Gets each failure that is not the request's fault, and may return the text for the page. It logs by default. */
  // biome-ignore lint/suspicious/noConfusingVoidType: a logger such as `console.error` has to fit
  readonly onError?: ((error: unknown) => string | void) | undefined
  /** Gets the work, which can outlast the response. For platforms that end a request when the browser leaves. */
  readonly waitUntil?: ((work: Promise<void>) => void) | undefined
}

const OPTIONS: Record<keyof ChatOptions, OptionRule> = {
  ...VIEW_OPTIONS,
  requestContext: is.object,
  canDecide: is.function,
  decidedBy: is.text,
  canRewind: is.function,
  onError: is.function,
  waitUntil: is.function,
}

/** The status for each error that the request caused, and its text unless the error's own is fit for the page. */
const REFUSALS = new Map<unknown, readonly [status: number, text?: string]>([
  ['INVALID_INPUT', [400]],
  ['NOT_ALLOWED', [403]],
  ['SESSION_BUSY', [409, 'This conversation is still being answered. Try again in a moment.']],
  ['AGENT_BUSY', [409, 'This conversation is still being answered. Try again in a moment.']],
  ['UNKNOWN_APPROVAL', [410, 'This is no longer waiting for an answer. Reload the conversation.']],
  ['PAGE_BEHIND', [410, 'This conversation has newer messages. Reload it.']],
  ['SESSION_DELETED', [410, 'This conversation was deleted.']],
])

/** A request can follow the stop button so closely that the stopped invocation has not released the session yet. */
const BUSY_DELAYS_MS = [100, 300, 900]

const codeOf = (error: unknown): unknown => (error as AgentError | undefined)?.code

/**
 * Answers a request of `useChat`, whose parsed JSON is `body`, as a UI message stream. The agent needs a session.
 * A failure before the stream starts is a response with an error status, and a later one is an error chunk.
 */
export async function chatResponse(agent: Agent, body: unknown, options: ChatOptions = {}): Promise<Response> {
  checkOptions('chatResponse', options, OPTIONS)
  if (!agent.storage) throw new AgentError('INVALID_OPTION', 'chatResponse needs an agent with the option "session".')
  return new Promise((respond, reject) => {
    const work = new Exchange(agent, options, respond).run(body).catch(reject)
    options.waitUntil?.(work)
  })
}

/** One request and its response. */
class Exchange {
  readonly #agent: Agent
  readonly #options: ChatOptions
  readonly #respond: (response: Response) => void
  readonly #stream: ChunkStream
  readonly #stop = new AbortController()
  #writer: ChunkWriter | undefined

  constructor(agent: Agent, options: ChatOptions, respond: (response: Response) => void) {
    this.#agent = agent
    this.#options = options
    this.#respond = respond
    this.#stream = new ChunkStream(respond, () => this.#stopIfLeft())
  }

  async run(body: unknown): Promise<void> {
    try {
      await this.#answerWhenFree(readRequest(body))
    } catch (error) {
      const [status, text = errorMessage(error)] = REFUSALS.get(codeOf(error)) ?? [500, this.#report(error)]
      if (this.#stream.isOpen) this.#stream.send({ type: 'error', errorText: text })
      else this.#respond(new Response(text, { status }))
    } finally {
      this.#stream.close()
    }
  }

  async #answerWhenFree(request: ChatRequest): Promise<void> {
    for (const delayMs of BUSY_DELAYS_MS) {
      try {
        return await this.#answer(request)
      } catch (error) {
        if (this.#stream.isOpen || REFUSALS.get(codeOf(error))?.[0] !== 409) throw error
        await new Promise((resolve) => setTimeout(resolve, delayMs))
      }
    }
    return this.#answer(request)
  }

  async #answer(request: ChatRequest): Promise<void> {
    if (request.type === 'resume') return this.#invoke({ decisions: await this.#allowed(request.decisions) })
    return request.type === 'send' ? this.#send(request) : this.#replace(request)
  }

  async #send(request: MessageRequest): Promise<void> {
    await this.#agent.load()
    // Only a reply that stopped half way has steps that the invocation will not stream again.
    const isUnfinished = (this.#agent.messages.at(-1)?.role ?? 'assistant') !== 'assistant'
    return this.#invoke(request.parts, request.id, isUnfinished && (await this.#isRepeat(request)))
  }

  /** A retry with `sendMessage()` is the same request as an edit, and must remove nothing. */
  async #replace(request: MessageRequest): Promise<void> {
    const { type, id, parts, shownIds } = request
    const messages = await this.#messages()
    const index = messages.findIndex((message) => message.id === id)
    const isStored = index >= 0
    const isRetry = isStored && type === 'edit' && (await this.#isRepeat(request))

    // A message that never arrived, or that a plugin blocked, has no place in the session to go back to.
    if (isRetry || !isStored) {
      // The page has either dropped the later messages for an edit, or never seen them. Only its user knows which.
      const newest = messages.findLast(({ role }) => role === 'user')
      if (newest && !shownIds.includes(newest.id))
        throw new AgentError('PAGE_BEHIND', 'The page lacks messages that the session has.')
      return this.#invoke(parts, id, isRetry)
    }

    await this.#checkRewind(messages.slice(index))
    await this.#agent.rewind(id)
    return this.#invoke(parts, id)
  }

  async #checkRewind(removed: readonly ChatMessage[]): Promise<void> {
    const { canRewind } = this.#options
    if (!canRewind) return
    const judged = this.#agent.messages
    if ((await canRewind(removed)) !== true)
      throw new AgentError('NOT_ALLOWED', 'This part of the conversation cannot be changed. Send a new message.')
    // Reading the log and judging it take time, in which another request may have run a call.
    await this.#agent.load()
    if (this.#agent.messages !== judged) throw new AgentError('SESSION_BUSY', 'The conversation has just changed.')
  }

  #isRepeat(request: MessageRequest): Promise<boolean> {
    return isRepeat(this.#agent.id, this.#agent.storage as Storage, request)
  }

  async #allowed(decisions: readonly Decision[]): Promise<Decision[]> {
    const { canDecide, decidedBy } = this.#options
    await this.#agent.load()
    for (const decision of decisions) {
      const approval = this.#agent.approvals.find(({ id }) => id === decision.id)
      if (!approval) throw new AgentError('UNKNOWN_APPROVAL', 'No call is waiting for this decision.')
      if ((await canDecide?.(approval)) !== true)
        throw new AgentError('NOT_ALLOWED', `You are not allowed to decide this call of ${approval.toolName}.`)
    }
    return decisions.map((decision) => ({ ...decision, ...(decidedBy && { by: decidedBy }) }))
  }

  async #invoke(input: InvokeInput, messageId?: string, hasSavedSteps = false): Promise<void> {
    const { requestContext } = this.#options
    const replyId = messageId && replyIdOf(messageId)
    const writer = new ChunkWriter((chunk) => this.#stream.send(chunk), this.#options, replyId)
    this.#writer = writer
    for await (const event of this.#agent.stream(input, {
      messageId,
      requestContext,
      cancelSignal: this.#stop.signal,
    })) {
      if (event.type === 'invoke:start' && replyId && (event.resumed || hasSavedSteps))
        writer.startWith((await this.#messages()).find(({ id }) => id === replyId)?.parts ?? [])
      writer.write(event)
      this.#stopIfLeft()
    }
  }

  /**
   * Cancels if the browser has left, by the stop button or a closed tab. Waits for a running tool, to keep its outcome.
   */
  #stopIfLeft(): void {
    if (this.#stream.hasLeft && !this.#writer?.isToolRunning) this.#stop.abort()
  }

  #messages(): Promise<ChatMessage[]> {
    const { reasoning, toolErrors } = this.#options
    return chatMessages(this.#agent, { reasoning, toolErrors })
  }

  /** The error's own text stays on the server, since a provider's may quote the prompt or a key. */
  #report(error: unknown): string {
    const text = (this.#options.onError ?? console.error)(error)
    return typeof text === 'string' ? text : 'Something went wrong. Try again.'
  }
}
