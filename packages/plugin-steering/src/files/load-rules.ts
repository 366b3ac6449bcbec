import { readdir, readFile, stat } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { AgentError, errorMessage, is } from '@org/agent-core'
import type { SteeringRule } from '../rule'
import { parseRuleFile } from './rule-file'

const MAX_FILE_BYTES = 256 * 1024
/** Notepad adds ".txt" to a name, and Windows then hides it. */
const MARKDOWN = /\.(md|markdown)(\.txt)?$/i
/** Hidden files, editors' lock files, and the folder's own notes. */
const IGNORED = /^(\.|~\$|readme\.)/i

/**
 * Reads one rule from each Markdown file in `dir` and its subfolders, in the order of their paths. Rejects with
 * `INVALID_RULE_FILE`, naming every file that has a mistake, and the field.
 */
export async function loadRules(dir: string | URL): Promise<SteeringRule[]> {
  if (!(dir instanceof URL || is.text[1](dir))) {
    throw new AgentError('INVALID_OPTION', 'loadRules: "dir" must be the path or file URL of a folder.')
  }
  const root = typeof dir === 'string' && !dir.startsWith('file://') ? resolve(dir) : fileURLToPath(dir)
  const files = await listMarkdown(root).catch((cause: unknown) => {
    const message = `loadRules: cannot read the folder ${root}: ${errorMessage(cause)}`
    throw new AgentError('INVALID_OPTION', message, { cause })
  })

  const rules: SteeringRule[] = []
  const pathsByName = new Map<string, string>()
  const problems: string[] = []
  for (const file of files.sort()) {
    const path = join(root, file)
    try {
      const rule = parseRuleFile(await readText(path), file.replace(MARKDOWN, '').normalize())
      const rival = pathsByName.get(rule.name)
      if (rival) throw new Error(`its "name", "${rule.name}", is also that of ${rival}`)
      pathsByName.set(rule.name, path)
      rules.push(rule)
    } catch (error) {
      problems.push(`${path}: ${errorMessage(error)}`)
    }
  }
  if (problems.length > 0) throw new AgentError('INVALID_RULE_FILE', problems.join('\n'))
  return rules
}

/** Paths from `root`, with forward slashes. Links are followed, and a loop of them ends in the system's own error. */
async function listMarkdown(root: string, folder = ''): Promise<string[]> {
  const files: string[] = []
  for (const entry of await readdir(join(root, folder), { withFileTypes: true })) {
    if (IGNORED.test(entry.name)) continue
    const path = folder + entry.name
    if (!entry.isDirectory() && MARKDOWN.test(entry.name)) files.push(path)
    else if ((entry.isSymbolicLink() ? await stat(join(root, path)) : entry).isDirectory()) {
      files.push(...(await listMarkdown(root, `${path}/`)))
    }
  }
  return files
}

async function readText(path: string): Promise<string> {
  const stats = await stat(path)
  if (!stats.isFile()) throw new Error('it is not a regular file')
  if (stats.size > MAX_FILE_BYTES) throw new Error(`it has ${stats.size} bytes, and the limit is ${MAX_FILE_BYTES}`)
  const text = legacyHookDecode(await readFile(path), 'utf-8')
  if (text.includes('\ufffd') || text.includes('\0'))
    throw new Error('some of its bytes are not text. Save it as UTF-8')
  return text
}
