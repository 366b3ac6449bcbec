export type { Todo, TodoStatus } from './todo'
export { TodosPlugin, type TodosPluginOptions } from './todos-plugin'
