/** Codes never change their meaning. Later releases and other packages may add more. */
export type ErrorCode =
  | 'INVALID_OPTION'
  | 'INVALID_INPUT'
  | 'INVALID_STATE'
  | 'DUPLICATE_PLUGIN'
  | 'DUPLICATE_TOOL'
  | 'PLUGIN_FAILED'
  | 'AGENT_BUSY'
  | 'UNKNOWN_APPROVAL'
  | 'MODEL_MISSING'
  | 'PROVIDER_MISSING'
  | 'MODEL_AUTH'
  | 'MODEL_UNSUPPORTED'
  | 'MODEL_FAILED'
  | 'MODEL_INTERRUPTED'
  | 'CONTEXT_TOO_LONG'
  | 'OUTPUT_INVALID'
  | 'HOST_UNSUPPORTED'
  | 'SESSION_BUSY'
  | 'SESSION_DELETED'
  | 'INVALID_KEY'
  | 'STORAGE_FAILED'
  | 'STORAGE_UNSAFE'
  | 'RECORD_DAMAGED'
  | 'FORMAT_TOO_NEW'
  | 'MCP_FAILED'
  | (string & {})

/** Tell errors apart by `code`, not by `instanceof`: an install may hold two copies of this package. */
export class AgentError extends Error {
  override readonly name = 'AgentError'
  readonly code: ErrorCode

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options)
    this.code = code
  }
}

/** The message of whatever was thrown. Never throws itself. */
export function errorMessage(error: unknown): string {
  try {
    const message = (error as { message?: unknown } | undefined)?.message
    if (typeof message === 'string' && message) return message
    return typeof error === 'object' && !(error instanceof Error) ? JSON.stringify(error) : String(error)
  } catch {
    return 'an unreadable error'
  }
}
