import { readFileSync } from 'node:fs'
import { tool } from '@org/agent-core'
import { checkPlugin, runPlugin } from '@org/agent-testing'
import { ToolSearchPlugin } from '@org/plugin-tool-search'
import { describe, expect, it } from 'vitest'
import { z } from 'zod'

const tools = Object.entries({
  read: 'Reads a file.',
  createIssue: 'Opens a ticket on GitHub.',
  list_issues: 'Lists open tickets.',
  'delete-repository': 'Removes a repository for good.',
  getHTTPStatus: 'Checks a site.',
  weather: '查询城市的天气预报',
}).map(([name, description]) => tool({ name, description, inputSchema: z.object({}), callback: () => `ran ${name}` }))
const call = (toolName, args = {}) => ({ calls: [{ toolName, args }] })
const find = (query) => call('find_tools', { query })
const offered = ({ requests }) => requests.map((request) => request.tools.map(({ name }) => name).sort())
const without = (hidden) => ({
  name: 'without',
  onBeforeTurn: ({ tools, offerTools }) => offerTools(tools.map(({ name }) => name).filter((name) => name !== hidden)),
})

describe.each(['loop', 'ai-sdk', 'strands', 'langchain'])('in %s', (host) => {
  it('offers a tool once it is found, for the rest of the conversation', async () => {
    const plugin = new ToolSearchPlugin({ always: ['read'], maxResults: 1 })
    const script = [call('createIssue'), find('create an issue'), call('createIssue')]
    const run = await runPlugin(plugin, { host, tools, script })
    const [before, after] = [
      ['find_tools', 'read'],
      ['createIssue', 'find_tools', 'read'],
    ]
    expect(offered(run)).toEqual([before, before, after, after])
    expect(run.calls.map(({ ran }) => ran)).toEqual([false, true, true])
    expect(run.events.filter(({ type }) => type === 'tool-search:found')).toMatchObject([{ tools: ['createIssue'] }])
    expect(run.warnings).toEqual([])
    expect(offered(await run.next('Again.')).at(-1)).toEqual(after)
  })

  it('does not find or name a tool that an earlier plugin took off offer', async () => {
    const plugins = [without('delete-repository'), new ToolSearchPlugin()]
    const run = await runPlugin(plugins, { host, tools, script: [find('removes'), find('delete-repository')] })
    expect(run.calls.map(({ text }) => text)).toEqual(Array(2).fill(expect.stringContaining('None of the 5 tools')))
    expect(offered(run).at(-1)).toEqual(['find_tools'])
  })

  it('tells the model how to get a hidden tool that it calls, but not a withheld or made-up one', async () => {
    const script = [call('weather'), call('read'), call('nothing')]
    const run = await runPlugin([without('read'), new ToolSearchPlugin()], { host, tools, script })
    const sent = JSON.stringify(run.requests.at(-1).prompt)
    expect(sent.match(/Call find_tools with the query \W+\w+/g)).toEqual([expect.stringContaining('weather')])
  })

  it('keeps what two searches of one turn found', async () => {
    const calls = [...find('weather').calls, ...find('read').calls]
    const run = await runPlugin(new ToolSearchPlugin(), { host, tools, script: [{ calls }] })
    expect(offered(run).at(-1)).toEqual(['find_tools', 'read', 'weather'])
  })
})

describe('find_tools', () => {
  it.each([
    ['deleting repositories', 'delete-repository'],
    ['http status', 'getHTTPStatus'],
    ['github', 'createIssue'],
    ['LIST the issue', 'list_issues'],
    ['repo', 'delete-repository'],
    ['天气', 'weather'],
  ])('puts the right tool first for "%s"', async (query, name) => {
    const { state } = await runPlugin(new ToolSearchPlugin(), { tools, script: [find(query)] })
    expect(state['tool-search'].found[0]).toBe(name)
  })

  it('finds just the tools that a query names', async () => {
    const { state } = await runPlugin(new ToolSearchPlugin(), { tools, script: [find('list_issues, "read"')] })
    expect(state['tool-search'].found).toEqual(['list_issues', 'read'])
  })

  it.each([' ', 'x'.repeat(501), 7])('refuses a query that is empty, too long or no text', async (query) => {
    const { calls } = await runPlugin(new ToolSearchPlugin(), { tools, script: [find(query)] })
    expect(calls).toMatchObject([{ status: 'error', text: expect.stringContaining('1 to 500 characters') }])
  })

  it('still leaves out a withheld tool when it is approved in another agent', async () => {
    const ask = { name: 'ask', onToolCall: (event) => event.requireApproval('Sure?') }
    const plugins = () => [without('weather'), new ToolSearchPlugin(), ask]
    const paused = await runPlugin(plugins(), { tools, script: [find('weather')] })
    const input = { decisions: [{ id: paused.result.approvals[0].id, approved: true }] }
    const run = await runPlugin(plugins(), { tools, input, snapshot: paused.agent.snapshot() })
    expect(run.calls[0].text).toContain('None of the 5 tools')
  })
})

describe('ToolSearchPlugin', () => {
  it('reads stored state, and offers no found tool that is withheld or gone', async () => {
    const appState = {
      'tool-search': JSON.parse(readFileSync(new URL('fixtures/state-v1.json', import.meta.url), 'utf8')),
    }
    const first = async (plugins, options) =>
      offered(await runPlugin([...plugins, new ToolSearchPlugin()], { appState, ...options }))[0]
    expect(await first([], { tools })).toEqual(['createIssue', 'find_tools'])
    expect(await first([without('createIssue')], { tools })).toEqual(['find_tools'])
    expect(await first([], {})).toEqual(['find_tools'])
  })

  it('hides nothing in a turn that has no find_tools', async () => {
    const run = await runPlugin([without('find_tools'), new ToolSearchPlugin()], { tools })
    expect(offered(run)[0]).toHaveLength(tools.length)
  })

  it('takes * in "always", and warns once of a name that matches nothing', async () => {
    const run = await runPlugin(new ToolSearchPlugin({ always: ['list_*', 're.d'] }), { tools, script: [find('zzz')] })
    expect(offered(run)[0]).toEqual(['find_tools', 'list_issues'])
    expect(run.warnings).toEqual([expect.stringContaining('"always" lists "re.d"')])
  })

  it.each([
    [{ version: 2 }, 'Upgrade @org/plugin-tool-search'],
    ['mine', 'holds something else'],
  ])('offers every tool and reports the state %j', async (state, words) => {
    const options = { tools, appState: { 'tool-search': state }, allowHookErrors: true }
    const run = await runPlugin(new ToolSearchPlugin(), options)
    expect(offered(run)[0]).toHaveLength(tools.length + 1)
    expect(run.warnings).toEqual([expect.stringContaining(words)])
  })

  it('refuses wrong options, and a host without offerTools', () => {
    expect(() => new ToolSearchPlugin({ always: 'read' })).toThrow('"always" must be an array')
    expect(() => new ToolSearchPlugin({ maxResults: 0 })).toThrow('"maxResults" must be')
    expect(() => new ToolSearchPlugin().initAgent({})).toThrow('does not support offerTools')
  })

  it('passes checkPlugin', () => checkPlugin(() => new ToolSearchPlugin(), { calls: find('sample').calls }))
})
