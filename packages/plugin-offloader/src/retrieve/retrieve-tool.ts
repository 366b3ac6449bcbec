import { type AgentError, errorMessage, type Tool, type ToolContext, tool, toolResult } from '@org/agent-core'
import type { Conversation } from '../store/choose-storage'
import { REF, type ResultStore, type Source } from '../store/result-store'
import { clip } from '../text'
import { within } from '../time-limit'
import { warn } from '../warn'
import { page } from './page'
import { inTurn } from './queue'
import { Refusal, type Request, requestSchema } from './request'

export const RETRIEVE = 'retrieve'

interface Settings {
  readonly storeOf: (owner: Conversation) => Promise<ResultStore>
  readonly maxReplyChars: number
  readonly timeoutMs: number
}

export function retrieveTool(settings: Settings): Tool<Request> {
  return tool({
    name: RETRIEVE,
    description: `Reads a large tool result that was replaced by a summary and a [ref: …]. With only ref it returns the result, ${settings.maxReplyChars} characters at a time. To get just what you need, search it with pattern or select from it with query.`,
    inputSchema: requestSchema,
    async callback(request: Request, context: ToolContext): Promise<unknown> {
      try {
        const stored = await open(request.ref, context, settings)
        if (!request.query && !request.pattern) return await read(stored, request, context, settings)
        return await inTurn(context, stored.length, () => answer(stored, request, context, settings))
      } catch (error) {
        if (error instanceof Refusal) return toolResult({ content: error.message, isError: true })
        throw error
      }
    },
  })
}

/** A query comes first. Paging or searching then applies to what it selected. */
async function answer(stored: Source, request: Request, context: ToolContext, settings: Settings): Promise<string> {
  if (!request.query) return read(stored, request, context, settings)
  const { select } = await import('../query/select')
  const { json, note } = await select(await stored.slice(0, stored.length), request.query, context.cancelSignal)
  const reply = await read(json, request, context, settings)
  return note ? `${reply}\n${note}` : reply
}

async function read(source: Source, request: Request, context: ToolContext, settings: Settings): Promise<string> {
  const { offset = 0, pattern, query } = request
  const maxChars = settings.maxReplyChars
  const limit = Math.min(request.limit ?? maxChars, maxChars)
  const same = ['ref', query && 'query', pattern && 'pattern'].filter(Boolean).join(' and ')
  const again = `call ${RETRIEVE} with the same ${same} and`

  if (offset >= source.length) {
    const what = query ? 'What the query selected' : 'The result'
    throw new Refusal(`Offset ${offset} is past the end. ${what} has ${source.length} characters, counted from 0.`)
  }
  if (!pattern) return page(source, offset, limit, again)
  const { search } = await import('./search')
  const { cancelSignal } = context
  return search(await source.slice(0, source.length), { pattern, offset, limit, maxChars, again, cancelSignal })
}

async function open(given: string, context: ToolContext, { storeOf, timeoutMs }: Settings): Promise<Source> {
  const ref = REF.exec(given.toLowerCase())?.[0]

  /** The model learns whether trying again can help. The cause, which may name hosts and paths, goes to the app. */
  async function reading<T>(work: Promise<T> | T): Promise<T> {
    try {
      return await within(timeoutMs, Promise.resolve(work))
    } catch (error) {
      warn(context, `could not read ${ref}: ${errorMessage(error)}`, error)
      const code = (error as AgentError | undefined)?.code
      throw new Refusal(
        code === 'RECORD_DAMAGED' || code === 'FORMAT_TOO_NEW'
          ? `The result ${ref} is unavailable: its stored copy cannot be read, and trying again will not help. Go on without it, or call its tool again if that is safe.`
          : `The result ${ref} is unavailable for now, because its storage failed. Try again later, or go on without it.`,
      )
    }
  }

  const source = ref && (await reading(storeOf(context.agent).then((store) => store.open(ref))))
  if (source) return { length: source.length, slice: (from, to) => reading(source.slice(from, to)) }
  throw new Refusal(
    `Unknown ref ${JSON.stringify(clip(given, 60))}. Copy it exactly from a [ref: …] in this conversation. If you did, the result is no longer kept: call its tool again if that is safe.`,
  )
}
