/** Bytes by key. A key is a path of non-empty segments joined by `/`. A store that cannot answer rejects. */
export interface Storage {
  /** Writes all of `bytes` or nothing. With `ifAbsent`, exactly one of several racing writers gets `true`. */
  write(key: string, bytes: Uint8Array, options?: { readonly ifAbsent?: boolean }): Promise<boolean>
  /** Returns `undefined` only when the key is missing. */
  read(key: string): Promise<Uint8Array | undefined>
  /** Deleting a missing key is not an error. */
  delete(key: string): Promise<void>
  /** Every key that starts with `prefix`, sorted. */
  list(prefix: string): Promise<string[]>
}
