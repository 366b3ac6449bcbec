import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Sandbox } from '@org/agent'
import { LocalSandbox } from '@org/agent-sandbox'

export const HOUSE_RULE = 'Prices are in cents. Never quote a price without its currency.'

/**
 * A real folder for the environment plugin to describe. Each command and read runs once and is then remembered, because
 * thousands of agents that start the same processes would measure the operating system.
 */
export function createWorkspace(): Sandbox {
  const cwd = mkdtempSync(join(tmpdir(), 'bench-'))
  process.once('exit', () => rmSync(cwd, { recursive: true, force: true }))
  writeFileSync(join(cwd, 'AGENTS.md'), `# Shop\n\n${HOUSE_RULE}\n`)
  const local = new LocalSandbox({ cwd })
  return {
    execute: remembering((command) => local.execute(command)),
    readFile: remembering((path) => local.readFile(path)),
    listFiles: remembering((path) => local.listFiles(path)),
    writeFile: (path, content) => local.writeFile(path, content),
  }
}

function remembering<T>(ask: (key: string) => Promise<T>): (key: string) => Promise<T> {
  const answers = new Map<string, Promise<T>>()
  return (key) => {
    const answer = answers.get(key) ?? ask(key)
    answers.set(key, answer)
    return answer
  }
}
