import { LOOKUP, lookUp } from './task'

export interface Call {
  readonly id: string
  readonly name: string
  /** JSON text, as a model writes it. */
  readonly input: string
}

export interface EarlierCall extends Omit<Call, 'input'> {
  readonly args: { id: number; field: string }
  readonly result: string
}

export interface ScriptOptions {
  /** How many tool calls come before the answer. */
  readonly steps: number
  /** How many calls the conversation already holds. Only the frameworks that have an adapter read it. */
  readonly earlier?: number
  /** Write arguments that break the tool's schema. */
  readonly invalid?: boolean
}

export const ANSWER = 'Every order has shipped.'

/** What the model says in one run, whichever interface it speaks through: one call a step, then the answer. */
export class Script {
  readonly steps: number
  readonly earlier: number
  readonly #invalid: boolean

  modelCalls = 0
  firstCallAt = Number.NaN
  lastCallAt = Number.NaN
  /** Lets a contender put another call in a step's place. */
  substitute: ((step: number) => Omit<Call, 'id'> | undefined) | undefined
  /** The texts of the tool results in the last request. The model sets it, and it is read after the clock stops. */
  results: () => readonly string[] = () => []
  /** The messages of that request, in the framework's own form. */
  lastRequest: readonly unknown[] = []

  constructor({ steps, earlier = 0, invalid = false }: ScriptOptions) {
    this.steps = steps
    this.earlier = earlier
    this.#invalid = invalid
  }

  /** The earlier calls, each with its result. */
  history(): EarlierCall[] {
    return Array.from({ length: this.earlier }, (_, index) => {
      const args = { id: index + 1, field: 'status' }
      return { id: `call_${args.id}`, name: LOOKUP.name, args, result: lookUp(args) }
    })
  }

  /** The next call, or `undefined` when it is time to answer. */
  next(): Call | undefined {
    const step = this.earlier + ++this.modelCalls
    if (this.modelCalls === 1) this.firstCallAt = performance.now()
    if (this.modelCalls > this.steps) {
      this.lastCallAt = performance.now()
      return undefined
    }
    const other = this.substitute?.(step)
    if (other) return { id: `call_${step}`, name: other.name, input: other.input }
    const input = this.#invalid ? `{"id":${step}}` : `{"id":${step},"field":"status"}`
    return { id: `call_${step}`, name: LOOKUP.name, input }
  }
}
