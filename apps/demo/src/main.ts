import { constants } from 'node:os'
import { errorMessage } from '@org/agent'
import { HELP, readOptions } from './options'
import { printable } from './terminal/printable'

const GRACE_MS = 10_000

const quit = new AbortController()

/** Ends the run in good order: the turn is cancelled, the session saved and the report written. */
function quitOn(signal: 'SIGINT' | 'SIGTERM' | 'SIGHUP' | 'SIGPIPE'): void {
  process.exitCode ??= 128 + constants.signals[signal]
  quit.abort()
  setTimeout(() => process.exit(), GRACE_MS).unref()
}

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => quitOn(signal))
// The reader has gone, as `| head` does.
process.stdout.on('error', () => quitOn('SIGPIPE'))
process.stdin.on('error', () => quitOn('SIGHUP'))
// The AWS SDK's notice about Node's versions would land in the middle of the conversation.
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true'

try {
  const options = readOptions(process.argv.slice(2), process.env)
  if (options.mode === 'help') process.stdout.write(HELP)
  else await (await import('./run')).run(options, quit.signal)
} catch (error) {
  if ((error as Error).name !== 'AbortError') console.error(printable(errorMessage(error)))
  process.exitCode ??= 1
}
