export type TodoStatus = 'pending' | 'in_progress' | 'completed'

export interface Todo {
  /** The task as an imperative, such as "Run the tests". */
  readonly content: string
  /** Its wording while in progress, such as "Running the tests". The same as `content` if the model gave none. */
  readonly activeForm: string
  readonly status: TodoStatus
}

/** The list as the model reads it on every turn. */
export function renderTodos(todos: readonly Todo[]): string {
  let lines = ''
  for (const { content, activeForm, status } of todos) {
    lines += `[${status}] ${asLine((status === 'in_progress' && activeForm) || content)}\n`
  }
  return `<todos>\nYour task list. Keep it current with todo_write.\n${lines}</todos>`
}

/**
 * Keeps an item from starting a line or closing a tag. No more is escaped than that, because the model copies what it
 * reads into its next list, and `Array<string>` should come back as it was.
 */
function asLine(text: string): string {
  if (!/[<\n-\r\u0085\u2028\u2029]/.test(text)) return text
  return text.replace(/[\s\u0085]+/g, ' ').replace(/<(?= ?(?:\/|todos))/gi, '&lt;')
}
