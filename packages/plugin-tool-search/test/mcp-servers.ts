import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'

/** Starts the MCP project's own servers over stdio, on a new folder. They use no network. */
export async function startServers() {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'tool-search-')))
  const start = async (name, ...args) => {
    const entry = createRequire(import.meta.url).resolve(`@modelcontextprotocol/server-${name}/dist/index.js`)
    const env = { MEMORY_FILE_PATH: join(dir, 'memory.jsonl') }
    const client = new Client({ name: 'tool-search', version: '1' })
    await client.connect(
      new StdioClientTransport({ command: process.execPath, args: [entry, ...args], env, stderr: 'ignore' }),
    )
    return client
  }
  const clients = await Promise.all([start('filesystem', dir), start('memory'), start('sequential-thinking')])
  async function stop() {
    await Promise.all(clients.map((client) => client.close()))
    rmSync(dir, { recursive: true })
  }
  return { dir, clients, stop }
}
