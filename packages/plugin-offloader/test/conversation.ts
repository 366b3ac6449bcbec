import { Agent, tool } from '@org/agent'
import { scriptedModel } from '@org/agent-testing'
import { z } from 'zod'
import { ContextOffloaderPlugin } from '../src'

export const refIn = (text: string) => /\[ref: (offload-[0-9a-f]+)\]/.exec(text)?.[1]

export const orders = (count: number) =>
  Array.from({ length: count }, (_, index) => ({
    id: index + 1,
    customer: `Customer ${index + 1}`,
    status: index % 3 === 0 ? 'open' : 'shipped',
    total: index * 2.5,
  }))

/** A real agent whose scripted model makes one call for each ask. `call` gives the result that the model was sent. */
export function conversation(options = {}, { plugins, ...agentOptions } = {}) {
  let next: object | undefined
  let returned: unknown
  const model = scriptedModel(() => {
    const call = next
    next = undefined
    return call ? { calls: [{ ...call, id: 'call_0' }] } : 'Done.'
  })
  const tools = ['fetch', 'read'].map((name) =>
    tool({
      name,
      description: 'Returns what the test chose.',
      inputSchema: z.object({ url: z.string().optional() }),
      callback: () => (typeof returned === 'function' ? returned() : returned),
    }),
  )
  const offloader = options.getTools ? options : new ContextOffloaderPlugin(options)
  const agent = new Agent({ model, tools, plugins: plugins?.(offloader) ?? [offloader], ...agentOptions })
  const warnings: string[] = []
  agent.events.on('warning', ({ message }) => warnings.push(message))
  agent.events.on('plugin:error', ({ message }) => warnings.push(message))

  async function call(toolName: string, args = {}) {
    next = { toolName, args }
    const { stopReason } = await agent.invoke('Go on.')
    if (stopReason !== 'endTurn') throw new Error(`The run ended with ${stopReason}.`)
    const { output } = model.requests.at(-1).prompt.findLast(({ role }) => role === 'tool').content[0]
    const text = output.type === 'content' ? output.value.map((part) => part.text ?? '').join('\n') : output.value
    return { output, text, isError: output.type === 'error-text', ref: refIn(text), summary: text.split('\n[ref:')[0] }
  }

  function run(result: unknown, toolName = 'fetch', args = {}) {
    returned = result
    return call(toolName, args)
  }

  const retrieve = (args: object) => call('retrieve', args)

  /** Follows each reply's advice to the end, as a model would. */
  async function pages(args: object) {
    const bodies: string[] = []
    for (let offset = 0; ; ) {
      const { text } = await retrieve({ ...args, offset })
      const note = /\n\[Characters \d+ to \d+ of \d+\. (?:For more, .* offset (\d+)\.|This is the end\.)\]$/.exec(text)
      bodies.push(text.slice(0, note?.index))
      if (!note?.[1]) return bodies
      offset = Number(note[1])
    }
  }

  return { agent, offloader, model, warnings, run, retrieve, pages }
}

/** Offloads `result`, however short, and gives a `retrieve` for it. */
export async function stored(result: unknown, options = {}) {
  const talk = conversation({ threshold: 1, ...options })
  const { ref, summary } = await talk.run(result)
  return {
    ...talk,
    ref,
    summary,
    retrieve: (args = {}) => talk.retrieve({ ref, ...args }),
    pages: (args = {}) => talk.pages({ ref, ...args }),
    /** What a query selects, and the note after it. */
    async answer(query: string) {
      const { text, isError } = await talk.retrieve({ ref, query })
      if (isError) throw new Error(text)
      const [json, note] = text.split('\n')
      return { value: JSON.parse(json), note }
    },
    query: async (query: string) => JSON.parse((await talk.retrieve({ ref, query })).text),
  }
}
