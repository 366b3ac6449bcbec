export const todo = (content, status = 'pending', activeForm = content) => ({ content, activeForm, status })

/** A reply that calls todo_write once for each list. */
export const write = (...lists) => ({ calls: lists.map((todos) => ({ toolName: 'todo_write', args: { todos } })) })
