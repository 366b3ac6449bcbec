import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { mcpTools } from '@org/agent/mcp'
import { runPlugin } from '@org/agent-testing'
import { ToolSearchPlugin } from '@org/plugin-tool-search'
import { afterAll, expect, it } from 'vitest'
import { startServers } from './mcp-servers'

const { dir, clients, stop } = await startServers()
afterAll(stop)
const tools = (await Promise.all(clients.map((client) => mcpTools(client)))).flat()
const call = (toolName, args) => ({ calls: [{ toolName, args }] })

it.each(['loop', 'ai-sdk', 'strands', 'langchain'])('finds and calls the tools of real servers in %s', async (host) => {
  const path = join(dir, `${host}.txt`)
  const script = [
    call('find_tools', { query: 'write text to a file' }),
    call('write_file', { path, content: 'Hello.' }),
    call('find_tools', { query: 'add an entity to the knowledge graph' }),
    call('create_entities', { entities: [{ name: host, entityType: 'host', observations: [] }] }),
  ]
  const plugins = [{ name: 'mcp', getTools: () => tools }, new ToolSearchPlugin()]
  const run = await runPlugin(plugins, { host, script })

  expect(run.requests.map((request) => request.tools.length)).toEqual([1, 6, 6, 11, 11])
  expect(readFileSync(path, 'utf8')).toBe('Hello.')
  expect(readFileSync(join(dir, 'memory.jsonl'), 'utf8')).toContain(`"${host}"`)
})
