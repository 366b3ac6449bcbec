import type { Work } from '../pace'
import type { Budget } from './budget'
import { looping, type QueryFunction } from './signature'
import { type KeyFunction, mapped, type Run, typeOf } from './values'

/** All the keys of one array are numbers, or all are strings. `null` stands for a missing value. */
type Key = number | string | null

export const ORDER_FUNCTIONS: Record<string, QueryFunction> = {
  sort: looping('array', sort),
  sort_by: looping('array expression', sort),
  min: looping('array', first(isBefore)),
  min_by: looping('array expression', first(isBefore)),
  max: looping('array', first(isAfter)),
  max_by: looping('array expression', first(isAfter)),
}

function isBefore(one: Key, other: Key): boolean {
  return other !== null && (one === null || one < other)
}

function isAfter(one: Key, other: Key): boolean {
  return isBefore(other, one)
}

function* keysOf(run: Run, items: readonly unknown[], keyOf: KeyFunction | undefined): Work<Key[]> {
  run.budget.container(items.length)
  const keys: Key[] = []
  let previous: unknown
  for (const item of items) {
    const key = keyOf ? yield* keyOf(item) : item
    if (run.budget.isDue(key)) yield
    keys.push(key as Key)
    if (key === null) continue
    previous ??= key
    if (typeof key !== typeof previous || (typeof key !== 'number' && typeof key !== 'string')) {
      const found = [...new Set([previous, key].map(typeOf))].join(' and ')
      throw new Error(`Invalid type: only all numbers or all strings can be ordered, and these are of type ${found}`)
    }
    run.doubts.ordered(previous, key)
    previous = key
  }
  return keys
}

/** Skips missing values. The first of several equal items wins. */
function first(beats: (one: Key, other: Key) => boolean): QueryFunction['call'] {
  return function* (run: Run, items: unknown[], keyOf?: KeyFunction): Work<unknown> {
    let best: { key: Key; item: unknown } | undefined
    for (const [index, key] of (yield* keysOf(run, items, keyOf)).entries()) {
      if (key !== null && (!best || beats(key, best.key))) best = { key, item: items[index] }
      if (run.budget.isDue(key)) yield
    }
    return best?.item ?? null
  }
}

function* sort(run: Run, items: unknown[], keyOf?: KeyFunction): Work<unknown[]> {
  const order = yield* sortedIndexes(yield* keysOf(run, items, keyOf), run.budget)
  let next = 0
  return yield* mapped(items, run.budget, () => items[order[next++] as number])
}

/** A stable merge sort, because `Array.prototype.sort` cannot be interrupted. */
function* sortedIndexes(keys: readonly Key[], budget: Budget): Work<Uint32Array> {
  const { length } = keys
  let from = new Uint32Array(length).map((_, index) => index)
  let to = new Uint32Array(length)
  const keyAt = (place: number): Key => keys[from[place] as number] as Key
  for (let width = 1; width < length; width *= 2) {
    for (let start = 0; start < length; start += 2 * width) {
      const middle = Math.min(start + width, length)
      const end = Math.min(middle + width, length)
      for (let out = start, left = start, right = middle; out < end; out++) {
        const takesRight = left === middle || (right < end && isBefore(keyAt(right), keyAt(left)))
        const place = takesRight ? right++ : left++
        to[out] = from[place] as number
        if (budget.isDue(keyAt(place))) yield
      }
    }
    ;[from, to] = [to, from]
  }
  return from
}
