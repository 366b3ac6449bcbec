import { errorMessage, type ToolSchema } from '@org/agent-core'
import { isPlainObject, showArgs, thaw } from '@org/agent-host'
import { asSchema, jsonSchema, type Schema, type Tool } from 'ai'
import { gatedSchemaOf } from './offered-tools'

type Validate = ToolSchema['~standard']['validate']

/**
 * The SDK passes a tool its parsed input, after defaults and transforms. Plugins need what the model wrote. This class
 * wraps the tool's schema, to remember which raw input each parsed input came from.
 */
export class ToolInput {
  /** The schema to give to the SDK. */
  readonly schema: Schema
  readonly #own: Schema
  readonly #mayRewrite: boolean
  /** Keyed by the parsed object itself, because a schema can turn different inputs into equal outputs. */
  readonly #written = new WeakMap<object, { readonly input: unknown; readonly output: string }>()

  /** `mayRewrite` is true if a plugin has `onToolInput`. */
  constructor({ inputSchema }: Tool, mayRewrite: boolean) {
    this.#own = asSchema(inputSchema)
    this.#mayRewrite = mayRewrite
    this.schema = jsonSchema(() => gatedSchemaOf(this.#own), { validate: (value) => this.#parse(value) })
  }

  /** What the model wrote, unless `parsed` was not made in this run, or the app has refined it since. */
  writtenFor(parsed: unknown): unknown {
    const written = this.#written.get(parsed as object)
    return written && written.output === textOf(parsed) ? written.input : undefined
  }

  /** The validation before the gate. If no plugin can rewrite the input, the SDK's own validation is reused. */
  validatorFor(parsed: unknown): Validate {
    if (!this.#mayRewrite) return () => ({ value: thaw(parsed) })
    return async (value) => {
      const outcome = (await this.#own.validate?.(thaw(value))) ?? { success: true, value }
      if (outcome.success) return { value: outcome.value }
      const { issues } = outcome.error as { issues?: { message: string }[] }
      return { issues: issues ?? [{ message: errorMessage(outcome.error) }] }
    }
  }

  async #parse(input: unknown): Promise<Awaited<ReturnType<NonNullable<Schema['validate']>>>> {
    const outcome = (await this.#own.validate?.(input)) ?? { success: true, value: input }
    // `onToolInput` may still fix invalid input, so reject it here only if no plugin has that hook.
    if (!outcome.success && !this.#mayRewrite) return outcome
    const output = outcome.success ? outcome.value : input
    // Copy it, because a schema's fallback value is one shared object, and each call needs its own key.
    const value = isPlainObject(output) ? { ...output } : output
    if (typeof value === 'object' && value) this.#written.set(value, { input, output: textOf(value) })
    return { success: true, value }
  }
}

function textOf(parsed: unknown): string {
  return JSON.stringify(showArgs(parsed))
}
