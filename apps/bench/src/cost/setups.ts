import { createAnthropic } from '@ai-sdk/anthropic'
import { type AgentOptions, type ToolSpec, tool } from '@org/agent'
import { type AgentConfig, Agent as StrandsAgent, tool as strandsTool } from '@strands-agents/sdk'
import { AnthropicModel } from '@strands-agents/sdk/models/anthropic'
import { ContextInjector } from '@strands-agents/sdk/vended-plugins/context-injector'
import { ContextOffloader, type ContextOffloaderConfig } from '@strands-agents/sdk/vended-plugins/context-offloader'
import { ourAgent } from '../contenders/ours'
import { sevenPlugins, TODOS } from '../contenders/plugins'
import { createWorkspace } from '../contenders/workspace'
import { ASK, LOOKUP, orderLines, SYSTEM_PROMPT } from '../task'
import { lookupSchema } from '../zod-schema'
import { CLAUDE } from './scripted-claude'

export interface Setup {
  readonly label: string
  /** What the last request must hold, to show that the set-up did its job. */
  readonly marks: readonly string[]
  run(fetch: typeof globalThis.fetch): Promise<unknown>
}

/** Past the default threshold of both offloaders. */
const LINES = orderLines(140)

const lookup = {
  ...LOOKUP,
  inputSchema: lookupSchema,
  callback: ({ id }: { readonly id: number }): string => `{"order":${id},"lines":[${LINES}]}`,
}

/** Our plugins' run comes before those of Strands' plugins, which are given the texts and the todo tool that it used. */
export function setups(): Setup[] {
  const said = { instructions: [] as string[], context: [] as string[], todoTool: [] as ToolSpec[] }

  async function runOurs(fetch: typeof globalThis.fetch, options: AgentOptions = {}): Promise<void> {
    const model = createAnthropic({ apiKey: 'unused', fetch })(CLAUDE)
    const agent = ourAgent({ model, tools: [tool(lookup)], ...options })
    agent.events.on('turn:start', ({ instructions, context, turn }) => {
      said.instructions = instructions.map(({ text }) => text)
      said.context[turn - 1] = context.map(({ text }) => text).join('\n\n')
    })
    await agent.invoke(ASK)
    said.todoTool = agent.tools.filter(({ name }) => name === 'todo_write')
  }

  function runStrands(fetch: typeof globalThis.fetch, config: AgentConfig): Promise<unknown> {
    const model = new AnthropicModel({
      modelId: CLAUDE,
      maxTokens: 1024,
      apiKey: 'unused',
      clientConfig: { fetch },
      cacheConfig: { strategy: 'auto' },
    })
    const tools = [strandsTool(lookup), config.tools ?? []]
    return new StrandsAgent({ model, systemPrompt: SYSTEM_PROMPT, printer: false, ...config, tools }).invoke(ASK)
  }

  function equivalents(offloader: ContextOffloaderConfig): AgentConfig {
    let turn = 0
    return {
      systemPrompt: [SYSTEM_PROMPT, ...said.instructions].join('\n\n'),
      tools: said.todoTool.map((spec) => strandsTool({ ...spec, callback: () => 'Saved.' })),
      plugins: [
        new ContextOffloader(offloader),
        new ContextInjector({ trigger: 'everyTurn', renderContent: async () => said.context[turn++] }),
      ],
    }
  }

  // Strands counts four characters as a token, so these are our defaults of 3,000 and 200 characters.
  const ourSizes = { maxResultTokens: 750, previewTokens: 50 }
  const strandsMarks = ['[Offloaded:', '<todos>']

  return [
    { label: 'Ours, no plugins', marks: ['SKU-1139'], run: (fetch) => runOurs(fetch) },
    {
      label: 'Ours, seven plugins',
      marks: ['[ref: offload-', '<todos>'],
      run: (fetch) =>
        runOurs(fetch, { plugins: sevenPlugins(() => false), sandbox: createWorkspace(), appState: { todos: TODOS } }),
    },
    { label: 'Strands, no plugins', marks: ['SKU-1139'], run: (fetch) => runStrands(fetch, {}) },
    {
      label: 'Strands, its plugins at their default sizes',
      marks: strandsMarks,
      run: (fetch) => runStrands(fetch, equivalents({})),
    },
    {
      label: 'Strands, its plugins at our sizes',
      marks: strandsMarks,
      run: (fetch) => runStrands(fetch, equivalents(ourSizes)),
    },
  ]
}
