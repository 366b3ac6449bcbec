import type { Contender } from '../contender'
import type { Script } from '../script'
import { AiSdkModel } from './ai-sdk-model'

/** What reading a model costs with no loop around it. It runs no tool, so it has no results or validation to check. */
export function floorOf(read: (script: Script, onDelta: (text: string) => void) => Promise<void>): Contender {
  return {
    async run(script) {
      let text = ''
      await read(script, (delta) => {
        text += delta
      })
      return { text, checkResults: () => {} }
    },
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

export const floor: Contender = floorOf(readDirectly)
