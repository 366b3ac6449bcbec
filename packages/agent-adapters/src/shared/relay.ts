/**
 * Runs `work` as a generator that yields what it emits and returns what it gives. `emit` settles once the consumer
 * has taken the item: with false if it has left.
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
