import { type Agent, type AgentError, type Decision, errorMessage, type InvokeInput } from '@org/agent'
import { formatMetrics } from '@org/plugin-metrics'
import type { Todo } from '@org/plugin-todos'
import type { Options } from '../options'
import { Keyboard } from './keyboard'
import { type Person, PipedLines } from './person'
import type { Transcript } from './transcript'
import { count } from './wording'

const COMMANDS = 'Ctrl-C cancels a turn. /metrics shows the totals. Ctrl-D or /quit leaves.'

/** Failures that the next message may not meet. Any other ends the chat, with its remedy. */
const PASSING_FAILURES = ['MODEL_FAILED', 'MODEL_INTERRUPTED', 'CONTEXT_TOO_LONG', 'SESSION_BUSY', 'UNKNOWN_APPROVAL']

/** A conversation with a model: one question, or message after message. */
export class Chat {
  readonly #agent: Agent
  readonly #transcript: Transcript
  readonly #options: Options
  readonly #quit: AbortSignal
  readonly #person: Person

  constructor(agent: Agent, transcript: Transcript, options: Options, quit: AbortSignal) {
    const { screen } = transcript
    this.#agent = agent
    this.#transcript = transcript
    this.#options = options
    this.#quit = quit
    this.#person = screen.isLive && process.stdin.isTTY ? new Keyboard(screen, quit) : new PipedLines(screen, quit)
  }

  async run(): Promise<void> {
    const { mode, question, session } = this.#options
    try {
      await this.#agent.load()
      if (mode === 'chat') await this.#greet()
      if (question) this.#transcript.ask(question)
      let goesOn = await this.#answer(question)
      while (goesOn && mode === 'chat') goesOn = await this.#next()
    } finally {
      this.#person.close()
    }
    if (this.#agent.approvals.length > 0) {
      this.#transcript.say(`The call has not run.${session ? ' It still waits for a decision.' : ''}`)
      if (mode === 'question') process.exitCode ??= 2
    }
    if (session) this.#transcript.say(`The session "${session.name}" is saved, and --session resumes it.`)
  }

  async #greet(): Promise<void> {
    const { model, fallback, session, bucket } = this.#options
    const about = [
      model,
      fallback && `fallback ${fallback}`,
      session && `session ${session.name}`,
      bucket && `s3://${bucket}`,
    ]
      .filter(Boolean)
      .join(' · ')
    this.#transcript.screen.line(['bold', 'Shop assistant'], ['dim', ` · ${about}`])
    if (this.#person.isTyping) this.#transcript.screen.line(['dim', COMMANDS])
    // The transcript has what was said. In `agent.messages`, a summary may have replaced it.
    const messages = session ? (await this.#agent.transcript()).filter(({ plugin }) => !plugin) : []
    if (messages.length === 0) return

    this.#transcript.say(`Resumed after ${count(messages.length, 'message')}. The last exchange:`)
    for (const { role, content } of messages.slice(messages.findLastIndex(({ role }) => role === 'user'))) {
      const text = content.map((part) => (part.type === 'text' ? part.text : '')).join('')
      if (role === 'user') this.#transcript.ask(text)
      else if (text) this.#transcript.screen.stream(`${text}\n`)
    }
    const todos = this.#agent.appState.get<Todo[]>('todos') ?? []
    this.#transcript.screen.gap()
    if (todos.length > 0) this.#transcript.todos(todos)
  }

  /** Takes one line from the person. Returns false when they leave. */
  async #next(): Promise<boolean> {
    const { screen } = this.#transcript
    screen.gap()
    const line = (await this.#person.ask())?.trim()
    if (line === undefined || /^\/?(?:quit|exit)$/.test(line)) return false
    if (line === '') return true
    if (this.#person.isTyping) screen.gap()
    else this.#transcript.ask(line)
    if (!/^\/[a-z]+$/.test(line)) return this.#answer(line)
    screen.line(line === '/metrics' ? formatMetrics(this.#agent) : COMMANDS)
    return true
  }

  /** Sends the message, then settles approvals until none is left. Returns false if the person leaves. */
  async #answer(ask: string | undefined): Promise<boolean> {
    if (ask) await this.#invoke(ask)
    while (this.#agent.approvals.length > 0 && !this.#quit.aborted) {
      const decisions: Decision[] = []
      for (const approval of this.#agent.approvals) {
        this.#transcript.approval(approval)
        const decision = await this.#decide()
        if (!decision) return false
        decisions.push({ ...decision, id: approval.id })
      }
      await this.#invoke({ decisions })
    }
    return !this.#quit.aborted
  }

  async #decide(): Promise<Omit<Decision, 'id'> | undefined> {
    const { mode, session } = this.#options
    // A question from a script must not wait for an answer. A session can keep the call for someone to decide later.
    if (mode === 'question' && !process.stdin.isTTY) {
      return session ? undefined : { approved: false, reason: 'Nobody is at the terminal to approve it.' }
    }
    const approved = await this.#person.approve()
    return approved === undefined ? undefined : { approved, by: 'the user' }
  }

  async #invoke(input: InvokeInput): Promise<void> {
    const isChat = this.#options.mode === 'chat'
    try {
      const { stopReason } = await this.#person.whileWorking((cancelSignal) =>
        this.#agent.invoke(input, { cancelSignal }),
      )
      if (stopReason === 'cancelled' && !isChat) process.exitCode ??= 130
    } catch (error) {
      if (!isChat || !this.#person.isTyping || !PASSING_FAILURES.includes((error as AgentError).code)) throw error
      this.#transcript.screen.line(['red', errorMessage(error)])
    }
  }
}
