import { type Awaitable, checkOptions, is, type OptionRule, type ToolArgs, type ToolCallEvent } from '@org/agent-core'
import { type GuardrailRule, names } from './options'
import { explain, type Problem } from './problem'
import { hasPrivateArgs } from './rule'

/** The options that `sqlRule`, `shellRule`, `pathRule` and `urlRule` share. */
export interface ArgumentRuleOptions {
  /** A tool's name, a glob in which `*` stands for any text, or a list of those. */
  readonly toolName: string | readonly string[]
  /** The argument to check, or several. `request.url` looks inside an object, and `paths.*` at each item of an array. */
  readonly arg: string | readonly string[]
  /** Lets a call leave the argument out. False by default, because the tool's own fallback cannot be checked. */
  readonly optional?: boolean | undefined
  /** What happens to a call that fails the check. `'block'` by default. */
  readonly action?: 'block' | 'ask' | undefined
  /** Follows the rule's own explanation. */
  readonly message?: string | undefined
  /** Names the rule in events and warnings. The name of the function that made it by default. */
  readonly name?: string | undefined
  /** A longer argument fails without being parsed. 100,000 by default, and 4,096 for a path. */
  readonly maxChars?: number | undefined
}

/** Gives what is wrong with an argument, or `undefined`. */
type Check = (text: string, call: ToolCallEvent) => Awaitable<Problem | undefined>

const HIDDEN_VALUE: Problem = { fact: 'A hidden value in the arguments fails the check.' }
const MAX_BUSY_MS = 20

const SHARED: Record<keyof ArgumentRuleOptions, OptionRule> = {
  toolName: names,
  arg: names,
  optional: is.boolean,
  action: is.oneOf('block', 'ask'),
  message: is.text,
  name: is.text,
  maxChars: is.count,
}

export function checkRuleOptions<Options extends ArgumentRuleOptions>(
  maker: string,
  options: Options,
  own: Record<Exclude<keyof Options, keyof ArgumentRuleOptions>, OptionRule>,
  required: readonly string[] = [],
): void {
  checkOptions(maker, options, { ...SHARED, ...own }, ['toolName', 'arg', ...required])
}

/** An ordinary rule that matches when an argument is missing, is not a string, is too long, or fails `check`. */
export function argumentRule(maker: string, options: ArgumentRuleOptions, check: Check): GuardrailRule {
  const { toolName, action, message, optional, name = maker, maxChars = 100_000 } = options
  const args = [options.arg].flat()

  function problemWith(arg: string, value: unknown, call: ToolCallEvent): Awaitable<Problem | undefined> {
    if (value == null)
      return optional ? undefined : { fact: `The argument "${arg}" is missing, so the call cannot be checked.` }
    if (typeof value !== 'string') return { fact: `The argument "${arg}" must be one string, or it cannot be checked.` }
    if (value.length > maxChars) {
      return { fact: `The argument "${arg}" has ${value.length} characters, and at most ${maxChars} can be checked.` }
    }
    // Programs written in C stop reading there, so they would act on other text than was checked.
    if (value.includes('\0')) return { fact: `The argument "${arg}" holds a NUL character.`, advice: 'Leave it out.' }
    return check(value, call)
  }

  const pace = pacer()

  async function firstProblem(given: ToolArgs, call: ToolCallEvent): Promise<Problem | undefined> {
    for (const arg of args) {
      for (const value of valuesAt(given, Object.hasOwn(given, arg) ? [arg] : arg.split('.'))) {
        const problem = await pace(() => problemWith(arg, value, call))
        if (problem) return problem
      }
    }
    return undefined
  }

  async function condition(given: ToolArgs, call?: ToolCallEvent): Promise<string | false> {
    let problem = await firstProblem(given, call as ToolCallEvent)
    if (!problem) return false
    // A problem quotes the argument, and reaches the model and events. So it is worded from the public arguments.
    if (call && hasPrivateArgs(call)) problem = (await firstProblem(call.publicArgs, call)) ?? HIDDEN_VALUE
    return [explain(problem, action ?? 'block'), message].filter(Boolean).join(' ')
  }

  return { name, toolName, arg: args, action, condition, message }
}

/** A reply can hold hundreds of arguments that are slow to check. Between them, this lets other conversations run. */
function pacer(): <Result>(work: () => Awaitable<Result>) => Promise<Result> {
  let busyMs = 0
  return async (work) => {
    const start = performance.now()
    const result = await work()
    busyMs += performance.now() - start
    if (busyMs > MAX_BUSY_MS) {
      busyMs = 0
      await new Promise((resolve) => setTimeout(resolve))
    }
    return result
  }
}

function valuesAt(value: unknown, [step, ...rest]: readonly string[]): unknown[] {
  if (step === undefined || value == null) return [value]
  // Where the shape is not the expected one, an object stands in for the value, and fails as "not a string".
  if (typeof value !== 'object') return [{}]
  if (step === '*') return Object.values(value).flatMap((item) => valuesAt(item, rest))
  if (Array.isArray(value) && !/^\d+$/.test(step)) return [{}]
  return valuesAt((value as Record<string, unknown>)[step], rest)
}

/** The model's own text, in quotes and short enough for a message. */
export function quote(text: string): string {
  return `\`${text.length > 80 ? `${text.slice(0, 80).toWellFormed()}…` : text}\``
}
