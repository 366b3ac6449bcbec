import { tool } from '@org/agent'
import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import { offering, SCHEMAS } from './odd-inputs'
import { PROVIDERS, sent, setUp } from './routes'

describe.each(PROVIDERS)('%s', (route) => {
  test.each(Object.entries(SCHEMAS))('is offered a tool whose schema has %s', async (_, schema) => {
    const { agent, service } = await setUp(route, ['Hello.'], { tools: [offering(schema)] })

    expect((await agent.invoke('Hi')).text).toBe('Hello.')
    expect(service.requests[0].tools).toMatchObject([{ name: 'odd' }])
  })

  test('sees the arguments of every branch, and the original schema checks each call', async () => {
    const inputSchema = z.union([z.object({ at: z.tuple([z.number(), z.string()]) }), z.object({ id: z.number() })])
    const find = tool({ name: 'find', description: 'Finds.', inputSchema, callback: () => 'Found.' })
    const calls = [{ at: [1, 'a'] }, { at: ['a', 1] }, {}].map((args) => ({ name: 'find', args }))
    const { agent, service } = await setUp(route, [{ calls }, 'Done.'], { tools: [find] })
    await agent.invoke('Find it.')

    expect(Object.keys(service.requests[0].tools[0].schema.properties)).toEqual(['at', 'id'])
    expect(sent(service.requests[1], 'result').map(({ blocks }) => blocks[0].text)).toEqual([
      'Found.',
      expect.stringContaining('Invalid arguments'),
      expect.stringContaining('Invalid arguments'),
    ])
  })
})

test('a schema that providers take is sent unchanged, with its references', async () => {
  const schema = SCHEMAS['a recursive reference']
  const { agent, service } = await setUp('Anthropic', ['Hello.'], { tools: [offering(schema)] })
  await agent.invoke('Hi')

  expect(service.requests[0].tools[0].schema).toEqual(schema)
})
