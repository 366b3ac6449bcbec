import { Agent } from '@org/agent'
import { generateText, jsonSchema, streamText } from 'ai'
import { describe, expect, it } from 'vitest'
import { scriptedModel } from '../src'

describe('scriptedModel', () => {
  it("answers the AI SDK's generateText, with calls and usage", async () => {
    const usage = { inputTokens: 10, outputTokens: 3, cacheReadInputTokens: 4 }
    const model = scriptedModel([{ text: 'Looking.', calls: [{ toolName: 'find', args: { id: 7 } }], usage }])
    const tools = { find: { inputSchema: jsonSchema({ type: 'object' }) } }
    const result = await generateText({ model, tools, prompt: 'Find it.' })

    expect(result.text).toBe('Looking.')
    expect(result.toolCalls).toMatchObject([{ toolName: 'find', input: { id: 7 } }])
    expect(result.usage).toMatchObject({ inputTokens: 10, outputTokens: 3, inputTokenDetails: { cacheReadTokens: 4 } })
    expect(model.requests).toMatchObject([{ prompt: [{ role: 'user', content: [{ text: 'Find it.' }] }] }])
  })

  it("streams one delta for each item to the AI SDK's streamText", async () => {
    const deltas = []
    const { textStream } = streamText({ model: scriptedModel([{ text: ['a', 'b'] }]), prompt: 'Go.' })
    for await (const delta of textStream) deltas.push(delta)
    expect(deltas).toEqual(['a', 'b'])
  })

  it('computes a reply, fails on cue, and says when the script has run out', async () => {
    const agent = new Agent({ model: scriptedModel([({ prompt }) => `${prompt.length} message`, new Error('Down.')]) })
    expect((await agent.invoke('1')).text).toBe('1 message')
    await expect(agent.invoke('2')).rejects.toThrow('Down.')
    await expect(agent.invoke('3')).rejects.toThrow('The script has 2 replies')
  })
})
