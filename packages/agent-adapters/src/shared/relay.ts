/**
 * Turns a callback into an async generator: yields each item that `work` emits, and returns the result of `work`.
 * `emit` resolves to true once the consumer has taken the item, or to false if the consumer has stopped reading.
 */
export async function* relay<Item, Result>(
  work: (emit: (item: Item) => Promise<boolean>) => Promise<Result>,
): AsyncGenerator<Item, Result, undefined> {
  const offered: { readonly item: Item; readonly taken: (stays: boolean) => void }[] = []
  let isOver = false
  let wake = (): void => {}
  const emit = (item: Item): Promise<boolean> =>
    new Promise((taken) => {
      if (isOver) return taken(false)
      offered.push({ item, taken })
      wake()
    })
  const end = (): void => {
    isOver = true
    wake()
  }
  const result = work(emit)
  result.then(end, end)

  try {
    while (!isOver) {
      const [current] = offered
      if (!current) {
        await new Promise<void>((resolve) => {
          wake = resolve
        })
        continue
      }
      yield current.item
      offered.shift()
      current.taken(true)
    }
    return await result
  } finally {
    isOver = true
    for (const { taken } of offered) taken(false)
  }
}
