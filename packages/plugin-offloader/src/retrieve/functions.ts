import type { compile, JSONValue, TreeInterpreter } from '@jmespath-community/jmespath'
import type { Doubts } from './doubts'

type Expression = ReturnType<typeof compile>

const TEXT_TESTS = new Set(['contains', 'starts_with', 'ends_with'])
const BY_VALUE = new Set(['sort', 'min', 'max'])
const BY_KEY = new Set(['sort_by', 'min_by', 'max_by'])

/**
 * The library's `sort` orders numbers as text, its `max` and `min` overflow the stack on a long array, and its
 * `max_by` and `min_by` give `null` for strings. And by the standard, one missing cell fails a whole query.
 */
export function mendFunctions(interpreter: typeof TreeInterpreter, doubts: Doubts): void {
  const { runtime } = interpreter
  const call = runtime.callFunction.bind(runtime)

  function byKey(name: string, rows: JSONValue[], key: Expression): JSONValue {
    const keys = rows.map((row) => interpreter.visit(key, row))
    doubts.ordered(keys)
    const without = rows.filter((_, index) => keys[index] === null)
    const keyed = rows.filter((_, index) => keys[index] !== null)
    // The sort is stable, and the first of several equal rows should win.
    const sorted = call('sort_by', [name === 'max_by' ? keyed.reverse() : keyed, key]) as JSONValue[]
    return name === 'sort_by' ? without.concat(sorted) : (sorted.at(name === 'min_by' ? 0 : -1) ?? null)
  }

  runtime.callFunction = (name, args) => {
    const [subject, key] = args
    if (subject === null && TEXT_TESTS.has(name)) return false
    if (name === 'to_number' && typeof subject === 'string' && Number.isNaN(Number(subject))) doubts.notANumber(subject)
    if (!Array.isArray(subject) || subject.length === 0) return call(name, args)
    if (BY_KEY.has(name) && isExpression(key)) return byKey(name, subject, key)
    if (!BY_VALUE.has(name) || args.length > 1) return call(name, args)
    doubts.ordered(subject)
    if (!subject.every((item) => typeof item === 'number')) return call(name, args)
    if (name === 'sort') return subject.toSorted((a, b) => a - b)
    return subject.reduce((best, item) => (name === 'max' ? Math.max(best, item) : Math.min(best, item)))
  }
}

/** An argument such as `&total`. */
function isExpression(arg: unknown): arg is Expression {
  return typeof arg === 'object' && arg !== null && 'expref' in arg
}
