/** The longest delay that `setTimeout` can hold. Above it, a timer fires at once. */
export const MAX_TIMER_MS = 2 ** 31 - 1

export function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | null | undefined)?.then === 'function'
}

/** Settles as `work` does, but rejects if that takes longer than `timeoutMs`. */
export async function withTimeout<T>(work: PromiseLike<T>, timeoutMs: number): Promise<T> {
  let timer: ReturnType<typeof setTimeout> | undefined
  try {
    return await new Promise<T>((resolve, reject) => {
      const expire = (): void => reject(new Error(`it did not finish within ${timeoutMs} ms (hookTimeoutMs)`))
      if (timeoutMs <= MAX_TIMER_MS) timer = setTimeout(expire, timeoutMs)
      work.then(resolve, reject)
    })
  } finally {
    clearTimeout(timer)
  }
}
