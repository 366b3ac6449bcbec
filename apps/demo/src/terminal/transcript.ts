import { type Agent, type AgentEvent, type Approval, errorMessage, type StopReason } from '@org/agent'
import type { Todo } from '@org/plugin-todos'
import type { Screen, Span } from './screen'
import {
  count,
  describeArgs,
  describeCompaction,
  describeHidden,
  describeResult,
  describeTodo,
  oneLine,
  textOf,
} from './wording'

const ENDINGS: Partial<Record<StopReason, string>> = {
  cancelled: 'Cancelled.',
  limit: 'The assistant reached its limit of turns. Ask it to continue.',
  maxTokens: "The reply was cut at the model's output limit.",
  contentFiltered: "The provider's content filter ended the reply.",
}

/** Tells what an agent and its plugins do, from its events alone. */
export class Transcript {
  readonly screen: Screen
  readonly #agent: Agent
  /** The call that was named last. What is said of another must name it again. */
  #lastCall: string | undefined
  /** For each call that has yet to start, how many placeholders became real values. */
  readonly #restored = new Map<string, number>()
  /** Why the router left a model, until the next attempt names the fallback. */
  #outage: string | undefined
  #activeRules: readonly string[] = []
  #tasks = ''
  #hasStarted = false
  #isInReply = false

