import { type compile, type JSONValue, TreeInterpreter } from '@jmespath-community/jmespath'
import { Doubts } from './doubts'
import { mendFunctions } from './functions'

type Interpreter = typeof TreeInterpreter
type Expression = ReturnType<typeof compile>

const QUERY_MS = 5000

/** Sizes are rough bytes: a value counts this much, and a string its characters too. */
const VALUE_SIZE = 16
const MAX_BUILT_SIZE = 600_000_000

/** The steps that make a new value, which can be far larger than what went in: `[@, @]` doubles it. */
const BUILDS = /Projection|MultiSelect|Function/

/** Runs a query that a model wrote, within a bound on its time and on the size of all that it builds. */
export function evaluate(expression: Expression, data: unknown): { value: unknown; doubt: string | undefined } {
  const deadline = performance.now() + QUERY_MS
  let room = Math.min(MAX_BUILT_SIZE, 10_000_000 + 10 * sizeOf(data, Infinity))
  let steps = 0
  const doubts = new Doubts()

  function bounded(interpreter: Interpreter): Interpreter {
    mendFunctions(interpreter, doubts)
    const visit = interpreter.visit.bind(interpreter)
    const withScope = interpreter.withScope.bind(interpreter)
    interpreter.withScope = (scope) => bounded(withScope(scope))
    interpreter.visit = (node, value) => {
      if (++steps % 32 === 0 && performance.now() > deadline) throw new Error(`it took over ${QUERY_MS / 1000} s`)
      if (node.type === 'Field') doubts.lookedUp(node.name, value)
      if (node.type === 'Comparator') {
        const [left, right] = [interpreter.visit(node.left, value), interpreter.visit(node.right, value)]
        doubts.compared(left, right)
        if (node.name === 'EQ' || node.name === 'NE') {
          return visit({ ...node, left: literal(left), right: literal(right) }, value)
        }
        if (typeof left === 'string') doubts.ordered([left, right])
        return compare(node.name, left, right)
      }
      const result = visit(node, value)
      if (BUILDS.test(node.type)) room -= sizeOf(result, room)
      if (room < 0) throw new Error('it builds far more data than the result holds')
      return result
    }
    return interpreter
  }

  // The library shares one interpreter among its users, and exports no class.
  const interpreter = new (TreeInterpreter.constructor as new () => Interpreter)()
  const value = bounded(interpreter).search(expression, data as JSONValue)
  return { value, doubt: doubts.first() }
}

function literal(value: unknown): Expression {
  return { type: 'Literal', value: value as JSONValue }
}

/** The standard orders only numbers, so a filter on dates would quietly select nothing. */
function compare(operator: string, left: unknown, right: unknown): boolean | null {
  if (typeof left !== typeof right || (typeof left !== 'number' && typeof left !== 'string')) return null
  if (left === right) return operator.endsWith('E')
  return left > (right as typeof left) === operator.startsWith('G')
}

/** Counts a shared value each time that it appears, as writing it out would. Stops once it is past `limit`. */
function sizeOf(value: unknown, limit: number): number {
  if (typeof value === 'string') return VALUE_SIZE + value.length
  let size = VALUE_SIZE
  if (typeof value !== 'object' || value === null) return size
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length && size <= limit; index++) size += sizeOf(value[index], limit - size)
    return size
  }
  for (const key in value) {
    if (size > limit) break
    size += key.length + sizeOf((value as Record<string, unknown>)[key], limit - size)
  }
  return size
}
