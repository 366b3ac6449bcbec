import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Sandbox } from '@org/agent'
import { LocalSandbox } from '@org/agent-sandbox'
import { temporaryFolder } from '../folders'

export const HOUSE_RULE = 'Prices are in cents. Never quote a price without its currency.'
export const SKILL = { name: 'refunds', body: 'Refund to the card that paid.' }

/**
 * A real folder for the environment and skills plugins. Each command and read runs once and is then remembered, because
 * thousands of agents that start the same processes would measure the operating system.
 */
export function createWorkspace(): Sandbox {
  const cwd = temporaryFolder()
  writeFileSync(join(cwd, 'AGENTS.md'), `# Shop\n\n${HOUSE_RULE}\n`)
  const skill = join(cwd, '.agents/skills', SKILL.name)
  mkdirSync(skill, { recursive: true })
  writeFileSync(
    join(skill, 'SKILL.md'),
    `---\nname: ${SKILL.name}\ndescription: Use it for refunds.\n---\n${SKILL.body}\n`,
  )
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
