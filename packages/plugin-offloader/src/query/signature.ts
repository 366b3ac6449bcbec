import type { Work } from '../pace'
import { type Run, typeOf } from './values'

/** A function of the query language. */
export interface QueryFunction {
  /** Each is a type or several, as in `string|array`. A final `?` makes it optional, and a final `+` repeats it. */
  readonly parameters: readonly string[]
  readonly call: (run: Run, ...args: never[]) => Work<unknown>
}

/** Defines a function that loops, and yields as it does. */
export function looping(parameters: string, call: QueryFunction['call']): QueryFunction {
  return { parameters: parameters.split(' '), call }
}

/** Defines a function that returns in one short step. */
export function quick(parameters: string, call: (run: Run, ...args: never[]) => unknown): QueryFunction {
  return looping(parameters, function* (run, ...args) {
    if (run.budget.isDue()) yield
    return call(run, ...args)
  })
}

export function checkArguments(name: string, { parameters }: QueryFunction, args: readonly unknown[]): void {
  const last = parameters.at(-1) ?? ''
  const isShort = args.length < parameters.length && !parameters[args.length]?.endsWith('?')
  if (isShort || (args.length > parameters.length && !last.endsWith('+'))) {
    throw new Error(`Invalid arity: ${name}() takes (${parameters.join(', ')}), and got ${args.length} arguments`)
  }
  for (const [index, arg] of args.entries()) {
    const expected = parameters[index] ?? last
    if (expected.startsWith('any') || expected.includes(typeOf(arg))) continue
    const type = expected.replace(/[?+]/, '')
    throw new Error(`Invalid type: argument ${index + 1} of ${name}() must be of type ${type}, and is ${typeOf(arg)}`)
  }
}
