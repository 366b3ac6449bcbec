import {
  AgentError,
  type Awaitable,
  checkOptions,
  is,
  type OptionRule,
  type Storage,
  type ToolArgs,
} from '@org/agent-core'

export interface SummaryContext {
  /** The whole result. */
  readonly text: string
  readonly toolName: string
  readonly args: ToolArgs
  readonly isError: boolean
  /** What the summary is cut to: the `summaryLength` option. */
  readonly maxChars: number
  readonly cancelSignal: AbortSignal
}

export interface ContextOffloaderOptions {
  /** A result longer than this many characters is offloaded. 3,000 by default. */
  readonly threshold?: number | undefined
  /** Other thresholds for some tools, by name. */
  readonly thresholds?: Readonly<Record<string, number>> | undefined
  /** Tools whose results are never offloaded, such as those that page by themselves. */
  readonly exempt?: readonly string[] | undefined
  /** The most characters in a summary. 200 by default. */
  readonly summaryLength?: number | undefined
  /** Your own summary. If it gives nothing, throws or times out, the built-in one is used. */
  readonly summarize?: ((context: SummaryContext) => Awaitable<string | undefined>) | undefined
  /** Where results are kept. By default in the session's storage, else in memory. */
  readonly storage?: 'memory' | 'file' | 's3' | Storage | undefined
  /** The folder for `storage: 'file'`. `.agent-storage` by default. */
  readonly dir?: string | undefined
  /** The bucket for `storage: 's3'`. `AGENT_S3_BUCKET` by default. */
  readonly bucket?: string | undefined
  /** What memory keeps for all of this plugin's agents. The least recently used results go first. 256 MB by default. */
  readonly maxMemoryBytes?: number | undefined
  /** A longer result is not stored: the model gets its start and end, and is told so. 64,000,000 by default. */
  readonly maxResultChars?: number | undefined
  /** The most that one `retrieve` gives, before its closing note. 20,000 by default. */
  readonly maxReplyChars?: number | undefined
  /** How long storing, summarizing or reading one result may take. Keep it under `hookTimeoutMs`. 30,000 by default. */
  readonly timeoutMs?: number | undefined
}

export const OWNER = 'ContextOffloaderPlugin'

const STORAGE_METHODS = ['write', 'read', 'delete', 'list'] as const

const OPTIONS: Record<keyof ContextOffloaderOptions, OptionRule> = {
  threshold: is.limit,
  thresholds: [
    'an object such as { shell: 8000 }',
    (value) => is.object[1](value) && !(Symbol.iterator in (value as object)),
  ],
  exempt: ['an array of tool names', (value) => Array.isArray(value) && value.every(is.text[1])],
  summaryLength: is.count,
  summarize: is.function,
  storage: [
    `"memory", "file", "s3", or a Storage with ${STORAGE_METHODS.join(', ')}`,
    (value) =>
      is.oneOf('memory', 'file', 's3')[1](value) ||
      STORAGE_METHODS.every((method) => is.function[1]((value as Storage | null)?.[method])),
  ],
  dir: is.text,
  bucket: is.text,
  maxMemoryBytes: is.limit,
  maxResultChars: is.count,
  maxReplyChars: is.count,
  timeoutMs: is.limit,
}

export function checkOffloaderOptions(options: ContextOffloaderOptions): void {
  checkOptions(OWNER, options, OPTIONS)
  const { thresholds = {}, storage, dir, bucket, maxMemoryBytes } = options
  const tools = Object.keys(thresholds)
  checkOptions(`${OWNER} thresholds`, thresholds, Object.fromEntries(tools.map((tool) => [tool, is.limit])), tools)
  if (dir !== undefined && storage !== 'file') throw onlyWith('dir', 'file')
  if (bucket !== undefined && storage !== 's3') throw onlyWith('bucket', 's3')
  if (maxMemoryBytes !== undefined && (storage ?? 'memory') !== 'memory') throw onlyWith('maxMemoryBytes', 'memory')
}

function onlyWith(option: string, storage: string): AgentError {
  return new AgentError('INVALID_OPTION', `${OWNER}: "${option}" only has an effect with storage: "${storage}".`)
}
