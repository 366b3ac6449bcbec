import { type Awaitable, type BeforeTurnEvent, type ContextOptions, errorMessage } from '@org/agent-core'
import { type SteeringContext, type SteeringRule, wrapRule } from './rule'

interface ConditionalRule {
  readonly name: string
  /** A rule with `paths` has none. */
  readonly when: SteeringRule['when']
  readonly text: string
  readonly options: ContextOptions
}

/** What a `when` said. A failure is a value, so that one rule's cannot end the others. */
type Answer = boolean | { readonly error: unknown }

/** The longest delay that `setTimeout` can hold. */
const MAX_TIMER_MS = 2 ** 31 - 1

/** The rules that are added as context: those that have a `when` or `paths`. */
export class ConditionalRules {
  readonly #rules: readonly ConditionalRule[]
  readonly #plugin: string
  readonly #timeoutMs: number

  constructor(rules: readonly SteeringRule[], plugin: string, timeoutMs: number) {
    this.#rules = rules.flatMap(({ name, content, when, paths }) => {
      if (!when && !paths) return []
      const withdrawal = wrapRule(name, 'This rule no longer applies.')
      return { name, when, text: wrapRule(name, content), options: { key: name, withdrawal } }
    })
    this.#plugin = plugin
    this.#timeoutMs = timeoutMs
  }

  /** Asks all the rules at once, adds those that hold in their given order, and returns their names. */
  apply(event: BeforeTurnEvent, matchedByPath: readonly string[]): string[] | Promise<string[]> {
    const context = contextOf(event)
    const asked = this.#rules.map((rule) => ({
      rule,
      answer: rule.when ? ask(rule.when, context) : matchedByPath.includes(rule.name),
    }))
    const active: string[] = []
    for (const [index, { rule, answer }] of asked.entries()) {
      if (isPromise(answer)) return this.#awaitRest(event, asked.slice(index), active)
      if (this.#settle(event, rule, answer)) active.push(rule.name)
    }
    return active
  }

  async #awaitRest(
    event: BeforeTurnEvent,
    asked: readonly { rule: ConditionalRule; answer: Awaitable<Answer> }[],
    active: string[],
  ): Promise<string[]> {
    const { cancelSignal } = event
    let giveUp = (): void => {}
    const tooLate = new Promise<Answer>((resolve) => {
      giveUp = () => resolve({ error: new Error(`it gave no answer within ${this.#timeoutMs} ms (timeoutMs)`) })
    })
    const timer = setTimeout(giveUp, Math.min(this.#timeoutMs, MAX_TIMER_MS))
    cancelSignal.addEventListener('abort', giveUp)
    try {
      for (const { rule, answer } of asked) {
        const settled = await Promise.race([answer, tooLate])
        if (cancelSignal.aborted) break
        if (this.#settle(event, rule, settled)) active.push(rule.name)
      }
      return active
    } finally {
      clearTimeout(timer)
      cancelSignal.removeEventListener('abort', giveUp)
    }
  }

  #settle(event: BeforeTurnEvent, rule: ConditionalRule, answer: Answer): boolean {
    if (answer === true) event.addContext(rule.text, rule.options)
    if (typeof answer === 'boolean') return answer

    // Nobody knows whether the rule still holds, so its retained text must not be withdrawn.
    event.keepContext(rule.name)
    const { agent, invocationId, turn } = event
    agent.events.emit({
      type: 'plugin:error',
      invocationId,
      turn,
      plugin: this.#plugin,
      hook: 'onBeforeTurn',
      message: `Plugin "${this.#plugin}" skipped the rule "${rule.name}", whose "when" failed: ${errorMessage(answer.error)}`,
      error: answer.error,
    })
    return false
  }
}

function ask(when: (context: SteeringContext) => unknown, context: SteeringContext): Awaitable<Answer> {
  try {
    const returned = when(context)
    return isPromise(returned) ? Promise.resolve(returned).then(Boolean, (error) => ({ error })) : Boolean(returned)
  } catch (error) {
    return { error }
  }
}

function isPromise(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | undefined)?.then === 'function'
}

/** The signal and the messages cost something to create, so they are read only if a condition uses them. */
function contextOf(event: BeforeTurnEvent): SteeringContext {
  const { lastMessage, tools, agent, requestContext } = event
  return {
    lastMessage,
    tools,
    appState: agent.appState,
    requestContext,
    get cancelSignal(): SteeringContext['cancelSignal'] {
      return event.cancelSignal
    },
    get messages(): SteeringContext['messages'] {
      return event.messages
    },
  }
}
