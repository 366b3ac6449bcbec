import type { Work } from '../pace'
import { setKey } from '../set-key'
import { quoted } from '../text'
import { ORDER_FUNCTIONS } from './order-functions'
import { checkArguments, looping, type QueryFunction, quick } from './signature'
import { lettersOf, SURROGATE, TEXT_FUNCTIONS } from './text-functions'
import { equal, type JsonObject, type KeyFunction, mapped, type Run, typeOf } from './values'

/** `Number` alone would read an empty cell as 0, and `0x10` as 16. */
const NUMBER = /^\s*[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?\s*$/i
const MAX_NUMBER_CHARS = 400

/** Every function of JMESPath's community edition. Each charges the budget before it allocates. */
const FUNCTIONS: Record<string, QueryFunction> = {
  ...TEXT_FUNCTIONS,
  ...ORDER_FUNCTIONS,
  abs: quick('number', (_, number: number) => Math.abs(number)),
  ceil: quick('number', (_, number: number) => Math.ceil(number)),
  floor: quick('number', (_, number: number) => Math.floor(number)),
  sum: quick('array', (_, items: unknown[]) => sum(items)),
  avg: quick('array', (_, items: unknown[]) => (items.length === 0 ? null : sum(items) / items.length)),
  type: quick('any', (_, value: unknown) => typeOf(value)),
  not_null: quick('any+', (_, ...values: unknown[]) => values.find((value) => value !== null) ?? null),
  to_number: quick('any', toNumber),
  to_string: quick('any', ({ budget }, value: unknown) => (typeof value === 'string' ? value : budget.json(value))),
  to_array: quick('any', ({ budget }, value: unknown) => {
    budget.container(1)
    return Array.isArray(value) ? value : [value]
  }),
  length: looping('string|array|object', length),
  reverse: quick('string|array', ({ budget }, value: string | unknown[]) => {
    if (typeof value === 'string') return lettersOf(value, budget).reverse().join('')
    budget.container(value.length)
    return value.toReversed()
  }),
  contains: looping('string|array|null any', contains),
  keys: byKey((key) => key),
  values: byKey((key, object) => object[key]),
  items: byKey((key, object, { budget }) => {
    budget.container(2)
    return [key, object[key]]
  }),
  from_items: looping('array', fromItems),
  merge: looping('object+', merge),
  group_by: looping('array expression', groupBy),
  map: looping('expression array', map),
  zip: looping('array+', zip),
}

export function callFunction(name: string, args: readonly unknown[], run: Run): Work<unknown> {
  const definition = Object.hasOwn(FUNCTIONS, name) ? FUNCTIONS[name] : undefined
  if (!definition) throw new Error(`Unknown function: ${name}()`)
  checkArguments(name, definition, args)
  return definition.call(run, ...(args as never[]))
}

function sum(items: readonly unknown[]): number {
  let total = 0
  for (const item of items) {
    if (typeof item !== 'number')
      throw new Error(`Invalid type: only numbers can be added. ${whyNotNumbers(items, item)}`)
    total += item
  }
  return total
}

/** One odd cell makes a whole column text, so that cell is the one to show. */
function whyNotNumbers(items: readonly unknown[], first: unknown): string {
  if (typeof first !== 'string') return `One value is of type ${typeOf(first)}`
  const odd = items.slice(0, 100_000).find((item) => typeof item === 'string' && item !== '' && !isNumber(item))
  return `There are strings, such as ${quoted((odd as string | undefined) ?? first)}: use to_number() on each`
}

function isNumber(text: string): boolean {
  return text.length <= MAX_NUMBER_CHARS && NUMBER.test(text)
}

function toNumber({ doubts }: Run, value: unknown): number | null {
  if (typeof value !== 'string') return typeof value === 'number' ? value : null
  if (isNumber(value)) return Number(value)
  if (value !== '') doubts.notANumber(value)
  return null
}

function* length({ budget }: Run, value: string | unknown[] | JsonObject): Work<number> {
  if (typeof value !== 'string') return (Array.isArray(value) ? value : budget.keysOf(value)).length
  if (!SURROGATE.test(value)) return value.length
  let count = 0
  for (const _ of value) if (++count % 4096 === 0) yield
  return count
}

function* contains({ budget, doubts }: Run, whole: string | unknown[] | null, part: unknown): Work<boolean> {
  if (typeof whole === 'string' && typeof part === 'string') {
    budget.search(whole, part)
    if (whole.includes(part)) return true
    doubts.missed(whole, part)
  } else if (typeof whole === 'string') doubts.compared(whole, part)
  for (const item of Array.isArray(whole) ? whole : []) {
    doubts.compared(item, part)
    if (yield* equal(item, part, budget)) return true
  }
  return false
}

function byKey(change: (key: string, object: JsonObject, run: Run) => unknown): QueryFunction {
  return looping('object', (run, object: JsonObject) =>
    mapped(run.budget.keysOf(object), run.budget, (key) => change(key, object, run)),
  )
}

function* fromItems({ budget }: Run, pairs: Iterable<unknown>): Work<JsonObject> {
  budget.container(0)
  const object: JsonObject = {}
  let count = 0
  for (const pair of pairs) {
    if (!Array.isArray(pair) || pair.length !== 2 || typeof pair[0] !== 'string') {
      throw new Error('Invalid value: from_items() takes pairs of a string and a value')
    }
    if (!Object.hasOwn(object, pair[0])) budget.key(count++)
    setKey(object, pair[0], pair[1])
    if (budget.isDue(pair[0])) yield
  }
  return object
}

function merge(run: Run, ...objects: JsonObject[]): Work<JsonObject> {
  function* pairs(): Generator<unknown> {
    for (const object of objects) for (const key of run.budget.keysOf(object)) yield [key, object[key]]
  }
  return fromItems(run, pairs())
}

function* groupBy({ budget }: Run, items: unknown[], keyOf: KeyFunction): Work<JsonObject> {
  budget.container(items.length)
  const groups: Record<string, unknown[]> = {}
  let count = 0
  for (const item of items) {
    const key = yield* keyOf(item)
    if (typeof key !== 'string') {
      throw new Error(`Invalid type: group_by() groups by strings, and got ${typeOf(key)}. Use &to_string(…)`)
    }
    if (!Object.hasOwn(groups, key)) {
      budget.key(count++)
      budget.container(8)
      setKey(groups, key, [])
    }
    groups[key]?.push(item)
  }
  return groups
}

function* map({ budget }: Run, change: KeyFunction, items: unknown[]): Work<unknown[]> {
  budget.container(items.length + 8)
  const changed: unknown[] = []
  for (const item of items) changed.push(yield* change(item))
  return changed
}

function zip({ budget }: Run, ...arrays: unknown[][]): Work<unknown[]> {
  const shortest = arrays.reduce((one, other) => (other.length < one.length ? other : one))
  let index = -1
  return mapped(shortest, budget, () => {
    index++
    budget.container(arrays.length)
    return arrays.map((array) => array[index])
  })
}
