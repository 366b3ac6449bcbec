import { LOOKUP } from './task'

export interface Call {
  readonly id: string
  readonly name: string
  /** JSON text, as a model writes it. */
  readonly input: string
}

export interface ScriptOptions {
  /** How many tool calls come before the answer. */
  readonly steps: number
  /** How many pieces the answer has. */
  readonly deltas?: number
  /** Write arguments that break the tool's schema. */
  readonly invalid?: boolean
}

export const DELTA = 'word '

/** What the model says in one run, whichever interface it speaks through: one call a step, then the answer. */
export class Script {
  readonly steps: number
  readonly deltas: number
  readonly #invalid: boolean

  modelCalls = 0
  firstCallAt = Number.NaN
  lastCallAt = Number.NaN
  /** Lets a contender put another call in a step's place. */
  substitute: ((step: number) => Omit<Call, 'id'> | undefined) | undefined
  /** The texts of the tool results in the last request. The model sets it, and it is read after the clock stops. */
  results: () => readonly string[] = () => []

  constructor({ steps, deltas = 1, invalid = false }: ScriptOptions) {
    this.steps = steps
    this.deltas = deltas
    this.#invalid = invalid
  }

  get answer(): string {
    return DELTA.repeat(this.deltas)
  }

  /** The next call, or `undefined` when it is time to answer. */
  next(): Call | undefined {
    const step = ++this.modelCalls
    if (step === 1) this.firstCallAt = performance.now()
    if (step > this.steps) {
      this.lastCallAt = performance.now()
      return undefined
    }
    const other = this.substitute?.(step)
    if (other) return { id: `call_${step}`, name: other.name, input: other.input }
    const input = this.#invalid ? `{"id":${step}}` : `{"id":${step},"field":"status"}`
    return { id: `call_${step}`, name: LOOKUP.name, input }
  }
}
