import { errorMessage } from '@org/agent-core'
import { parseDocument } from 'yaml'
import type { SteeringRule } from '../rule'
import { type Block, type RuleFile, readGlobs } from './front-matter'
import { keywordMatcher } from './keywords'

const FIELDS = ['name', 'description', 'always', 'keywords', 'beforeTool', 'paths']
const TRIGGERS = '"always: true", "keywords", "paths" or "beforeTool"'

/** Reads a rule in our own format. Throws an error that says what is wrong, to follow the file's path. */
export function readOwnRule({ blocks, content }: RuleFile, defaultName: string): SteeringRule {
  if (!blocks) throw new Error(`it must start with front matter between two "---" lines, holding ${TRIGGERS}`)
  const fields = readFields(blocks)
  for (const field of fields.keys()) {
    if (!FIELDS.includes(field)) throw new Error(`there is no field "${field}". The fields are: ${FIELDS.join(', ')}`)
  }
  const name = fields.get('name') ?? defaultName
  if (typeof name !== 'string' || !name.trim()) throw new Error('"name" must be text')
  const always = readFlag('always', fields.get('always'))
  const keywords = readList('keywords', fields.get('keywords'))
  const beforeTool = readList('beforeTool', fields.get('beforeTool'))
  const listed = blocks.find(({ field }) => field === 'paths')
  const paths = listed && readGlobs(listed.value)
  if (paths?.every((glob) => glob.startsWith('!')))
    throw new Error('"paths" is empty. List a glob, or remove the field')

  const [first, second] = Object.entries({ always, keywords, paths, beforeTool }).filter(([, value]) => value)
  if (!first) throw new Error(`the rule can never apply. Give it ${TRIGGERS}`)
  if (second) throw new Error(`it has both "${first[0]}" and "${second[0]}". Keep one, or make two files`)
  if (!content) throw new Error('there is no text after the front matter')

  if (paths) return { name, content, paths }
  if (!keywords) return always ? { name, content, always } : { name, content, beforeTool }
  const matches = keywordMatcher(keywords)
  return { name, content, when: ({ lastMessage }) => matches(lastMessage) }
}

function readFields(blocks: readonly Block[]): Map<string, unknown> {
  // A bare glob such as *.ts is not YAML. Blank lines take its place, so that an error's line number stays right.
  const yaml = blocks.map(({ field, text }) => (field === 'paths' ? `paths:${text.replace(/[^\n]/g, '')}` : text))
  const fields = readYaml(yaml.join('\n')) ?? {}
  if (typeof fields !== 'object' || Array.isArray(fields)) {
    throw new Error('the front matter must be lines of "field: value", with a space after the colon')
  }
  return new Map(Object.entries(fields))
}

export function readYaml(yaml: string): unknown {
  // The failsafe schema keeps every value as text, so the keywords 404 and 1.10 stay as they were typed.
  const document = parseDocument(yaml, { schema: 'failsafe', logLevel: 'error' })
  const [error] = [...document.errors, ...document.warnings]
  if (error) throw new Error(`the front matter is not valid YAML: ${error.message.trim()}`, { cause: error })
  try {
    return document.toJS()
  } catch (cause) {
    const hint = 'Put quotes around a value that starts with "*"'
    throw new Error(`the front matter is not valid YAML: ${errorMessage(cause)}. ${hint}`, { cause })
  }
}

export function readFlag(field: string, value: unknown): boolean {
  if (value === undefined) return false
  if (typeof value === 'string' && /^(true|yes|false|no)$/i.test(value)) return /^[ty]/i.test(value)
  throw new Error(`"${field}" must be true or false, not ${JSON.stringify(value)}`)
}

/** A YAML list, or text that is divided by commas or semicolons. */
function readList(field: string, value: unknown): string[] | undefined {
  if (value === undefined) return undefined
  const items: unknown[] = [value].flat()
  if (!items.every((item) => typeof item === 'string')) {
    throw new Error(`"${field}" must be a list of words. Put quotes around one that holds a colon or a bracket`)
  }
  const words = items
    .flatMap((item) => item.split(/[,;，；、،\n]/))
    .map((word) => word.trim().replace(/^[“”„‘’«]|[“”‘’»]$/g, ''))
    .filter((word) => /[^\s*]/.test(word))
  if (words.length === 0) throw new Error(`"${field}" is empty. List at least one, or remove the field`)
  return words
}
