import { type Tool, tool } from '@org/agent'
import { z } from 'zod'
import { pathArg } from './text-file'
import { sandboxFinder, type ToolOptions } from './tool-options'

/** The tool `write`, which creates or replaces a file. */
export function writeTool(options: ToolOptions = {}): Tool {
  const sandboxOf = sandboxFinder('writeTool', options)
  return tool({
    name: 'write',
    description: 'Creates a file and any missing folders, or replaces all that a file holds. It is saved as UTF-8.',
    inputSchema: z.strictObject({ path: pathArg, content: z.string() }),
    sequential: true,
    async callback({ path, content }, context) {
      const bytes = new TextEncoder().encode(content)
      await sandboxOf(context).writeFile(path, bytes)
      return `Wrote ${bytes.length} bytes to ${path}.`
    },
  })
}
