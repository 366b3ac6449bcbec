import { AgentError, errorMessage, type ModelInfo } from '@org/agent-core'
import { PROVIDERS } from '@org/agent-host'

/** What the AI SDK's errors may carry, whether they are thrown or come as a part of the stream. */
interface Failure {
  readonly name?: string
  readonly type?: unknown
  readonly code?: unknown
  readonly statusCode?: number
  readonly isRetryable?: boolean
  readonly responseHeaders?: Readonly<Record<string, string>>
  readonly responseBody?: string
}

const TOO_LONG =
  /(?:prompt|input) (?:is )?too long|context[ _](?:length|window|size|limit)|too many (?:input|total) tokens|input tokens exceed|exceeds the maximum number of tokens/i
const NO_CREDENTIALS = /^AI_Load(?:APIKey|Setting)Error|SigV4 authentication requires|API key not valid/

/** Failures that pass, which the compatible and v3 packages report in mid-stream without saying so. */
const PASSING = /without a finish reason|overloaded|unable to process|too many|server_error|api_error/i

const FIRST_DELAY_MS = 500
const MAX_BACKOFF_MS = 20_000
/** A server that asks for more than this is reported, so that the caller can decide whether to wait. */
const MAX_SERVER_DELAY_MS = 60_000

/** A reply that began and did not end. No tool of ours has run for it, so it is usually safe to ask again. */
export function interruption(message: string, cause?: unknown, isRetryable = true): Error {
  return Object.assign(new Error(message, { cause }), { code: 'MODEL_INTERRUPTED', isRetryable })
}

/** What to throw for an `error` part. */
export function streamError(error: unknown): unknown {
  const { type, isRetryable } = (error ?? {}) as Failure
  const message = errorMessage(error)
  return isRetryable === undefined && PASSING.test(`${type} ${message}`) ? interruption(message, error) : error
}

function isTooLong(error: unknown): boolean {
  const { statusCode, code, responseBody = '' } = (error ?? {}) as Failure
  // A rate limit speaks of tokens too.
  return statusCode !== 429 && (statusCode === 413 || TOO_LONG.test(`${code} ${errorMessage(error)} ${responseBody}`))
}

/** How long to wait before retry number `attempt`, or `undefined` if trying again would not help. */
export function retryDelayMs(error: unknown, attempt: number): number | undefined {
  const { isRetryable, responseHeaders = {}, responseBody = '' } = (error ?? {}) as Failure
  // OpenAI reports an empty account as a rate limit.
  if (isRetryable !== true || isTooLong(error) || responseBody.includes('insufficient_quota')) return undefined

  // Google gives its delay in the body.
  const after = responseHeaders['retry-after'] ?? /"retryDelay":\s*"([\d.]+)s/.exec(responseBody)?.[1] ?? ''
  const asked = [
    Number.parseFloat(responseHeaders['retry-after-ms'] ?? ''),
    Number.parseFloat(after) * 1000,
    Date.parse(after) - Date.now(),
  ].find(Number.isFinite)
  if (asked !== undefined) return asked > MAX_SERVER_DELAY_MS ? undefined : Math.max(0, asked)
  return Math.round(Math.min(FIRST_DELAY_MS * 2 ** (attempt - 1), MAX_BACKOFF_MS) * (0.75 + Math.random() / 2))
}

export function modelError(cause: unknown, { provider, modelId }: ModelInfo, attempts: number): AgentError {
  const { name, code, statusCode, responseHeaders } = (cause ?? {}) as Failure
  const tries = attempts > 1 ? ` after ${attempts} attempts` : ''
  const failed = `The model "${modelId}" failed${tries}${statusCode ? ` (HTTP ${statusCode})` : ''}: ${errorMessage(cause)}`

  if (statusCode === 401 || statusCode === 403 || NO_CREDENTIALS.test(`${name} ${errorMessage(cause)}`)) {
    // Claude and Gemini on another cloud use that cloud's credentials.
    const known = /vertex|bedrock\./i.test(provider) ? undefined : PROVIDERS.find(({ id }) => id.test(provider))
    const remedy = known?.load.credentials ?? 'Check its credentials.'
    return new AgentError('MODEL_AUTH', `${failed}\n${remedy}`, { cause })
  }
  if (isTooLong(cause)) {
    const remedy = 'The history is intact. Add a plugin that compacts it, or one that offloads large results.'
    return new AgentError('CONTEXT_TOO_LONG', `${failed}\n${remedy}`, { cause })
  }
  const wait = responseHeaders?.['retry-after']
    ? `\nThe server says retry-after: ${responseHeaders['retry-after']}.`
    : ''
  return new AgentError(code === 'MODEL_INTERRUPTED' ? code : 'MODEL_FAILED', failed + wait, { cause })
}
