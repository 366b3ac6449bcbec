import { checkOptions, is, type OptionRule, type Sandbox, type ToolContext } from '@org/agent'
import { LocalSandbox } from '@org/agent-sandbox'

export interface ToolOptions {
  /** Where the tool works. By default the agent's sandbox, or this machine if the agent has none. */
  readonly sandbox?: Sandbox | undefined
}

/** Checks a tool's options, and returns a function that finds the sandbox for a call. */
export function sandboxFinder(
  owner: string,
  options: ToolOptions,
  rules: Readonly<Record<string, OptionRule>> = {},
): (context: ToolContext) => Sandbox {
  checkOptions(owner, options, { sandbox: is.object, ...rules })
  return ({ agent }) => options.sandbox ?? agent.sandbox ?? new LocalSandbox()
}
