// Prints the figures in the README. From the repository's root: npx tsx packages/plugin-tool-search/scripts/measure.ts
import { createAnthropic } from '@ai-sdk/anthropic'
import { Agent } from '@org/agent'
import { mcpTools } from '@org/agent/mcp'
import type { Plugin, Tool } from '@org/agent-core'
import { runPlugin } from '@org/agent-testing'
import { ToolSearchPlugin } from '@org/plugin-tool-search'
import { startServers } from '../test/mcp-servers'

/** Model-written queries, each with the tool that it is after. They were not used to tune the search. */
const QUERIES: Record<string, string> = {
  'show the contents of a text file': 'read_text_file',
  'open an image': 'read_media_file',
  'read several files at once': 'read_multiple_files',
  'save text to a new file': 'write_file',
  'replace a line in a file': 'edit_file',
  'make a folder': 'create_directory',
  'what is in this directory': 'list_directory',
  'largest files in a directory by size': 'list_directory_with_sizes',
  'recursive tree of the project': 'directory_tree',
  'rename a file': 'move_file',
  'find files by glob pattern': 'search_files',
  'when was a file last modified': 'get_file_info',
  'which directories may I access': 'list_allowed_directories',
  'remember a new person': 'create_entities',
  'create a relation between entities': 'create_relations',
  'add an observation': 'add_observations',
  'remove an entity': 'delete_entities',
  'search the knowledge graph': 'search_nodes',
  'read the whole graph': 'read_graph',
  'think through a problem step by step': 'sequentialthinking',
}

const { clients, stop } = await startServers()
const list = async (prefix?: string): Promise<Tool[]> =>
  (await Promise.all(clients.map((client) => mcpTools(client, { prefix })))).flat()
const search = (queries: string[]) => queries.map((query) => ({ calls: [{ toolName: 'find_tools', args: { query } }] }))

/** The size of the next request, after `searches`, as the Anthropic package writes it. Nothing is sent. */
async function requestBytes(tools: Tool[], plugins: Plugin[], searches: string[]): Promise<string> {
  const { agent } = await runPlugin(plugins, { tools, script: search(searches) })
  let body = ''
  const fetch = async (_: unknown, init?: RequestInit): Promise<Response> => {
    body = String(init?.body)
    return new Response('{}', { status: 400 })
  }
  const model = createAnthropic({ apiKey: 'none', fetch })('claude-sonnet-4-5')
  await new Agent({ model, tools, plugins, snapshot: agent.snapshot() }).invoke('Continue.').catch(() => {})
  return `${JSON.parse(body).tools.length} tools, ${Buffer.byteLength(body)} bytes`
}

const distinct = await list()
const many: Tool[] = []
for (let copy = 1; many.length < 200; copy++) many.push(...(await list(`server${copy}_`)))
many.length = 200
const searches = ['rename a file', 'search the knowledge graph', 'add an observation']
console.log('Without search:', await requestBytes(many, [], []))
for (const count of [0, 1, 3]) {
  console.log(`After ${count} searches:`, await requestBytes(many, [new ToolSearchPlugin()], searches.slice(0, count)))
}

const { events } = await runPlugin(new ToolSearchPlugin(), { tools: distinct, script: search(Object.keys(QUERIES)) })
const found = events.flatMap((event) => (event.type === 'tool-search:found' ? [event.tools] : []))
const ranks = Object.values(QUERIES).map((name, index) => found[index]?.indexOf(name) ?? -1)
const within = (places: number): number => ranks.filter((rank) => rank >= 0 && rank < places).length
console.log(`${ranks.length} queries on ${distinct.length} tools: first ${within(1)}, in the first five ${within(5)}`)
console.log(
  'Missed:',
  Object.keys(QUERIES).filter((_, index) => ranks[index] === -1),
)
await stop()
