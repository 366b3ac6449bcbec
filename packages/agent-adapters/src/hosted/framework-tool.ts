import type { Tool, ToolSchema, ToolSpec } from '@org/agent-core'
import { isPlainObject } from '@org/agent-host'

export type Validate = ToolSchema['~standard']['validate']

/** A framework's tool, as the host must know it. The framework runs it, so the callback is never used. */
export function frameworkTool({ name, description, inputSchema }: ToolSpec, validate?: Validate): Tool {
  return {
    name,
    description,
    inputSchema: {
      '~standard': { validate: validate ?? ((value) => ({ value })), jsonSchema: { input: () => inputSchema } },
    },
    callback: () => {
      throw new Error('it can only be run by the framework that it belongs to')
    },
  }
}

/** The check of a Standard Schema. One that gives no object, as for a tool that takes a bare string, only checks. */
export function validatorOf(schema: unknown): Validate | undefined {
  const standard = (schema as ToolSchema | undefined)?.['~standard']
  if (typeof standard?.validate !== 'function') return undefined
  return async (value) => {
    const outcome = await standard.validate(value)
    return outcome.issues || isPlainObject(outcome.value) ? outcome : { value }
  }
}

/** A copy that is not frozen. A framework's tools may sort or fill in their arguments, as they could without us. */
export function thaw<T>(value: T): T {
  if (Array.isArray(value)) return value.map(thaw) as T
  if (!isPlainObject(value)) return value
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, thaw(item)])) as T
}

export function ungatedWarning(names: readonly string[]): string {
  const list = names.map((name) => `"${name}"`).join(', ')
  return `Plugins cannot block or change calls of ${list}, because the provider or a client runs ${names.length > 1 ? 'these tools' : 'that tool'}.`
}

/** The body of a plugin's tool in the framework's own list. In a turn, the adapter runs the real one. */
export function refuseDirectCall(name: string): never {
  throw new Error(`The tool "${name}" belongs to a plugin, and runs only when the agent's model calls it.`)
}
