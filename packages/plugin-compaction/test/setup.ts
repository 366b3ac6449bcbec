import { Agent, tool } from '@org/agent'
import { scriptedModel } from '@org/agent-testing'
import { CompactionPlugin } from '@org/plugin-compaction'
import { z } from 'zod'

/** Text of about `tokens` tokens, with a start and an end that a test can look for. */
export const filler = (name, tokens) => `START-${name} ${'the cat sat '.repeat(tokens / 3)}END-${name}`

export const reader = (tokens, extra = {}) =>
  tool({
    name: 'read',
    description: 'Reads a file.',
    inputSchema: z.object({ n: z.number(), note: z.string().optional() }),
    callback: ({ n }) => filler(n, tokens),
    ...extra,
  })

export const read = (n, notesTokens = 0) => ({
  calls: [{ toolName: 'read', args: { n, note: filler('note', notesTokens) } }],
})

/** A scripted model's step function that counts four characters as a token, and refuses more than `window`. */
export function windowed({ window = Infinity, reply, summary = (n) => `Summary ${n}.` }) {
  const seen = { turns: [], summaries: [], refusals: 0 }
  const script = ({ prompt, tools }) => {
    const text = JSON.stringify(prompt)
    const inputTokens = Math.ceil((text.length + JSON.stringify(tools ?? []).length) / 4)
    if (inputTokens > window) {
      seen.refusals++
      return new Error(`prompt is too long: ${inputTokens} tokens > ${window} maximum`)
    }
    const answer = text.includes('You summarise a conversation')
      ? summary(seen.summaries.push(text))
      : reply(seen.turns.push(text))
    if (answer instanceof Error) return answer
    return { usage: { inputTokens, outputTokens: 10 }, ...(typeof answer === 'string' ? { text: answer } : answer) }
  }
  return Object.assign(seen, { script })
}

export function agentOn(model, options = {}, { plugins = [], ...agentOptions } = {}) {
  const agent = new Agent({
    model: model.model ?? scriptedModel(model.script),
    limits: { turns: 500 },
    plugins: [...plugins, new CompactionPlugin(options)],
    ...agentOptions,
  })
  const [applied, warnings] = [[], []]
  agent.events.on('compaction:applied', (event) => applied.push(event))
  for (const type of ['warning', 'plugin:error']) agent.events.on(type, ({ message }) => warnings.push(message))
  return { agent, applied, warnings }
}
