import {
  Agent,
  AgentError,
  type AgentOptions,
  checkOptions,
  errorMessage,
  is,
  type OptionRule,
  type Sandbox,
} from '@org/agent'
import { LocalSandbox } from '@org/agent-sandbox'
import type { CompactionPluginOptions } from '@org/plugin-compaction'
import {
  type BuiltinPlugin,
  type BuiltinTool,
  builtinPlugins,
  builtinTools,
  withBuiltins,
  withCompaction,
} from './builtins'
import { refusedImages } from './refused-images'

export interface HarnessOptions extends AgentOptions {
  /** They come before `plugins`. Both by default, and `[]` for none. */
  readonly builtinPlugins?: readonly BuiltinPlugin[] | undefined
  /** They come before `tools`. All four by default, and `[]` for none. */
  readonly builtinTools?: readonly BuiltinTool[] | undefined
  /**
   * By default the conversation is compacted only when the provider refuses a request. `true`, or the plugin's options,
   * also compacts earlier to save money. `false` never compacts.
   */
  readonly compaction?: boolean | CompactionPluginOptions | undefined
  /** The folder to work in on this machine, if there is no `sandbox`. The process's folder by default. */
  readonly cwd?: string | undefined
  /** How much of a command's output the model gets: the start and the end. 30,000 by default. */
  readonly maxShellChars?: number | undefined
}

const COMPACTION: OptionRule = ['true, false or an object', (value) => is.boolean[1](value) || is.object[1](value)]

/** An agent with shell and file tools, a task list and knowledge of its folder. The tools act with your rights. */
export async function createHarness(options: HarnessOptions = {}): Promise<Agent> {
  checkHarnessOptions(options)
  const { builtinPlugins: pluginNames, builtinTools: toolNames, compaction, cwd, maxShellChars, ...rest } = options
  const sandbox = rest.sandbox ?? (await localSandbox(cwd))
  const tools = withBuiltins('builtinTools', builtinTools(sandbox, maxShellChars), toolNames, rest.tools)
  const plugins = withBuiltins('builtinPlugins', builtinPlugins(), pluginNames, rest.plugins)
  if (!toolNames || toolNames.includes('read')) plugins.push(refusedImages)
  return new Agent({ ...rest, sandbox, tools, plugins: withCompaction(plugins, compaction) })
}

/** Checks what the harness reads itself. `Agent` checks the rest, and refuses an unknown name. */
function checkHarnessOptions(options: HarnessOptions): void {
  const rules = {
    builtinPlugins: is.array,
    builtinTools: is.array,
    compaction: COMPACTION,
    cwd: is.text,
    maxShellChars: is.limit,
    plugins: is.array,
    tools: is.array,
  }
  const ours = is.object[1](options) && Object.entries(options).filter(([name]) => Object.hasOwn(rules, name))
  checkOptions('createHarness', ours ? Object.fromEntries(ours) : options, rules)
  if (options.cwd && options.sandbox) {
    throw new AgentError(
      'INVALID_OPTION',
      'createHarness: give "cwd" or "sandbox", not both. A sandbox has its own cwd.',
    )
  }
}

async function localSandbox(cwd: string | undefined): Promise<Sandbox> {
  const sandbox = new LocalSandbox({ cwd })
  if (cwd === undefined) return sandbox
  try {
    await new LocalSandbox().listFiles(cwd)
    return sandbox
  } catch (cause) {
    throw new AgentError('INVALID_OPTION', `createHarness: "cwd" must be a folder. ${errorMessage(cause)}`, { cause })
  }
}
