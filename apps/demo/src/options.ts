import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'

export const HELP = `An operations assistant for a small shop, built from plugins.

Usage
  npm run demo                     Play the tour. It needs no key.
  npm run demo -- "question"       Ask a model one question.
  npm run demo -- --chat           Talk with a model.

Options
  -c, --chat           Keep talking. Ctrl-C cancels a turn, and Ctrl-D or /quit leaves.
  -m, --model NAME     Such as anthropic/claude-sonnet-4-5, or openai/…, google/…,
                       bedrock/… or ollama/…. AGENT_MODEL by default.
      --fallback NAME  A second model, for when the first is overloaded or down.
  -s, --session NAME   Keep the conversation and its database, or resume them.
      --dir FOLDER     Where sessions are kept. apps/demo/.sessions by default.
  -r, --report FILE    Write the inspector's HTML page of this run.
  -h, --help           Show this.

With --model, --fallback or --session and no question, a chat starts.

Environment
  AGENT_MODEL          The model. Set its provider's key too, such as ANTHROPIC_API_KEY.
  AGENT_S3_BUCKET      Keep sessions and offloaded results in this bucket.
  NO_COLOR             Use no colour.
`

const NO_MODEL = `No model is set. Name one with --model or AGENT_MODEL, and set its provider's key. For example:

  export AGENT_MODEL=anthropic/claude-sonnet-4-5 ANTHROPIC_API_KEY=…

The tour needs neither: npm run demo`

const FLAGS = {
  chat: { type: 'boolean', short: 'c' },
  model: { type: 'string', short: 'm' },
  fallback: { type: 'string' },
  session: { type: 'string', short: 's' },
  dir: { type: 'string' },
  report: { type: 'string', short: 'r' },
  help: { type: 'boolean', short: 'h' },
} as const

export interface Options {
  readonly mode: 'help' | 'tour' | 'question' | 'chat'
  readonly question?: string | undefined
  readonly model?: string | undefined
  readonly fallback?: string | undefined
  readonly session?: { readonly name: string; readonly folder: string } | undefined
  readonly bucket?: string | undefined
  readonly report?: string | undefined
}

/** Throws an error that says what to type instead. */
export function readOptions(args: string[], env: NodeJS.ProcessEnv): Options {
  const { values, positionals } = parse(args)
  if (values.help) return { mode: 'help' }
  const empty = Object.entries(values).find(([, value]) => value === '')
  if (empty) throw new Error(`--${empty[0]} needs a value.`)

  const question = positionals.length > 0 ? positionals.join(' ') : undefined
  if (question?.trim() === '') throw new Error('The question is empty.')
  const {
    chat,
    fallback,
    session: name,
    report,
    dir = fileURLToPath(new URL('../.sessions', import.meta.url)),
  } = values
  if (name !== undefined && !/^[\p{L}\p{N}][\p{L}\p{M}\p{N} _.-]{0,59}$/u.test(name)) {
    throw new Error(
      'A session name has up to 60 letters, digits, spaces, "_", "." and "-", and starts with a letter or digit.',
    )
  }

  const mode = chat ? 'chat' : question ? 'question' : name || values.model || fallback ? 'chat' : 'tour'
  const model = values.model ?? env.AGENT_MODEL?.trim()
  if (mode !== 'tour' && !model) throw new Error(NO_MODEL)
  const session = name === undefined ? undefined : { name, folder: join(resolve(dir), name) }
  const bucket = env.AGENT_S3_BUCKET || undefined
  return { mode, question, model, fallback, session, bucket, report: report && resolve(report) }
}

function parse(args: string[]): ReturnType<typeof parseArgs<{ options: typeof FLAGS; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options: FLAGS, allowPositionals: true })
  } catch (cause) {
    const [problem] = (cause as Error).message.split(/\.\s/)
    throw new Error(`${problem}. See: npm run demo -- --help`, { cause })
  }
}
