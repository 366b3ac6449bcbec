import type { Work } from '../pace'
import type { Budget } from './budget'
import type { Doubts } from './doubts'

export type JsonObject = Record<string, unknown>

/** What an argument such as `&total` evaluates to. */
export type KeyFunction = (item: unknown) => Work<unknown>

/** What all the steps of one query share. */
export interface Run {
  readonly root: unknown
  readonly budget: Budget
  readonly doubts: Doubts
}

export function typeOf(value: unknown): string {
  if (typeof value === 'function') return 'expression'
  return value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value
}

export function isObject(value: unknown): value is JsonObject {
  return typeOf(value) === 'object'
}

export function isTrue(value: unknown, budget: Budget): boolean {
  if (isObject(value)) return budget.keysOf(value).length > 0
  return Array.isArray(value) ? value.length > 0 : value !== null && value !== false && value !== ''
}

export function* equal(left: unknown, right: unknown, budget: Budget): Work<boolean> {
  if (budget.isDue(left)) yield
  if (left === right) return true
  if (Array.isArray(left) && Array.isArray(right) && left.length === right.length) {
    for (const [index, item] of left.entries()) if (!(yield* equal(item, right[index], budget))) return false
    return true
  }
  if (!isObject(left) || !isObject(right)) return false
  const keys = budget.keysOf(left)
  for (const key of keys) {
    if (!Object.hasOwn(right, key) || !(yield* equal(left[key], right[key], budget))) return false
  }
  return keys.length === budget.keysOf(right).length
}

/** A new array of what `change` returns for each item. */
export function* mapped<Item>(
  items: readonly Item[],
  budget: Budget,
  change: (item: Item) => unknown,
): Work<unknown[]> {
  budget.container(items.length)
  const changed: unknown[] = []
  for (const item of items) {
    changed.push(change(item))
    if (budget.isDue()) yield
  }
  return changed
}
