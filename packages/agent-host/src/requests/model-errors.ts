import { AgentError, errorMessage, type ModelInfo } from '@org/agent-core'
import { PROVIDERS } from './providers'

/** What the errors of the AI SDK, the frameworks and the providers' own SDKs may carry. */
interface Failure {
  readonly name?: string
  readonly type?: unknown
  readonly code?: unknown
  readonly cause?: unknown
  readonly statusCode?: number
  readonly status?: unknown
  readonly $metadata?: { readonly httpStatusCode?: number }
  readonly isRetryable?: boolean
  readonly responseHeaders?: Readonly<Record<string, string>>
  readonly responseBody?: string
}

const TOO_LONG = new RegExp(
  [
    /(?:prompt|input|request) (?:is )?(?:too (?:long|large for model)|exceeds max)/,
    /context[ _]?(?:length|window|size|limit|overflow)/,
    /too many (?:input |total )?tokens|input tokens exceed|exceeds the maximum number of tokens/,
    /maximum (?:prompt|model|(?:allowed )?input) length|model token limit|token count (?:is \d|(?:of )?\S+ exceeds)/,
    /reduce the length of the messages|range of input length|tokens \+ `max_new_tokens` must be/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'i',
)
const RATE_LIMIT = /rate.?limit|throttl|please wait before/i
const NO_CREDENTIALS = /^AI_Load(?:APIKey|Setting)Error|SigV4 authentication requires|API key not valid/
/** Temporary failures that some provider packages report in mid-stream without marking them as retryable. */
const PASSING = /without a finish reason|overloaded|unable to process|too many|server_error|api_error/i
const UNREACHABLE =
  /ECONN|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|UND_ERR|fetch failed|connection error|timed out|unavailable|stream ended/i

const FIRST_DELAY_MS = 500
const MAX_BACKOFF_MS = 20_000
/** If a server asks for a longer delay, the call fails instead, and the caller can decide whether to wait. */
const MAX_SERVER_DELAY_MS = 60_000
const MAX_CAUSES = 6

/** The error for a reply that began and did not end. None of our tools has run for it, so a retry is usually safe. */
export function interruption(message: string, cause?: unknown, isRetryable = true): Error {
  return Object.assign(new Error(message, { cause }), { code: 'MODEL_INTERRUPTED', isRetryable })
}

/** What to throw for a stream's `error` part. */
export function streamError(error: unknown): unknown {
  const { type, isRetryable } = (error ?? {}) as Failure
  const message = errorMessage(error)
  return isRetryable === undefined && PASSING.test(`${type} ${message}`) ? interruption(message, error) : error
}

interface Facts {
  readonly status: number | undefined
  readonly isRetryable: boolean | undefined
  readonly headers: ReadonlyMap<string, string>
  /** Every name, code, message and response body. */
  readonly text: string
}

/** Gateways and frameworks wrap the provider's error, so each fact comes from the first cause that has it. */
function factsOf(error: unknown): Facts {
  const chain: Failure[] = []
  for (let link = error; link && chain.length < MAX_CAUSES; link = (link as Failure).cause) chain.push(link)
  const first = <T>(pick: (link: Failure) => T | undefined): T | undefined =>
    chain.map(pick).find((fact) => fact != null)
  const headers = Object.entries(first(({ responseHeaders }) => responseHeaders) ?? {})
  return {
    status: first(
      (link) => link.statusCode ?? (typeof link.status === 'number' ? link.status : link.$metadata?.httpStatusCode),
    ),
    isRetryable: first(({ isRetryable }) => isRetryable),
    headers: new Map(headers.map(([name, value]) => [name.toLowerCase(), value])),
    text: chain
      .map((link) => `${link.name} ${link.type} ${link.code} ${errorMessage(link)} ${link.responseBody ?? ''}`)
      .join('\n'),
  }
}

function isTooLong({ status, text }: Facts): boolean {
  // The message of a rate limit also mentions tokens.
  return status === 413 || (status !== 429 && !RATE_LIMIT.test(text) && TOO_LONG.test(text))
}

/** True if the model is overloaded, rate-limited, down or stalled, and false for a bad request. */
export function isOutage(error: unknown): boolean {
  const facts = factsOf(error)
  const { status, isRetryable, text } = facts
  if (isTooLong(facts)) return false
  if (isRetryable || (error as Failure | undefined)?.code === 'MODEL_INTERRUPTED') return true
  if (status !== undefined && status >= 400) return status === 408 || status === 429 || status >= 500
  return [RATE_LIMIT, PASSING, UNREACHABLE].some((words) => words.test(text))
}

/** How long to wait before retry number `attempt`, or `undefined` if trying again would not help. */
export function retryDelayMs(error: unknown, attempt: number): number | undefined {
  const facts = factsOf(error)
  const { isRetryable, headers, text } = facts
  // OpenAI reports an account with no credit as a rate limit.
  if (isRetryable !== true || isTooLong(facts) || text.includes('insufficient_quota')) return undefined

  // Google puts its delay in the body.
  const after = headers.get('retry-after') ?? /"retryDelay":\s*"([\d.]+)s/.exec(text)?.[1] ?? ''
  const asked = [
    Number.parseFloat(headers.get('retry-after-ms') ?? ''),
    Number.parseFloat(after) * 1000,
    Date.parse(after) - Date.now(),
  ].find(Number.isFinite)
  if (asked !== undefined) return asked > MAX_SERVER_DELAY_MS ? undefined : Math.max(0, asked)
  return Math.round(Math.min(FIRST_DELAY_MS * 2 ** (attempt - 1), MAX_BACKOFF_MS) * (0.75 + Math.random() / 2))
}

/** A failed model call as an error with one of our codes. */
export function modelError(cause: unknown, { provider, modelId }: ModelInfo, attempts: number): AgentError {
  const facts = factsOf(cause)
  const { status, headers, text } = facts
  const tries = attempts > 1 ? ` after ${attempts} attempts` : ''
  const failed = `The model "${modelId}" failed${tries}${status ? ` (HTTP ${status})` : ''}: ${errorMessage(cause)}`

  if (status === 401 || status === 403 || NO_CREDENTIALS.test(text)) {
    // Claude and Gemini on another cloud use that cloud's credentials.
    const known = /vertex|bedrock\./i.test(provider) ? undefined : PROVIDERS.find(({ id }) => id.test(provider))
    const remedy = known?.load.credentials ?? 'Check its credentials.'
    return new AgentError('MODEL_AUTH', `${failed}\n${remedy}`, { cause })
  }
  if (isTooLong(facts)) {
    const remedy = 'The history is intact. Shorten the request, or let a plugin such as @org/plugin-compaction do that.'
    return new AgentError('CONTEXT_TOO_LONG', `${failed}\n${remedy}`, { cause })
  }
  const wait = headers.has('retry-after') ? `\nThe server says retry-after: ${headers.get('retry-after')}.` : ''
  const code = (cause as Failure | undefined)?.code === 'MODEL_INTERRUPTED' ? 'MODEL_INTERRUPTED' : 'MODEL_FAILED'
  return new AgentError(code, failed + wait, { cause })
}
