import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { Agent } from '@org/agent'
import { scriptedModel } from '@org/agent-testing'
import { EnvironmentPlugin } from '@org/plugin-environment'
import { onTestFinished } from 'vitest'

/** A scratch folder. A path that ends in a slash is a folder, and `{ link }` is a symbolic link. */
export function tree(files) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'environment-')))
  onTestFinished(() => rmSync(root, { recursive: true, force: true }), 120_000)
  for (const [name, content] of Object.entries(files)) {
    const path = join(root, name)
    mkdirSync(name.endsWith('/') ? path : dirname(path), { recursive: true })
    if (typeof content === 'object' && 'link' in content) symlinkSync(content.link, path)
    else if (!name.endsWith('/')) writeFileSync(path, content)
  }
  return root
}

/** Runs one turn, and gives what the model and the host were told. */
export async function described({ sandbox, ...options }) {
  const model = scriptedModel(['Done.'])
  const agent = new Agent({ model, sandbox, plugins: [new EnvironmentPlugin(options)] })
  const warnings = []
  agent.events.on('warning', ({ message }) => warnings.push(message))
  await agent.invoke('Hello')
  const system = systemText(model.requests[0])
  return { system, warnings, listed: [...system.matchAll(/^- (.*)$/gm)].map(([, path]) => path) }
}

export const systemText = ({ prompt }) =>
  prompt.flatMap(({ role, content }) => (role === 'system' ? content : [])).join('\n')

/** Only what the contract requires: four methods, and entries with nothing but a name. */
export const bare = (sandbox, overrides) => ({
  execute: (command) => sandbox.execute(command),
  readFile: (path) => sandbox.readFile(path),
  writeFile: () => Promise.reject(new Error('Nothing may be written.')),
  listFiles: async (path) => (await sandbox.listFiles(path)).map(({ name }) => ({ name })).reverse(),
  ...overrides,
})
