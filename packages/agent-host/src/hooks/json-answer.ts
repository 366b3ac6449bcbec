import { AgentError, errorMessage, type OptionRule, type ToolSchema } from '@org/agent-core'
import { listIssues } from '../calls/tool-args'
import { jsonSchemaOf } from './registry'

/** Asks a model for JSON that fits a schema, and reads its answer. Plain instructions work with every provider. */
export class JsonAnswer<Output> {
  static readonly rule: OptionRule = [
    'a zod 4 schema or another Standard Schema that gives JSON Schema',
    (schema) => typeof (schema as ToolSchema | null)?.['~standard']?.jsonSchema?.input === 'function',
  ]

  /** For the end of the system text. */
  readonly instructions: string
  readonly #schema: ToolSchema<Output>

  constructor(schema: ToolSchema<Output>) {
    this.#schema = schema
    const json = JSON.stringify(jsonSchemaOf('The output schema', schema))
    this.instructions = `Your final answer must be only JSON, with no other text, that fits this JSON Schema:\n${json}`
  }

  /** Returns the validated value. Rejects with `OUTPUT_INVALID`. */
  async parse(text: string): Promise<Output> {
    const read = await this.read(text)
    if (read.problem === undefined) return read.output
    throw new AgentError('OUTPUT_INVALID', `The model's answer cannot be used. ${read.problem}`)
  }

  /** Returns the validated value, or what is wrong with `text`. A code fence around the JSON is allowed. */
  async read(
    text: string,
  ): Promise<{ readonly output: Output; readonly problem?: undefined } | { readonly problem: string }> {
    let value: unknown
    try {
      value = JSON.parse(text.trim().replace(/^```(?:json)?\s([\s\S]*)```$/i, '$1'))
    } catch (error) {
      return { problem: `It is not JSON: ${errorMessage(error)}` }
    }
    const outcome = await this.#schema['~standard'].validate(value)
    return outcome.issues
      ? { problem: `It does not fit the schema:\n${listIssues(outcome.issues)}` }
      : { output: outcome.value }
  }
}
