import { createHmac } from 'node:crypto'

export const PLACEHOLDER: RegExp = /\[[A-Z][A-Z\d_]{0,39}_[\da-f]{12}\]/g

/** Such as `[EMAIL_5f0c2a9be417]`. It is a keyed hash, so the same value finds it again with no table of values. */
export function placeholderFor(kind: string, identity: string, key: string): string {
  const label = kind === 'secrets' ? 'SECRET' : kind.toUpperCase()
  return `[${label}_${createHmac('sha256', key).update(identity).digest('hex').slice(0, 12)}]`
}

/** Copies tool arguments, with each placeholder in their strings and keys passed through `restore`. */
export function restoreIn(value: unknown, restore: (placeholder: string) => string): unknown {
  if (typeof value === 'string') return value.replace(PLACEHOLDER, restore)
  if (Array.isArray(value)) return value.map((item) => restoreIn(item, restore))
  if (typeof value !== 'object' || value === null || ('toJSON' in value && typeof value.toJSON === 'function'))
    return value
  return Object.fromEntries(Object.entries(value).map((entry) => restoreIn(entry, restore) as [string, unknown]))
}