  constructor(agent: Agent, screen: Screen) {
    this.screen = screen
    this.#agent = agent
    const { events } = agent
    events.on('invoke:start', () => this.#status('Thinking'))
    events.on('turn:start', (event) => this.#turnStart(event))
    events.on('text:delta', ({ text }) => this.#reply(text))
    events.on('turn:end', () => this.#endReply())
    events.on('turn:retry', (event) => this.#retry(event))
    events.on('turn:attempt', (event) => this.#attempt(event))
    events.on('tool:start', (event) => this.#toolStart(event))
    events.on('tool:end', (event) => this.#toolEnd(event))
    events.on('approval:decided', (event) => this.#decided(event))
    events.on('redaction:found', (event) => this.#hidden(event))
    events.on('redaction:restored', ({ callId, placeholders }) => this.#restored.set(callId, placeholders.length))
    events.on('offload:stored', ({ chars }) =>
      this.#plugin('offloader', `stored ${count(chars, 'character')}, and the model gets this in their place:`),
    )
    events.on('compaction:applied', (event) => this.#plugin('compaction', describeCompaction(event)))
    events.on('steering:active', ({ rules }) => this.#steering(rules))
    events.on('todos:changed', ({ todos }) => this.todos(todos))
    events.on('warning', ({ message }) => this.warn(message))
    events.on('plugin:error', ({ message }) => this.warn(message))
    events.on('invoke:end', ({ result }) => this.#end(result && ENDINGS[result.stopReason]))
  }

  /** A remark of the app's own. */
  say(text: string): void {
    this.screen.gap()
    this.screen.line(['dim', text])
  }

  warn(message: string): void {
    this.#endReply()
    this.screen.row(['yellow', 'warning'], [message])
  }

  ask(text: string): void {
    this.screen.gap()
    this.screen.line(['cyan', '› '], ['bold', text])
    this.screen.gap()
  }

  /** Never cut: a person decides on what is shown here. */
  approval({ id, toolName, args, reason }: Approval): void {
    this.#lastCall = id
    this.screen.row(['cyan', toolName], [describeArgs(args)])
    this.#plugin('guardrails', ['yellow', reason])
  }

  /** The whole list when its tasks are new, and otherwise how far it has come. */
  todos(todos: readonly Todo[]): void {
    const tasks = todos.map(({ content }) => content).join('\n')
    const done = todos.filter(({ status }) => status === 'completed').length
    const current = todos.filter(({ status }) => status === 'in_progress').flatMap((todo) => ['  ', describeTodo(todo)])
    if (todos.length === 0) this.#plugin('todos', 'cleared')
    else if (tasks === this.#tasks) this.#plugin('todos', `${done} of ${todos.length} done`, ...current)
    else this.#plugin('todos', ...todos.flatMap((todo) => ['\n', describeTodo(todo)]).slice(1))
    this.#tasks = tasks
  }

  #turnStart({ turn, instructions, context }: AgentEvent<'turn:start'>): void {
    const found = !this.#hasStarted && instructions.find(({ plugin }) => plugin === 'environment')?.text
    if (found) {
      const facts = found.matchAll(/^(?:Platform|Working directory): (.*)|^<agents-md path=".*?([^/]*)">/gm)
      this.#plugin('environment', `found ${[...facts].map(([, fact, file]) => fact ?? file).join(' · ')}`)
    }
    const clock = turn === 1 && context.find(({ plugin }) => plugin === 'clock')
    if (clock) this.#plugin('injector', `clock: ${clock.text}`)
    this.#hasStarted = true
    this.#status('Thinking')
  }

  #retry({ plugin, model, error }: AgentEvent<'turn:retry'>): void {
    this.#endReply()
    if (plugin === 'router') this.#outage = `${model.modelId} failed: ${errorMessage(error)}`
    // Compaction has just said what it did.
    else if (plugin !== 'compaction') this.warn(`Trying again: ${errorMessage(error)}`)
  }

  #attempt({ model }: AgentEvent<'turn:attempt'>): void {
    if (this.#outage) this.#plugin('router', ['yellow', this.#outage], ` → falling back to ${model.modelId}`)
    this.#outage = undefined
  }

  #hidden(event: AgentEvent<'redaction:found'>): void {
    // A reply shows its own placeholders, and a row would break it in mid-sentence.
    if (event.source === 'output') return
    const source = event.source === 'input' ? 'the message' : 'the result'
    this.#plugin('redaction', `hid ${describeHidden(event)} in ${source} from the model`)
  }

  #steering(rules: readonly string[]): void {
    const before = this.#activeRules
    for (const rule of rules) if (!before.includes(rule)) this.#plugin('steering', `rule ${rule} is on`)
    for (const rule of before) if (!rules.includes(rule)) this.#plugin('steering', `rule ${rule} is off`)
    this.#activeRules = rules
  }

  #reply(text: string): void {
    if (!this.#isInReply) this.screen.gap()
    this.#isInReply = true
    this.screen.stream(text)
  }

  #endReply(): void {
    if (this.#isInReply) this.screen.gap()
    this.#isInReply = false
  }

  #call(callId: string, { toolName, args }: Pick<Approval, 'toolName' | 'args'>): void {
    if (this.#lastCall === callId) return
    this.#lastCall = callId
    this.screen.row(['cyan', oneLine(toolName)], [oneLine(describeArgs(args))])
  }

  #toolStart(event: AgentEvent<'tool:start'>): void {
    // The list that it writes is shown in its place.
    if (event.toolName !== 'todo_write') this.#call(event.callId, event)
    const restored = this.#restored.get(event.callId)
    if (restored) this.#plugin('redaction', `restored ${count(restored, 'value')} for this tool alone`)
    this.#status(`Running ${event.toolName}`)
  }

  #toolEnd(event: AgentEvent<'tool:end'>): void {
    const { callId, toolName, status, blockedBy } = event
    this.#restored.delete(callId)
    if (toolName === 'todo_write' && status === 'ok') {
      this.#status('Thinking')
      return
    }
    this.#call(callId, event)
    const text = textOf(event.result)
    if (blockedBy) this.#plugin(blockedBy, ['red', `✘ ${toolName} blocked: `], text)
    else if (status !== 'ok') this.screen.row('', [['red', `✘ ${describeResult(text)}`]])
    else this.screen.row('', [['dim', describeResult(text)]], { cut: true })
  }

  #decided({ approval, decision: { approved, by } }: AgentEvent<'approval:decided'>): void {
    this.#call(approval.id, approval)
    if (by) this.#plugin('guardrails', approved ? ['green', 'approved'] : ['red', 'rejected'], ` by ${by}`)
  }

  #end(ending: string | undefined): void {
    this.#endReply()
    this.screen.hide()
    if (ending) this.screen.line(['yellow', ending])
  }

  #plugin(name: string, ...spans: readonly Span[]): void {
    this.screen.row(['magenta', name], spans)
  }

  #status(status: string): void {
    this.screen.show(status, (this.#agent.appState.get<Todo[]>('todos') ?? []).map(describeTodo))
  }
}
