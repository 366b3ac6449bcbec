import type { Contender } from '../contender'
import type { Script } from '../script'
import { AiSdkModel } from './ai-sdk-model'

/** What reading a model costs with no loop around it. It runs no tool, so it has no results or validation to check. */
export function floorOf(read: Contender['stream']): Contender {
  return {
    async run(script) {
      let text = ''
      await read(script, (delta) => {
        text += delta
      })
      return { text, checkResults: () => {} }
    },
    stream: read,
    audit: async () => {},
  }
}

async function readDirectly(script: Script, onDelta: (text: string) => void): Promise<void> {
  const model = new AiSdkModel(script)
  const request = { prompt: [] }
  for (let calls = 0; calls <= script.steps; calls++) {
    // A reader is faster than `for await`.
    const reader = (await model.doStream(request)).stream.getReader()
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      if (next.value.type === 'text-delta') onDelta(next.value.delta)
    }
  }
}

/** The loop of `readDirectly` again. Built on this generator, that one would pay the cost that the two compare. */
async function* deltasOf(script: Script): AsyncGenerator<string> {
  const model = new AiSdkModel(script)
  for (let calls = 0; calls <= script.steps; calls++) {
    const reader = (await model.doStream({ prompt: [] })).stream.getReader()
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      if (next.value.type === 'text-delta') yield next.value.delta
    }
  }
}

export const floor: Contender = floorOf(readDirectly)

/** What it costs to hand deltas on to a `for await`, and do nothing else. */
export const relay: Contender = floorOf(async (script, onDelta) => {
  for await (const delta of deltasOf(script)) onDelta(delta)
})
