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

/** A copy that is not frozen. A framework's tools may sort or fill in their arguments, as they could without us. */
export function thaw<T>(value: T): T {
  if (Array.isArray(value)) return value.map(thaw) as T
  if (!isPlainObject(value)) return value
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, thaw(item)])) as T
}

/** Deep equality of data, where the order of keys does not count. Objects that are shared cost nothing to compare. */
export function isSameValue(a: unknown, b: unknown, depth = 0): boolean {
  if (a === b) return true
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b || depth > MAX_DEPTH) return false
  if (Array.isArray(a) || ArrayBuffer.isView(a)) {
    const left = a as unknown[]
    const right = b as unknown[]
    if (left.length !== right.length) return false
    for (let index = 0; index < left.length; index++)
      if (!isSameValue(left[index], right[index], depth + 1)) return false
    return true
  }
  if (a.constructor !== Object) {
    // What a map, a URL or a date holds is not in its fields.
    if (a instanceof Map || a instanceof Set) return false
    if (a instanceof URL || a instanceof Date) return JSON.stringify(a) === JSON.stringify(b)
  }
  const left = a as Record<string, unknown>
  const right = b as Record<string, unknown>
  // Fields that are `undefined` count as missing.
  let unmatched = 0
  for (const key in left) {
    const value = left[key]
    if (value !== right[key] && !isSameValue(value, right[key], depth + 1)) return false
    if (value !== undefined) unmatched++
  }
  for (const key in right) if (right[key] !== undefined) unmatched--
  return unmatched === 0 && !Array.isArray(b)
}
