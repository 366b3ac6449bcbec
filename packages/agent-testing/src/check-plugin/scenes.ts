import { type InvokeInput, type Plugin, type Tool, toolResult } from '@org/agent'
import type { HostName } from '../hosts/test-agent'
import type { ScriptedCall, ScriptedReply } from '../scripted-model'
import { toTools } from '../stand-in-tools'
import type { Subject } from './options'

/** One invocation of the conversation that every check plays. */
export interface Scene {
  /** Completes "It happened on …". */
  readonly title: string
  readonly input: InvokeInput
  readonly replies: readonly ScriptedReply[]
  /** The reply once `replies` have run out. An ordinary one by default. */
  readonly thereafter?: ScriptedReply
  /** True if a model call fails, so that the invocation may fail too. */
  readonly mayFail?: boolean
}

/** What a conversation is about. Two that run side by side differ in it, so that a leak between them shows. */
export type Topic = 'apples' | 'tangerines'

const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=='
const image = { type: 'file', mediaType: 'image/png', data: PIXEL } as const

export function scenesOf({ asks = [], calls = [] }: Subject, plugin: Plugin, topic: Topic, host: HostName): Scene[] {
  const usage = { inputTokens: 20 * topic.length, outputTokens: topic.length, cacheReadInputTokens: 50 }
  const done: ScriptedReply = { text: `That is all about ${topic}.`, usage }
  const input = `Tell me about ${topic} 🍊.`
  const calling = (title: string, ...made: ScriptedCall[]): Scene => ({
    title,
    input,
    replies: [{ calls: made, usage }, done],
  })
  const call = (toolName: string): ScriptedCall => ({ toolName, args: { query: topic } })
  const given: Scene[] = [
    ...asks.map((ask) => ({ title: `the ask ${JSON.stringify(ask)}`, input: ask, replies: [done] })),
    ...calls.map((each) => calling(`a call of ${each.toolName}`, each)),
  ]

  return [
    { title: 'a plain ask and reply', input, replies: [done] },
    ...given,
    calling('a reply with a call and no text', call('sample_text')),
    calling('several calls in one turn', call('sample_text'), call('sample_json'), call('sample_text')),
    ...given,
    calling('a call with no arguments and an empty result', { toolName: 'sample_empty' }),
    calling('a result that is only an image', call('sample_image')),
    calling('a long result', call('sample_long')),
    calling('a tool that throws', call('sample_failing')),
    calling('a call of an unknown tool', call('sample_unknown')),
    // A framework deals with these by itself, and Strands fails the run.
    ...(host === 'loop'
      ? [calling('arguments that are not JSON', { toolName: 'sample_text', args: '{"query":' })]
      : []),
    calling('a call that another plugin blocked', call('sample_blocked')),
    calling('a call that the user cancelled', call('sample_cancelled')),
    { title: 'an ask that is only an image', input: [image], replies: [done] },
    { title: 'a reply that starts with reasoning', input, replies: [{ ...done, reasoning: 'Let me think.' }] },
    { title: 'a reply with no reported usage', input, replies: [{ text: 'Yes.' }] },
    { title: 'an empty reply', input, replies: [{ usage }] },
    ...(plugin.onOutput ? streamedScenes(input, topic) : []),
    ...(plugin.onModelError || plugin.onInvokeEnd || plugin.onOutput ? failingScenes(input, topic) : []),
    ...given,
    { title: 'the last ask', input, replies: [done] },
  ]
}

function streamedScenes(input: string, topic: Topic): Scene[] {
  const text = `Here are ${topic} 🍊.\n\nThey cost $1.50, or so`
  const calls = [{ toolName: 'sample_text', args: { query: topic } }]
  return [
    { title: 'a reply that arrives a character at a time', input, replies: [{ text: ['', ...text] }] },
    { title: 'a reply with text and a call', input, replies: [{ text: ['Let me ', 'look.\n', ' '], calls }] },
  ]
}

function failingScenes(input: string, topic: Topic): Scene[] {
  const overloaded = { error: { status: 529, message: 'Overloaded' } }
  const scenes = [
    { title: 'a model call that fails once', replies: [overloaded] },
    { title: 'a failure in mid-stream', replies: [{ ...overloaded, text: ['I think that ', topic] }] },
    { title: 'a request that is too long', replies: [{ error: { status: 400, message: 'The prompt is too long.' } }] },
    { title: 'a model that stays down', replies: [], thereafter: overloaded },
    { title: 'a request that is always refused', replies: [], thereafter: { error: { status: 400 } } },
  ]
  return scenes.map((scene) => ({ ...scene, input, mayFail: true }))
}

/** The agent's tools: the author's, the scenes' own, and a stand-in for any other that the author's calls name. */
export function toolsFor(
  { tools = [], calls = [] }: Subject,
  plugin: Plugin,
  topic: Topic,
  cancel: () => void,
): Tool[] {
  const given = toTools(tools)
  const provided = new Set([...given, ...(plugin.getTools?.() ?? [])].map(({ name }) => name))
  const standIns = toTools({
    ...Object.fromEntries(calls.map(({ toolName }) => [toolName, `Done, for ${topic}.`])),
    sample_text: `There are ${topic} in stock.`,
    sample_json: { rows: [{ name: topic, price: null }] },
    sample_empty: '',
    sample_image: toolResult({ content: [image] }),
    sample_long: `A line about ${topic}.\n`.repeat(500),
    sample_failing: () => Promise.reject(new Error(`No ${topic} were found.`)),
    sample_blocked: 'This never runs.',
    sample_cancelled: () => new Promise(cancel),
  })
  return [...given, ...standIns.filter(({ name }) => !provided.has(name))]
}

export const otherPlugin: Plugin = {
  name: 'sample-guard',
  onToolCall(call): void {
    if (call.toolName === 'sample_blocked') call.block('This tool is not allowed.')
  },
}
