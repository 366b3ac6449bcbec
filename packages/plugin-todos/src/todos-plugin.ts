import {
  AgentError,
  type AgentHandle,
  type BeforeTurnEvent,
  checkOptions,
  is,
  type Plugin,
  type Tool,
  type ToolContext,
  tool,
} from '@org/agent-core'
import { renderTodos, type Todo } from './todo'
import { type TodoArgs, todoSchema } from './todo-schema'

declare module '@org/agent-core' {
  interface AgentEvents {
    /** `todo_write` changed the list. `todos` is the whole new list, and is empty once it is cleared. */
    'todos:changed': {
      readonly invocationId: string
      readonly turn: number
      readonly callId: string
      readonly todos: readonly Todo[]
    }
  }
}

export interface TodosPluginOptions {
  /** A longer list is refused, and the old one stays. 50 by default. */
  readonly maxItems?: number | undefined
  /** The longest `content` or `activeForm`. 500 by default. */
  readonly maxItemChars?: number | undefined
}

const STATE_KEY = 'todos'
const CONTEXT = { withdrawal: '<todos>\nYour task list is now empty.\n</todos>' }
const DESCRIPTION =
  'Plans and tracks work that takes several steps. Each call replaces the whole task list, so send every item that ' +
  'should stay. You are shown the current list on later turns. Keep exactly one item in_progress at a time, and mark ' +
  'each completed as soon as it is done. When all the work is done, clear the list by sending an empty one.'

/** Gives the model the tool `todo_write`, and shows it the list on every turn. The list is `appState.get('todos')`. */
export class TodosPlugin implements Plugin {
  readonly name: string = 'todos'
  readonly #tool: Tool<TodoArgs>

  constructor(options: TodosPluginOptions = {}) {
    checkOptions('TodosPlugin', options, { maxItems: is.count, maxItemChars: is.count })
    const { maxItems = 50, maxItemChars = 500 } = options
    this.#tool = tool({
      name: 'todo_write',
      description: DESCRIPTION,
      inputSchema: todoSchema({ maxItems, maxItemChars }),
      // Of two lists in one turn the later must win, even if the earlier waits for approval.
      sequential: true,
      callback: writeTodos,
    })
  }

  initAgent({ appState }: AgentHandle): void {
    appState.set(STATE_KEY, [])
  }

  getTools(): Tool[] {
    return [this.#tool]
  }

  onBeforeTurn(event: BeforeTurnEvent): void {
    const todos = event.agent.appState.get<Todo[]>(STATE_KEY) ?? []
    if (!Array.isArray(todos) || !todos.every((todo) => typeof todo?.content === 'string')) {
      throw new AgentError(
        'INVALID_STATE',
        `appState "${STATE_KEY}" must be a list of { content, activeForm, status }.`,
      )
    }
    if (todos.length > 0) event.addContext(renderTodos(todos), CONTEXT)
  }
}

function writeTodos({ todos }: TodoArgs, { agent, invocationId, turn, callId }: ToolContext): string {
  if (JSON.stringify(todos) !== JSON.stringify(agent.appState.get(STATE_KEY))) {
    agent.appState.set(STATE_KEY, todos)
    agent.events.emit({ type: 'todos:changed', invocationId, turn, callId, todos })
  }
  return receiptFor(todos)
}

/** Short, because it stays in history and the list itself follows as context. */
function receiptFor(todos: readonly Todo[]): string {
  if (todos.length === 0) return 'The task list is cleared.'
  const completed = todos.filter(({ status }) => status === 'completed').length
  const inProgress = todos.filter(({ status }) => status === 'in_progress').length
  const saved = `The task list is saved: ${completed} of ${todos.length} completed.`
  if (inProgress > 1) return `${saved} ${inProgress} items are in progress: work on one at a time.`
  return completed === todos.length ? `${saved} Clear it if no work is left.` : saved
}
