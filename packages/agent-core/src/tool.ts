import type { AgentHandle, RequestContext } from './agent-handle'
import type { Generate } from './generate'
import { checkOptions, is, type OptionRule } from './options'

/** A call's arguments as plugins see them: deeply frozen. */
// biome-ignore lint/suspicious/noExplicitAny: a rule such as `args.query.includes(…)` has to compile
export type ToolArgs = Readonly<Record<string, any>>

export interface SchemaIssue {
  readonly message: string
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined
}

type Validation<Args> =
  { readonly value: Args; readonly issues?: undefined } | { readonly issues: readonly SchemaIssue[] }

/** A Standard Schema that also gives JSON Schema, as zod 4's schemas do. */
export interface ToolSchema<Args = unknown> {
  readonly '~standard': {
    readonly validate: (value: unknown) => Validation<Args> | Promise<Validation<Args>>
    readonly jsonSchema: {
      readonly input: (options: {
        readonly target: 'draft-07'
        readonly libraryOptions?: Record<string, unknown>
      }) => Record<string, unknown>
    }
  }
}

type Frozen<T> = T extends Date | URL | Uint8Array | ReadonlyMap<unknown, unknown> | ReadonlySet<unknown>
  ? T
  : T extends string | number | boolean
    ? T
    : T extends object
      ? { readonly [Key in keyof T]: Frozen<T[Key]> }
      : T

export interface ToolContext {
  readonly agent: AgentHandle
  readonly invocationId: string
  readonly turn: number
  /** Unique in the conversation, and the same after a restore: a good idempotency key beside `agent.id`. */
  readonly callId: string
  readonly requestContext: RequestContext
  readonly cancelSignal: AbortSignal
  readonly generate?: Generate
  readonly progress?: HostToolContext['progress']
}

/** The context that a host passes to a tool. `ToolContext` leaves the actions optional, for tests that build one. */
export interface HostToolContext extends ToolContext {
  readonly generate: Generate
  /**
   * Emits `tool:progress`. The model never sees the text, and no hook checks it. Set `isOutput` if it is a piece of the
   * result, such as a command's output: it is then dropped while a plugin has `onOutput`, as a redactor does.
   */
  readonly progress: (text: string, options?: { readonly isOutput?: boolean }) => void
}

// biome-ignore lint/suspicious/noExplicitAny: a list of tools holds every kind of arguments
export interface Tool<Args = any> {
  readonly name: string
  readonly description: string
  readonly inputSchema: ToolSchema<Args>
  /** Run alone: after the turn's earlier calls have finished, and before its later calls start. */
  readonly sequential?: boolean
  /** Asks plugins that shorten results, such as the offloader and compaction, to leave this tool's results whole. */
  readonly keepResult?: boolean
  /** Returns text, a value that becomes JSON text, or `toolResult(…)`. A throw reaches the model as an error result. */
  callback(args: Frozen<Args>, context: ToolContext): unknown
}

// biome-ignore lint/suspicious/noExplicitAny: as in `Tool`
export interface ToolDefinition<Args = any> extends Omit<Tool<Args>, 'callback'> {
  callback(args: Frozen<Args>, context: HostToolContext): unknown
}

/** A tool as plugins see it. */
export interface ToolSpec {
  readonly name: string
  readonly description: string
  /** JSON Schema, draft 7. */
  readonly inputSchema: Readonly<Record<string, unknown>>
  /** True if the tool asks that its results stay whole. The model is not told. */
  readonly keepResult?: boolean
}

/** A part of a tool's result. A file's `data` is base64. */
export type ResultPart =
  | { readonly type: 'text'; readonly text: string }
  | { readonly type: 'file'; readonly mediaType: string; readonly data: string }

export interface ToolResult {
  readonly content: readonly ResultPart[]
  readonly isError: boolean
}

const schemaRule: OptionRule = [
  'a zod 4 schema or another Standard Schema that gives JSON Schema (for plain JSON Schema, see @org/agent/json-schema)',
  (schema) => typeof (schema as ToolSchema | null)?.['~standard']?.jsonSchema?.input === 'function',
]

/** Defines a tool, and types its callback from its schema. */
export function tool<Args>(definition: ToolDefinition<Args>): Tool<Args> {
  checkOptions(
    `Tool "${definition?.name}"`,
    definition,
    {
      name: is.text,
      description: is.text,
      inputSchema: schemaRule,
      sequential: is.boolean,
      keepResult: is.boolean,
      callback: is.function,
    },
    ['name', 'description', 'inputSchema', 'callback'],
  )
  return definition
}

/** What a tool returns to give the model files, or an error without throwing. */
export function toolResult(result: {
  readonly content: string | readonly ResultPart[]
  readonly isError?: boolean
}): ToolResult {
  const { content, isError = false } = result
  const made: ToolResult = {
    content: typeof content === 'string' ? [{ type: 'text', text: content }] : content,
    isError,
  }
  // The mark distinguishes a result from data of the same shape. `Symbol.for` works across copies of this package.
  return Object.defineProperty(made, Symbol.for('agent.toolResult'), { value: true })
}
