import { type ExecutionResult, type Sandbox, type Tool, tool, toolResult } from '@org/agent'
import { z } from 'zod'
import { safeCut } from './cut'

const DEFAULT_SECONDS = 120
const MAX_SECONDS = 600
/** Our sandboxes stop on `timeoutMs` and keep the output. Another may know only `signal`, which fires this much later. */
const SIGNAL_DELAY_MS = 2000

export function shellTool(sandbox: Sandbox, maxChars: number): Tool {
  return tool({
    name: 'shell',
    description:
      'Runs a command in a POSIX shell (sh, not bash) and gives its output. Each call starts afresh in the working ' +
      'directory, with no input and no terminal. Start a server in the background, with its output sent to a file.',
    inputSchema: z.strictObject({
      command: z.string().min(1),
      timeoutSeconds: z
        .number()
        .positive()
        .max(MAX_SECONDS)
        .optional()
        .describe(`When to end the command and all that it started. ${DEFAULT_SECONDS} by default.`),
    }),
    sequential: true,
    async callback({ command, timeoutSeconds = DEFAULT_SECONDS }, { cancelSignal }) {
      const result = await execute(sandbox, command, Math.ceil(timeoutSeconds * 1000), cancelSignal)
      return toolResult({ content: report(result, maxChars), isError: result.exitCode !== 0 })
    },
  })
}

async function execute(
  sandbox: Sandbox,
  command: string,
  timeoutMs: number,
  cancel: AbortSignal,
): Promise<ExecutionResult> {
  const late = new AbortController()
  const timer = setTimeout(
    () => late.abort(new Error(`The command timed out after ${timeoutMs} ms.`)),
    timeoutMs + SIGNAL_DELAY_MS,
  )
  const options = { timeoutMs, signal: AbortSignal.any([cancel, late.signal]) }
  try {
    return await sandbox.execute(command, options)
  } catch (error) {
    late.signal.throwIfAborted()
    throw error
  } finally {
    clearTimeout(timer)
  }
}

/** A quiet success is its output and nothing else, so that JSON stays JSON for the plugins that read results. */
function report({ exitCode, stdout, stderr }: ExecutionResult, maxChars: number): string {
  // A flood on one stream must not push out the other, which keeps up to half of the room.
  const stderrRoom = Math.max(maxChars === Infinity ? maxChars : maxChars - stdout.length, Math.floor(maxChars / 2))
  const parts = [
    stdout && clip(stdout, maxChars - Math.min(stderr.length, stderrRoom)),
    stderr && `[stderr]\n${clip(stderr, stderrRoom)}`,
    exitCode !== 0 && `[exit code ${exitCode}]`,
  ]
  return parts.flatMap((part) => (part ? part.replace(/\n$/, '') : [])).join('\n') || '[no output]'
}

function clip(text: string, maxChars: number): string {
  if (text.length <= maxChars) return text
  const start = text.slice(0, safeCut(text, Math.floor(maxChars / 2)))
  const end = text.slice(safeCut(text, text.length - Math.ceil(maxChars / 2)))
  return `${start}\n[… the middle is left out. Filter the output, or send it to a file and read that …]\n${end}`
}
