import { type ExecutionResult, is, type Sandbox, type Tool, type ToolContext, tool, toolResult } from '@org/agent'
import { z } from 'zod'
import { safeCut } from './cut'
import { OutputReporter } from './progress'
import { sandboxFinder, type ToolOptions } from './tool-options'

const DEFAULT_SECONDS = 120
const MAX_SECONDS = 600
/** Our sandboxes stop on `timeoutMs` and keep the output. Another may know only `signal`, which fires this much later. */
const SIGNAL_DELAY_MS = 2000

export interface ShellToolOptions extends ToolOptions {
  /** How much of a command's output the model gets: the start and the end. 30,000 by default. */
  readonly maxChars?: number | undefined
}

/** The tool `shell`, which runs a command and reports its output as progress. */
export function shellTool(options: ShellToolOptions = {}): Tool {
  const sandboxOf = sandboxFinder('shellTool', options, { maxChars: is.limit })
  const { maxChars = 30_000 } = options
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
    async callback({ command, timeoutSeconds = DEFAULT_SECONDS }, context) {
      const result = await execute(sandboxOf(context), command, Math.ceil(timeoutSeconds * 1000), context)
      return toolResult({ content: report(result, maxChars), isError: result.exitCode !== 0 })
    },
  })
}

async function execute(
  sandbox: Sandbox,
  command: string,
  timeoutMs: number,
  { cancelSignal, progress }: ToolContext,
): Promise<ExecutionResult> {
  const late = new AbortController()
  const timer = setTimeout(
    () => late.abort(new Error(`The command timed out after ${timeoutMs} ms.`)),
    timeoutMs + SIGNAL_DELAY_MS,
  )
  const reporter = new OutputReporter((text) => progress?.(text, { isOutput: true }))
  const signal = AbortSignal.any([cancelSignal, late.signal])
  const options = { timeoutMs, signal, onOutput: (text: string) => reporter.add(text) }
  try {
    return await sandbox.execute(command, options)
  } catch (error) {
    late.signal.throwIfAborted()
    throw error
  } finally {
    clearTimeout(timer)
    reporter.flush()
  }
}

/** A quiet success is its output and nothing else, so that JSON stays JSON for the plugins that read results. */
function report({ exitCode, stdout, stderr, omittedBytes = 0 }: ExecutionResult, maxChars: number): string {
  // A flood on one stream must not push out the other, which keeps up to half of the room.
  const stderrRoom = Math.max(maxChars === Infinity ? maxChars : maxChars - stdout.length, Math.floor(maxChars / 2))
  const out = clip(stdout, maxChars - Math.min(stderr.length, stderrRoom))
  const err = clip(stderr, stderrRoom)
  const cutBytes = omittedBytes + out.cutBytes + err.cutBytes
  const parts = [
    out.text,
    stderr && `[stderr]\n${err.text}`,
    cutBytes > 0 && `[About ${cutBytes} bytes of output were left out.]`,
    exitCode !== 0 && `[exit code ${exitCode}]`,
  ]
  return parts.flatMap((part) => (part ? part.replace(/\n$/, '') : [])).join('\n') || '[no output]'
}

function clip(text: string, maxChars: number): { text: string; cutBytes: number } {
  if (text.length <= maxChars) return { text, cutBytes: 0 }
  const from = safeCut(text, Math.floor(maxChars / 2))
  const to = safeCut(text, text.length - Math.ceil(maxChars / 2))
  const note = '[… the middle is left out. Filter the output, or send it to a file and read that …]'
  return {
    text: `${text.slice(0, from)}\n${note}\n${text.slice(to)}`,
    cutBytes: Buffer.byteLength(text.slice(from, to)),
  }
}
