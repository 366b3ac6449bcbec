import type { ResultPart, ToolResult } from '@org/agent-core'
import { type Answer, thaw } from '@org/agent-host'
import type { Tool } from 'ai'
import { textOfParts } from '../shared/parts'

type ToModelOutput = NonNullable<Tool['toModelOutput']>

const OUTPUT_VERSION = 1

/** A plugin's result when a string is not enough. Apps store it in their UI messages, so it has a version. */
interface PluginOutput {
  readonly pluginResult: number
  readonly content: readonly ResultPart[]
}

/** The SDK sends the model `toString()` of what a tool throws, which would put "Error:" before a plugin's words. */
class CallError extends Error {
  override toString(): string {
    return this.message
  }
}

/** What `execute` returns or throws. That is the tool's own output or error, unless a plugin replaced it. */
export function outputOfAnswer({ result, ran, unchanged }: Answer<unknown>, expectsOwnOutput: boolean): unknown {
  if (unchanged && ran) {
    if ('error' in ran) throw ran.error
    if (!result.isError || expectsOwnOutput) return ran.native
  }
  if (result.isError) throw new CallError(textOfParts(result.content))
  return expectsOwnOutput || hasFiles(result)
    ? ({ pluginResult: OUTPUT_VERSION, content: thaw(result.content) } satisfies PluginOutput)
    : textOfParts(result.content)
}

function hasFiles({ content }: Pick<ToolResult, 'content'>): boolean {
  return content.some(({ type }) => type === 'file')
}

/** A `toModelOutput` that reads a plugin's result, and leaves any other output to the tool's `own`. */
export function modelOutput(own: ToModelOutput | undefined): ToModelOutput {
  return (options) => {
    const { output } = options
    if (output?.pluginResult === OUTPUT_VERSION && Array.isArray(output.content)) {
      const { content } = output as PluginOutput
      if (!hasFiles(output)) return { type: 'text', value: textOfParts(content) }
      const value = content.map((part) =>
        part.type === 'text' ? part : { ...part, data: { type: 'data', data: part.data } as const },
      )
      return { type: 'content', value }
    }
    if (own) return own(options)
    if (typeof output === 'string') return { type: 'text', value: output }
    return { type: 'json', value: JSON.parse(JSON.stringify(output) ?? 'null') }
  }
}
