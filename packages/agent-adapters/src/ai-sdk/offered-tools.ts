import type { ToolSpec } from '@org/agent-core'
import type { Schema } from 'ai'
import type { CallOptions } from './sdk-types'

export type OfferedTool = NonNullable<CallOptions['tools']>[number]
type JsonSchema = Awaited<Schema['jsonSchema']>

// A model sees no `execute`, and a gated tool has the same name as the original. So compare their schemas by identity.
const gatedSchemas = new WeakSet<JsonSchema>()

export async function gatedSchemaOf({ jsonSchema }: Schema): Promise<JsonSchema> {
  const given = await jsonSchema
  const schema = gatedSchemas.has(given) ? given : { ...given }
  gatedSchemas.add(schema)
  return schema
}

/**
 * Returns a function that lists the app's own tools in a request. It warns, once for each, of those that did not come
 * from `withPlugins`, which the SDK would run with no gate.
 */
export function offeredToolsReader(
  names: Readonly<Record<'gated' | 'ungated' | 'added' | 'kept', readonly string[]>>,
  warn: (message: string) => void,
): (offered: readonly OfferedTool[]) => ToolSpec[] {
  const warned = new Set(names.ungated)
  const isGated = (tool: OfferedTool): boolean =>
    tool.type === 'function' ? gatedSchemas.has(tool.inputSchema) : names.gated.includes(tool.name)

  return (offered) => {
    const own = offered.filter(({ name }) => !names.added.includes(name))
    for (const tool of own) {
      if (warned.has(tool.name) || isGated(tool)) continue
      warned.add(tool.name)
      warn(
        `Plugins cannot block or change calls of "${tool.name}", because that tool did not come from withPlugins(). Pass it in, and give the SDK the tools that come back.`,
      )
    }
    return own.map((tool) => ({ ...specOf(tool), keepResult: names.kept.includes(tool.name) }))
  }
}

/** The SDK passes the same schema at every step. The copy is shallow, so the host compares its fields by identity. */
function specOf(tool: OfferedTool): ToolSpec {
  if (tool.type !== 'function') return { name: tool.name, description: '', inputSchema: {} }
  return { name: tool.name, description: tool.description ?? '', inputSchema: { ...tool.inputSchema } }
}
