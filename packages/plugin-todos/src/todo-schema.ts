import type { ToolSchema } from '@org/agent-core'
import type { Todo, TodoStatus } from './todo'

export interface TodoLimits {
  readonly maxItems: number
  readonly maxItemChars: number
}

export interface TodoArgs {
  readonly todos: readonly Todo[]
}

interface Issue {
  readonly path: readonly (string | number)[]
  readonly message: string
}

// What models write in place of our words, as `fold` leaves it.
const CONTENT_FIELDS = ['content', 'task', 'title', 'subject', 'text', 'description']
const STATUS_WORDS: Readonly<Record<TodoStatus, readonly string[]>> = {
  pending: ['pending', 'todo', 'notstarted', 'open'],
  in_progress: ['inprogress', 'active', 'doing', 'started'],
  completed: ['completed', 'complete', 'done', 'finished'],
}
const STATUSES = Object.keys(STATUS_WORDS) as TodoStatus[]

/** A Standard Schema that shows the model one strict form, and accepts whatever has only one meaning. */
export function todoSchema(limits: TodoLimits): ToolSchema<TodoArgs> {
  const jsonSchema = (): Record<string, unknown> => describeArgs(limits)
  const standard = {
    version: 1,
    vendor: '@org/plugin-todos',
    jsonSchema: { input: jsonSchema, output: jsonSchema },
    validate(args: unknown): { value: TodoArgs } | { issues: Issue[] } {
      const issues: Issue[] = []
      const todos = readList(args, limits, issues)
      return issues.length > 0 ? { issues } : { value: { todos } }
    },
  }
  return { '~standard': standard }
}

function describeArgs({ maxItems }: TodoLimits): Record<string, unknown> {
  const properties = {
    content: { type: 'string', description: 'The task as a short imperative, such as "Run the tests".' },
    activeForm: { type: 'string', description: 'Its wording while in progress, such as "Running the tests".' },
    status: { type: 'string', enum: STATUSES },
  }
  const items = { type: 'object', properties, required: Object.keys(properties), additionalProperties: false }
  return {
    type: 'object',
    properties: { todos: { type: 'array', description: `The whole list, of at most ${maxItems} items.`, items } },
    required: ['todos'],
    additionalProperties: false,
  }
}

function readList(args: unknown, limits: TodoLimits, issues: Issue[]): Todo[] {
  let given = isObject(args) ? decoded(args.todos) : undefined
  if (isObject(given)) given = 'todos' in given ? decoded(given.todos) : [given]

  if (!Array.isArray(given)) {
    issues.push({ path: ['todos'], message: 'must be an array of { content, activeForm, status }, or [] to clear it' })
    return []
  }
  if (given.length > limits.maxItems) {
    const message = `has ${given.length} items, and the limit is ${limits.maxItems}. Merge some, or drop completed ones`
    issues.push({ path: ['todos'], message })
    return []
  }
  return given.map((item, index) =>
    readItem(item, limits, (field, message) => issues.push({ path: ['todos', index, field], message })),
  )
}

function readItem(item: unknown, { maxItemChars }: TodoLimits, refuse: (field: string, why: string) => void): Todo {
  const fields = fieldsOf(item)
  const content = CONTENT_FIELDS.map((name) => textOf(fields.get(name))).find(Boolean) ?? ''
  const activeForm = textOf(fields.get('activeform'))
  const status = statusOf(fields)

  if (!content) refuse('content', 'must be a non-empty string')
  if (!status) refuse('status', `must be one of ${STATUSES.join(', ')}. To drop a task, leave it out of the list`)
  for (const [field, { length }] of Object.entries({ content, activeForm })) {
    if (length > maxItemChars) refuse(field, `has ${length} characters, and the limit is ${maxItemChars}`)
  }
  return { content, activeForm: activeForm || content, status: status ?? 'pending' }
}

/** An item's fields by folded name. Bare text is a task's content. */
function fieldsOf(item: unknown): Map<string, unknown> {
  const value = decoded(item)
  if (!isObject(value)) return new Map([['content', item]])
  return new Map(Object.entries(value).map(([name, field]) => [fold(name), field]))
}

function statusOf(fields: ReadonlyMap<string, unknown>): TodoStatus | undefined {
  const given = fields.get('status') ?? fields.get('state') ?? ''
  if (given === '') return (fields.get('completed') ?? fields.get('done')) === true ? 'completed' : 'pending'
  const word = fold(textOf(given))
  return STATUSES.find((status) => STATUS_WORDS[status].includes(word))
}

/** Models often send an array or an object as a string of JSON. */
function decoded(value: unknown): unknown {
  if (typeof value !== 'string') return value
  try {
    return JSON.parse(value)
  } catch {
    return value
  }
}

function fold(word: string): string {
  return word.toLowerCase().replace(/[\s_-]/g, '')
}

function textOf(value: unknown): string {
  return typeof value === 'string' ? value.trim().toWellFormed() : ''
}

function isObject(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}
