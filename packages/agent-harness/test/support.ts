import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createHarness } from '@org/agent-harness'
import { scriptedModel } from '@org/agent-testing'
import { onTestFinished } from 'vitest'

export function folder(files = {}) {
  const cwd = realpathSync(mkdtempSync(join(tmpdir(), 'harness-')))
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true }))
  const put = (name, content) => writeFileSync(join(cwd, name), content)
  for (const [name, content] of Object.entries(files)) put(name, content)
  return { cwd, put, get: (name) => readFileSync(join(cwd, name)) }
}

/** Plays one turn of calls, each `[toolName, args]`, and gives the results as the model received them. */
export async function turn(options, ...calls) {
  const model = scriptedModel([{ calls: calls.map(([toolName, args]) => ({ toolName, args })) }, 'Done.'])
  const agent = await createHarness({ model, builtinPlugins: [], ...options })
  await agent.invoke('Go')
  const { content } = model.requests[1].prompt.findLast(({ role }) => role === 'tool')
  return content.map(({ output }) => (output.type === 'error-text' ? { error: output.value } : output.value))
}

export const call = async (options, toolName, args) => (await turn(options, [toolName, args]))[0]

/** Ways in which people save the same text. */
export const SAVED_AS = [
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-8 with a byte-order mark', (text) => Buffer.from(`\uFEFF${text}`)],
  ['CRLF', (text) => Buffer.from(text.replaceAll('\n', '\r\n'))],
  ['CR', (text) => Buffer.from(text.replaceAll('\n', '\r'))],
  ['UTF-16LE with CRLF', (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ['UTF-16BE', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
]
