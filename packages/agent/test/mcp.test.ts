import { once } from 'node:events'
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import { ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js'
import { Agent } from '@org/agent'
import { mcpTools } from '@org/agent/mcp'
import { scriptedModel } from '@org/agent-testing'
import { GuardrailsPlugin } from '@org/plugin-guardrails'
import { MetricsPlugin } from '@org/plugin-metrics'
import { ContextOffloaderPlugin } from '@org/plugin-offloader'
import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import { CLIENTS, connect, pagedServer, say } from './mcp-server'
import { PDF, PNG, sent, setUp } from './providers/routes'

const text = (value) => ({ type: 'text', text: value })
const named = (...names) => names.map((name) => ({ name }))
const pageOf = (name) => [{ name, inputSchema: { type: 'object' } }]
const namesOf = (tools) => tools.map(({ name }) => name)
const image = { type: 'image', mimeType: PNG.mediaType, data: PNG.data }

/** Has a model make `calls` in one turn. Gives the `tool:end` event of each. */
async function run(tools, calls, { cancelSignal, ...options } = {}) {
  const agent = new Agent({ model: scriptedModel([{ calls }, 'Done.']), tools, ...options })
  const ends = []
  agent.events.on('tool:end', (event) => ends.push(event))
  await agent.invoke('Go.', { cancelSignal })
  return ends
}

describe.each(CLIENTS)('through %s', (_, sdk) => {
  const toolsOf = async (tools, options) => mcpTools(await connect(sdk, pagedServer(tools)), options)

  test("a server's tool is offered with its description and schema, checked, and called", async () => {
    const server = new McpServer({ name: 'sums', version: '1.0.0' })
    const seen = []
    server.registerTool('add', { description: 'Adds.', inputSchema: { a: z.number(), b: z.number() } }, ({ a, b }) => {
      seen.push(a)
      return say(String(a + b))
    })
    const tools = await mcpTools(await connect(sdk, server))

    expect(new Agent({ tools }).tools).toMatchObject([
      { name: 'add', description: 'Adds.', inputSchema: { required: ['a', 'b'] } },
    ])
    const [good, bad] = await run(tools, [
      { toolName: 'add', args: { a: 2, b: 3 } },
      { toolName: 'add', args: { a: 'two', b: 3 } },
    ])
    expect(good).toMatchObject({ status: 'ok', result: { content: [text('5')] } })
    expect(bad.result.content[0].text).toMatch(/^Invalid arguments for add:\n- a: /)
    expect(seen).toEqual([2])
  })

  test('every page is listed, and each tool is called under a name that providers take', async () => {
    const long = 'x'.repeat(70)
    const originals = ['files.read', 'files.write', 'files_write', 'files/write', `${long}a`, `${long}b`, '3d-view']
    const tools = await toolsOf(named(...originals))

    expect(namesOf(tools)).toEqual([
      'files_read',
      expect.stringMatching(/^files_write_[0-9a-f]{8}$/),
      'files_write',
      expect.stringMatching(/^files_write_[0-9a-f]{8}$/),
      expect.stringMatching(/^x{55}_[0-9a-f]{8}$/),
      expect.stringMatching(/^x{55}_[0-9a-f]{8}$/),
      '_3d-view',
    ])
    const ends = await run(
      tools,
      tools.map(({ name }) => ({ toolName: name })),
    )
    expect(ends.map(({ result }) => result.content[0].text)).toEqual(originals)
    expect(namesOf(await toolsOf(named(...originals.toReversed())))).toEqual(namesOf(tools).toReversed())
  })

  test.each([
    ['means that there is more', () => ({ tools: pageOf('b') }), ['a', 'b']],
    ['only starts the list again', () => ({ tools: pageOf('a'), nextCursor: '' }), ['a']],
  ])('paging ends with every tool when an empty cursor %s', async (_, next, names) => {
    const server = pagedServer([])
    server.setRequestHandler(ListToolsRequestSchema, ({ params }) =>
      params?.cursor === '' ? next() : { tools: pageOf('a'), nextCursor: '' },
    )

    expect(namesOf(await mcpTools(await connect(sdk, server)))).toEqual(names)
  })

  test("a prefix keeps two servers apart, and a filter sees the server's own names", async () => {
    const listed = [{ name: 'notes.search', annotations: { readOnlyHint: true } }, ...named('notes.delete')]
    const work = await toolsOf(listed, { prefix: 'work_', filter: ({ annotations }) => annotations?.readOnlyHint })
    const home = await toolsOf(listed, { prefix: 'home_', filter: ({ name }) => name === 'notes.search' })

    expect(namesOf(new Agent({ tools: [...work, ...home] }).tools)).toEqual(['work_notes_search', 'home_notes_search'])
  })

  test.each([
    ['an image', { content: [text('A cat:'), image] }, [text('A cat:'), PNG]],
    [
      'audio',
      { content: [{ type: 'audio', mimeType: 'audio/wav', data: 'UklG' }] },
      [{ type: 'file', mediaType: 'audio/wav', data: 'UklG' }],
    ],
    [
      'a text resource',
      { content: [{ type: 'resource', resource: { uri: 'notes://1', text: 'Milk' } }] },
      [text('Resource notes://1:'), text('Milk')],
    ],
    [
      'a binary resource',
      { content: [{ type: 'resource', resource: { uri: 'notes://2', mimeType: PDF.mediaType, blob: PDF.data } }] },
      [text('Resource notes://2:'), PDF],
    ],
    [
      'a link',
      { content: [{ type: 'resource_link', uri: 'notes://3', name: 'Plan', description: 'For May' }] },
      [text('Link to the resource "Plan": notes://3 (For May)')],
    ],
    ['structured content alone', { content: [], structuredContent: { rows: 3 } }, [text('{"rows":3}')]],
    [
      'structured content beside a summary',
      { ...say('Found.'), structuredContent: { rows: 3 } },
      [text('Found.'), text('{"rows":3}')],
    ],
    [
      'structured content beside a count',
      { ...say('2'), structuredContent: { ids: [7, 8] } },
      [text('2'), text('{"ids":[7,8]}')],
    ],
    [
      'structured content that the text repeats',
      { ...say('{ "rows": 3 }'), structuredContent: { rows: 3 } },
      [text('{ "rows": 3 }')],
    ],
    [
      'structured content that wraps the text',
      { ...say('Milk'), structuredContent: { result: 'Milk' } },
      [text('Milk')],
    ],
    [
      'a list that comes as one text for each row, and again as structured content',
      {
        content: [text('{\n  "id": 1\n}'), text('{\n  "id": 2\n}')],
        structuredContent: { result: [{ id: 1 }, { id: 2 }] },
      },
      [text('{"result":[{"id":1},{"id":2}]}')],
    ],
    [
      'such a list of strings',
      { content: [text('Milk'), text('Tea')], structuredContent: { result: ['Milk', 'Tea'] } },
      [text('{"result":["Milk","Tea"]}')],
    ],
    [
      'such a list of one row',
      { ...say('{"id": 1}'), structuredContent: { result: [{ id: 1 }] } },
      [text('{"id": 1}')],
    ],
    [
      'such a list with ids that parsing has rounded',
      {
        content: [text('{"id":1830000000000000123}'), text('{"id":2}')],
        structuredContent: { result: [{ id: 183e16 }, { id: 2 }] },
      },
      [text('{"id":1830000000000000123}'), text('{"id":2}')],
    ],
    [
      'texts that are not the rows',
      { content: [text('Milk'), text('Page 1 of 9')], structuredContent: { result: ['Milk', 'Tea'] } },
      [text('Milk'), text('Page 1 of 9'), text('{"result":["Milk","Tea"]}')],
    ],
    ['nothing', { content: [] }, [text('(no output)')]],
  ])('%s becomes a result', async (_, answer, content) => {
    const [end] = await run(await toolsOf([{ name: 'get', run: () => answer }]), [{ toolName: 'get' }])
    expect(end.result).toEqual({ content, isError: false })
  })

  test.each([
    ['isError', () => ({ ...say('No such note.'), isError: true })],
    ['a protocol error', () => Promise.reject(new Error('No such note.'))],
  ])('%s is an error result', async (_, answer) => {
    const [end] = await run(await toolsOf([{ name: 'get', run: answer }]), [{ toolName: 'get' }])
    expect(end).toMatchObject({
      status: 'error',
      result: { content: [text(expect.stringContaining('No such note.'))] },
    })
  })

  test('a schema that cannot be checked here is offered, and left to the server', async () => {
    const inputSchema = { type: 'object', properties: { id: { type: 'string', pattern: '(?P<id>\\d+)' } } }
    const tools = await toolsOf([{ name: 'get', inputSchema }])

    expect(new Agent({ tools }).tools[0].inputSchema).toEqual(inputSchema)
    expect(await run(tools, [{ toolName: 'get', args: { id: '1' } }])).toMatchObject([{ status: 'ok' }])
  })

  test('a cancel reaches the server, for the running call alone', async () => {
    const cancel = new AbortController()
    const aborted = []
    const wait = async (_, { signal }) => {
      aborted.push(once(signal, 'abort'))
      cancel.abort()
      return aborted[0].then(() => say('Stopped.'))
    }
    const client = await connect(sdk, pagedServer([...named('quick'), { name: 'wait', run: wait }]))
    const tools = (await mcpTools(client)).map((tool) => ({ ...tool, sequential: true }))
    const methods = []
    const send = client.transport.send.bind(client.transport)
    client.transport.send = (message, options) => methods.push(message.method) && send(message, options)

    const ends = await run(tools, [{ toolName: 'quick' }, { toolName: 'wait' }], { cancelSignal: cancel.signal })
    await aborted[0]
    expect(ends.map(({ status }) => status)).toEqual(['ok', 'cancelled'])
    expect(methods).toEqual(['tools/call', 'tools/call', 'notifications/cancelled'])
  })

  test('timeoutMs ends a call that hangs, and may be Infinity', async () => {
    const hangs = await toolsOf([{ name: 'wait', run: () => new Promise(() => {}) }], { timeoutMs: 20 })
    const [end] = await run(hangs, [{ toolName: 'wait' }])
    expect(end.result).toMatchObject({ isError: true, content: [text(expect.stringContaining('timed out'))] })

    const patient = await toolsOf(named('quick'), { timeoutMs: Infinity })
    expect(await run(patient, [{ toolName: 'quick' }])).toMatchObject([{ status: 'ok' }])
  })

  test('guardrails, approval, the offloader and metrics apply', async () => {
    const ran = []
    const tool = (name, answer) => ({ name, run: () => ran.push(name) && say(answer) })
    const tools = await toolsOf([
      tool('db.drop', ''),
      tool('db.update', 'Updated.'),
      tool('db.dump', 'row\n'.repeat(2000)),
    ])
    const rules = [
      { toolName: 'db_drop', message: 'Never.' },
      { toolName: 'db_update', action: 'ask', message: 'It writes.' },
    ]
    const plugins = [new GuardrailsPlugin(rules), new ContextOffloaderPlugin(), new MetricsPlugin()]
    const agent = new Agent({
      model: scriptedModel([{ calls: tools.map(({ name }) => ({ toolName: name })) }, 'Done.']),
      tools,
      plugins,
    })

    const { approvals } = await agent.invoke('Go.')
    expect(ran).toEqual(['db.dump'])
    await agent.invoke({ decisions: [{ id: approvals[0].id, approved: true }] })
    expect(ran).toEqual(['db.dump', 'db.update'])
    expect(agent.messages[2].content.map(({ output }) => output.value)).toEqual([
      expect.stringContaining('Never.'),
      'Updated.',
      expect.stringContaining('[ref: offload-'),
    ])
    expect(agent.appState.get('metrics').totalToolCalls).toBe(3)
  })

  test("a real provider package takes a server's awkward tool and its image", async () => {
    const tools = await toolsOf([
      { name: 'page.screenshot', description: 'Cut \ud83d', run: () => ({ content: [image] }) },
    ])
    const { agent, service } = await setUp('OpenAI Chat', [{ calls: [{ name: 'page_screenshot' }] }, 'A cat.'], {
      tools,
    })
    await agent.invoke('Look.')

    expect(sent(service.requests[1], 'file')).toMatchObject([PNG])
  })

  test('a server that has gone gives error results', async () => {
    const client = await connect(sdk, pagedServer(named('get')))
    const tools = await mcpTools(client)
    await client.close()

    expect(await run(tools, [{ toolName: 'get' }])).toMatchObject([{ status: 'error' }])
  })

  test('a client that is not connected is refused', async () => {
    const client = new sdk.Client({ name: 'test', version: '1.0.0' })
    await expect(mcpTools(client)).rejects.toMatchObject({
      code: 'MCP_FAILED',
      message: expect.stringMatching(/not connected/i),
    })
  })

  test('a list that never ends is given up on', async () => {
    const server = pagedServer([])
    let page = 0
    server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: [], nextCursor: String(++page) }))
    await expect(mcpTools(await connect(sdk, server))).rejects.toMatchObject({ code: 'MCP_FAILED' })
  })
})

test.each([
  ['no client', [undefined], 'connected MCP Client'],
  ['an unknown option', [{}, { timeout: 5 }], 'no option "timeout"'],
])('mcpTools refuses %s', async (_, args, problem) => {
  await expect(mcpTools(...args)).rejects.toMatchObject({
    code: 'INVALID_OPTION',
    message: expect.stringContaining(problem),
  })
})

// Client 2 asks for every page by itself, and fails on such a server.
test('through SDK 1, paging ends when a server refuses its own empty cursor', async () => {
  const server = pagedServer([])
  const refusal = Object.assign(new Error('Invalid cursor'), { code: -32602 })
  server.setRequestHandler(ListToolsRequestSchema, ({ params }) =>
    params?.cursor === '' ? Promise.reject(refusal) : { tools: pageOf('a'), nextCursor: '' },
  )

  expect(namesOf(await mcpTools(await connect(CLIENTS[0][1], server)))).toEqual(['a'])
})
