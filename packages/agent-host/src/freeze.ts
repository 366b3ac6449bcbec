/** Deeper values are refused, because walking them could overflow the stack, here or in a plugin. */
const MAX_DEPTH = 200

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false
  const prototype: unknown = Object.getPrototypeOf(value)
  return prototype === Object.prototype || prototype === null
}

/** Freezes arrays and plain objects at every depth, in place. Instances of classes are left as they are. */
export function deepFreeze<T>(value: T, depth = 0): T {
  if (typeof value !== 'object' || value === null) return value
  if (depth > MAX_DEPTH) throw new RangeError(`it is nested more than ${MAX_DEPTH} levels deep`)
  if (Array.isArray(value)) for (const item of value) deepFreeze(item, depth + 1)
  else if (isPlainObject(value)) for (const key in value) deepFreeze(value[key], depth + 1)
  else return value
  return Object.freeze(value)
}

/** As `deepFreeze`, on copies: a schema's output may hold the app's own objects. */
export function frozenCopy<T>(value: T, depth = 0): T {
  if (!Array.isArray(value) && !isPlainObject(value)) return value
  if (depth > MAX_DEPTH) throw new RangeError(`it is nested more than ${MAX_DEPTH} levels deep`)
  const copy = (Array.isArray(value) ? [...value] : { ...value }) as Record<string, unknown>
  for (const key in copy) copy[key] = frozenCopy(copy[key], depth + 1)
  return Object.freeze(copy) as T
}

/** A frozen copy of what `JSON.stringify` keeps. */
export function frozenJson<T>(value: T): T {
  return deepFreeze(JSON.parse(JSON.stringify(value)))
}
