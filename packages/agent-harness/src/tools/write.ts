import { type Sandbox, type Tool, tool } from '@org/agent'
import { z } from 'zod'
import { pathArg } from './text-file'

export function writeTool(sandbox: Sandbox): Tool {
  return tool({
    name: 'write',
    description: 'Creates a file and any missing folders, or replaces all that a file holds. It is saved as UTF-8.',
    inputSchema: z.strictObject({ path: pathArg, content: z.string() }),
    sequential: true,
    async callback({ path, content }) {
      const bytes = new TextEncoder().encode(content)
      await sandbox.writeFile(path, bytes)
      return `Wrote ${bytes.length} bytes to ${path}.`
    },
  })
}
