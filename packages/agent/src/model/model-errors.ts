import { AgentError, errorMessage, type ModelInfo } from '@org/agent-core'
import { PROVIDERS } from '@org/agent-host'

/** What the AI SDK's errors may carry, whether they are thrown or come as a part of the stream. */
interface Failure {
  readonly name?: string
  readonly code?: unknown
  readonly statusCode?: number
  readonly isRetryable?: boolean
  readonly responseHeaders?: Readonly<Record<string, string>>
  readonly responseBody?: string
}

const TOO_LONG =
  /prompt is too long|input is too long|context[ _](?:length|window|size)|too many (?:input|total) tokens|exceeds the maximum number of tokens|exceed context limit|request_too_large/i
const NO_CREDENTIALS = /^AI_Load(?:APIKey|Setting)Error|SigV4 authentication requires|API key not valid/

const FIRST_DELAY_MS = 500
const MAX_BACKOFF_MS = 20_000
/** A server that asks for more than this is reported, so that the caller can decide whether to wait. */
const MAX_SERVER_DELAY_MS = 60_000

/** A reply that began and did not end. No tool has run for it, so it is safe to ask again. */
export function interruption(message: string): Error {
  return Object.assign(new Error(message), { code: 'MODEL_INTERRUPTED', isRetryable: true })
}

function isTooLong(error: unknown): boolean {
  const { statusCode, code, responseBody = '' } = (error ?? {}) as Failure
  // A rate limit speaks of tokens too.
  return statusCode !== 429 && (statusCode === 413 || TOO_LONG.test(`${code} ${errorMessage(error)} ${responseBody}`))
}

/** How long to wait before retry number `attempt`, or `undefined` if trying again would not help. */
export function retryDelayMs(error: unknown, attempt: number): number | undefined {
  const { isRetryable, responseHeaders = {} } = (error ?? {}) as Failure
  if (isRetryable !== true || isTooLong(error)) return undefined

  const after = responseHeaders['retry-after'] ?? ''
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
    const remedy = PROVIDERS.find(({ id }) => id.test(provider))?.load.credentials ?? 'Check its credentials.'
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
