import {
  AgentError,
  checkOptions,
  errorMessage,
  is,
  type OptionRule,
  type Tool,
  type ToolArgs,
  type ToolSchema,
} from '@org/agent-core'
import { jsonSchema } from '../json-schema/json-schema'
import { type McpResult, readResult } from './mcp-result'
import { safeNames } from './tool-names'

/** A tool as its server lists it. */
export interface McpToolInfo {
  readonly name: string
  readonly title?: string | undefined
  readonly description?: string | undefined
  readonly inputSchema: object
  /** The server's own claims, which nothing checks. */
  readonly annotations?:
    | { readonly readOnlyHint?: boolean | undefined; readonly destructiveHint?: boolean | undefined }
    | undefined
}

/** A connected `Client` of `@modelcontextprotocol/sdk` 1 or `@modelcontextprotocol/client` 2, typed by shape. */
export interface McpClient {
  listTools(params?: {
    cursor: string
  }): Promise<{ readonly tools: readonly McpToolInfo[]; readonly nextCursor?: string | undefined }>
  callTool(params: { name: string; arguments: ToolArgs }, ...rest: never[]): Promise<unknown>
}

export interface McpToolsOptions {
  /** Put before every name, such as `'github_'`, to keep two servers' tools apart. */
  readonly prefix?: string | undefined
  /** Chooses tools by what the server lists, under the server's names. All of them by default. */
  readonly filter?: ((tool: McpToolInfo) => unknown) | undefined
  /** How long a call may take. The client's own default is 60,000. */
  readonly timeoutMs?: number | undefined
}

const OPTIONS: Record<keyof McpToolsOptions, OptionRule> = { prefix: is.text, filter: is.function, timeoutMs: is.limit }

const MAX_PAGES = 1000
const INVALID_PARAMS = -32602
/** The longest delay that the client's `setTimeout` can hold. */
const MAX_TIMER_MS = 2 ** 31 - 1

/**
 * The tools that an MCP server lists now, as tools for an agent. The client stays the caller's to connect and close.
 * Rejects with `MCP_FAILED` if they cannot be listed.
 */
export async function mcpTools(client: McpClient, options: McpToolsOptions = {}): Promise<Tool<ToolArgs>[]> {
  checkOptions('mcpTools', options, OPTIONS)
  if (typeof client?.listTools !== 'function' || typeof client.callTool !== 'function') {
    throw new AgentError('INVALID_OPTION', 'mcpTools: the first argument must be a connected MCP Client.')
  }
  const { prefix = '', filter = () => true, timeoutMs } = options
  const listed = await listAll(client)
  const names = safeNames(listed.map(({ name }) => prefix + name))

  return listed.flatMap((info, index): Tool<ToolArgs> | [] => {
    if (!filter(info)) return []
    return {
      name: names[index] as string,
      description: (info.description?.trim() || info.title?.trim() || info.name).toWellFormed(),
      inputSchema: schemaOf(info),
      callback: async (args, { cancelSignal }) =>
        readResult(await call(client, { name: info.name, arguments: args }, cancelSignal, timeoutMs)),
    }
  })
}

async function listAll(client: McpClient): Promise<McpToolInfo[]> {
  // A list that changes between pages can name a tool twice.
  const byName = new Map<string, McpToolInfo>()
  try {
    // Client 2 would answer with an empty list.
    if ('transport' in client && !client.transport)
      throw new Error('the client is not connected. Await client.connect() first')
    let cursor: string | undefined
    for (let page = 0; page < MAX_PAGES; page++) {
      const { tools, nextCursor } = await listPage(client, cursor)
      const known = byName.size
      for (const tool of tools) byName.set(tool.name, tool)
      // An empty cursor is valid. Some servers use it to mean "no more", and then repeat tools that they have listed.
      if (nextCursor == null || (cursor === '' && byName.size === known)) return [...byName.values()]
      cursor = nextCursor
    }
    throw new Error(`the list has not ended after ${MAX_PAGES} pages`)
  } catch (cause) {
    throw new AgentError('MCP_FAILED', `The MCP server's tools could not be listed: ${errorMessage(cause)}`, { cause })
  }
}

function listPage(client: McpClient, cursor: string | undefined): ReturnType<McpClient['listTools']> {
  if (cursor === undefined) return client.listTools()
  const page = client.listTools({ cursor })
  // A server that ends its list with an empty cursor may refuse to get it back.
  return cursor ? page : page.catch((error) => (error?.code === INVALID_PARAMS ? { tools: [] } : Promise.reject(error)))
}

/** A schema that cannot be checked here, as with a pattern in Python's dialect, is left to its server to enforce. */
function schemaOf({ inputSchema }: McpToolInfo): ToolSchema<ToolArgs> {
  try {
    return jsonSchema(inputSchema)
  } catch {
    const input = (): Record<string, unknown> => ({ properties: {}, ...inputSchema })
    return { '~standard': { validate: (value) => ({ value: value as ToolArgs }), jsonSchema: { input } } }
  }
}

async function call(
  client: McpClient,
  params: Parameters<McpClient['callTool']>[0],
  cancelSignal: AbortSignal,
  timeoutMs: number | undefined,
): Promise<McpResult> {
  // SDK 1 never stops listening to a signal, so the invocation's own would later cancel calls that have finished.
  const controller = new AbortController()
  const abort = (): void => controller.abort(cancelSignal.reason)
  cancelSignal.addEventListener('abort', abort)
  const options = { signal: controller.signal, timeout: timeoutMs && Math.min(timeoutMs, MAX_TIMER_MS) }
  // Client 2 declares (params, options). SDK 1 has a result schema, with a default, between the two.
  const rest = client.callTool.length === 2 ? [options] : [undefined, options]
  try {
    return (await client.callTool(params, ...(rest as never[]))) as McpResult
  } finally {
    cancelSignal.removeEventListener('abort', abort)
  }
}
