import {
  type AgentHandle,
  type BeforeTurnEvent,
  checkOptions,
  is,
  type OptionRule,
  type Plugin,
  requireSupport,
  type Tool,
  type ToolContext,
  type ToolResultEvent,
  type ToolSchema,
  type ToolSpec,
  tool,
} from '@org/agent-core'
import { searchTools } from './search'
import { loadState, saveState } from './state'

declare module '@org/agent-core' {
  interface AgentEvents {
    /** `find_tools` ran. `tools` are its matches, best first, which are on offer from the next turn. */
    'tool-search:found': {
      readonly invocationId: string
      readonly turn: number
      readonly callId: string
      readonly tools: readonly string[]
    }
  }
}

export interface ToolSearchPluginOptions {
  /** The tools that are on offer without a search. `*` in a name stands for any text. None by default. */
  readonly always?: readonly string[] | undefined
  /** How many tools one search adds at most. 5 by default. */
  readonly maxResults?: number | undefined
}

const OPTIONS: Record<keyof ToolSearchPluginOptions, OptionRule> = {
  always: ["an array of tools' names", (value) => Array.isArray(value) && value.every(is.text[1])],
  maxResults: is.count,
}

const FIND_TOOLS = 'find_tools'
const DESCRIPTION =
  'Finds more tools. You have many tools besides those listed, so search before you say that you cannot do something, ' +
  'and when you are told to use a tool that is not listed. What it finds can be called from your next turn on.'
const MAX_QUERY_CHARS = 500
const MAX_SUMMARY_CHARS = 160

const QUERY: ToolSchema<{ query: string }> = {
  '~standard': {
    validate(value) {
      const { query } = Object(value)
      if (is.text[1](query) && query.length <= MAX_QUERY_CHARS) return { value: { query } }
      return { issues: [{ path: ['query'], message: `It must be text of 1 to ${MAX_QUERY_CHARS} characters.` }] }
    },
    jsonSchema: {
      input: () => ({
        type: 'object',
        properties: {
          query: {
            type: 'string',
            description: 'A few keywords for one task, such as "create issue", or exact tool names.',
          },
        },
        required: ['query'],
      }),
    },
  },
}

/** Offers the model only the `always` tools, `find_tools`, and what that has found in this conversation. */
export class ToolSearchPlugin implements Plugin {
  readonly name: string = 'tool-search'
  readonly #always: readonly string[]
  readonly #patterns: readonly RegExp[]
  readonly #maxResults: number
  readonly #checked = new WeakSet<AgentHandle>()

  constructor(options: ToolSearchPluginOptions = {}) {
    checkOptions('ToolSearchPlugin', options, OPTIONS)
    this.#always = [...(options.always ?? [])]
    this.#patterns = [FIND_TOOLS, ...this.#always].map(patternOf)
    this.#maxResults = options.maxResults ?? 5
  }

  initAgent(agent: AgentHandle): void {
    requireSupport(agent, ['offerTools'])
  }

  getTools(): Tool[] {
    const callback = ({ query }: { query: string }, context: ToolContext): string => this.#find(query, context)
    return [tool({ name: FIND_TOOLS, description: DESCRIPTION, inputSchema: QUERY, callback })]
  }

  onBeforeTurn(event: BeforeTurnEvent): void {
    const { agent } = event
    this.#checkNames(event)
    const available = new Set(event.tools.map(({ name }) => name))
    // An earlier plugin has chosen this turn's tools without the search, so a hidden tool could never be found.
    if (!available.has(FIND_TOOLS)) return

    const state = loadState(agent.appState)
    const withheld = agent.tools.map(({ name }) => name).filter((name) => !available.has(name))
    if (withheld.length > 0 || state.withheld.length > 0) saveState(agent.appState, { ...state, withheld })
    const found = new Set(state.found)
    event.offerTools([...available].filter((name) => found.has(name) || this.#isAlways(name)))
  }

  /** Another plugin may have told the model to call a hidden tool, and the host's answer says that there is none. */
  onToolResult({ agent, toolName, status, text, subagent, replace }: ToolResultEvent): void {
    if (status !== 'error' || subagent !== undefined) return
    if (!text.startsWith(`There is no tool named "${toolName}".`) || !text.includes(FIND_TOOLS)) return
    const { found, withheld } = loadState(agent.appState)
    if (this.#isAlways(toolName) || found.includes(toolName) || withheld.includes(toolName)) return
    if (!agent.tools.some(({ name }) => name === toolName)) return
    replace(`"${toolName}" is not loaded, so it did not run. Call ${FIND_TOOLS} with the query "${toolName}" first.`)
  }

  #find(query: string, { agent, invocationId, turn, callId }: ToolContext): string {
    const state = loadState(agent.appState)
    const excluded = new Set([FIND_TOOLS, ...state.withheld])
    const searched = agent.tools.filter(({ name }) => !excluded.has(name))
    const matches = searchTools(searched, query)
    const best = matches.slice(0, this.#maxResults)
    const tools = best.map(({ name }) => name)
    saveState(agent.appState, { ...state, found: [...new Set([...state.found, ...tools])] })
    agent.events.emit({ type: 'tool-search:found', invocationId, turn, callId, tools })

    if (best.length === 0) return `None of the ${searched.length} tools matches. Try other or more general words.`
    const rest = matches.length - best.length
    const hint = rest > 0 ? [`Weaker matches not shown: ${rest}. If none of these fits, search with other words.`] : []
    return ['You can now call these tools:', ...best.map(summaryOf), ...hint].join('\n')
  }

  #isAlways(name: string): boolean {
    return this.#patterns.some((pattern) => pattern.test(name))
  }

  /** Not in `initAgent`, because a framework's own tools are only known at the first request. */
  #checkNames({ agent, invocationId, turn }: BeforeTurnEvent): void {
    if (this.#checked.has(agent)) return
    this.#checked.add(agent)
    for (const wanted of this.#always) {
      const pattern = patternOf(wanted)
      if (agent.tools.some(({ name }) => pattern.test(name))) continue
      const message = `ToolSearchPlugin: "always" lists "${wanted}", but the agent has no such tool.`
      agent.events.emit({ type: 'warning', invocationId, turn, plugin: this.name, message })
    }
  }
}

function patternOf(name: string): RegExp {
  return new RegExp(`^${name.replace(/[$()+.?[\\\]^{|}]/g, '\\$&').replaceAll('*', '.*')}$`)
}

/** Short, because it stays in history, and the whole description comes with the tool. */
function summaryOf({ name, description }: ToolSpec): string {
  const text = description.replace(/\s+/g, ' ').trim()
  return `- ${name}: ${text.length > MAX_SUMMARY_CHARS ? `${text.slice(0, MAX_SUMMARY_CHARS).toWellFormed()}…` : text}`
}
