import { Agent } from '@org/agent'
import { type Todo, TodosPlugin, type TodosPluginOptions } from '@org/plugin-todos'

const options: TodosPluginOptions = { maxItems: 10, maxItemChars: 80 }
const agent = new Agent({ plugins: [new TodosPlugin(options)] })

agent.events.on('todos:changed', ({ todos, invocationId }) => {
  todos satisfies readonly Todo[]
  invocationId satisfies string
  // @ts-expect-error: there is no such status
  return todos[0]?.status === 'done'
})

// @ts-expect-error: a misspelt option
new TodosPlugin({ maxItem: 10 })
