import type { ToolArgs } from '@org/agent-core'
import { frozenJson, isPlainObject } from '../freeze'
import { type Block, blockOf, blockOfFailure, messageOr, withPlugin } from '../hooks/arguments'
import type { Invocation } from '../invocation'
import type { CallIdentity, Response, Rewriting } from './call-record'
import { resultOf } from './tool-output'

/** The plugins' decisions about a call. For each field, the first plugin that sets it wins. */
export interface Verdict {
  block?: Block | undefined
  ask?: { readonly plugin: string; readonly reason: string } | undefined
  response?: Response | undefined
}

/** A call as hooks and events show it. */
export interface CallView extends Pick<CallIdentity, 'callId' | 'toolCallId' | 'toolName'> {
  readonly args: ToolArgs
  readonly publicArgs: ToolArgs
  readonly rewrittenBy: readonly string[] | undefined
}

function blockOnFailure(verdict: Verdict): (plugin: string) => void {
  return (plugin) => {
    verdict.block ??= blockOfFailure('call', plugin)
  }
}

/** Runs `onToolInput`, a subagent's own plugins first. Returns the input as the last plugin left it. */
export async function rewriteInput(
  { scopes }: Invocation,
  { toolName, callId, input }: CallIdentity,
  verdict: Verdict,
): Promise<Rewriting & { readonly input: ToolArgs }> {
  let args = input
  let publicArgs: ToolArgs | undefined
  let rewrittenBy: readonly string[] | undefined
  for (const { invocation, subagent } of scopes) {
    if (invocation.runner.plugins.onToolInput.length === 0) continue
    await invocation.hooks.dispatch(
      'onToolInput',
      (plugin, whileOpen) => ({
        toolName,
        callId,
        subagent,
        args,
        publicArgs: publicArgs ?? args,
        replace: whileOpen((replacement, options) => {
          if (!isPlainObject(replacement)) throw new TypeError('replace takes an object of arguments')
          // Later rewrites start from the private values, so they stay private too.
          if (options?.private) publicArgs ??= args
          args = frozenJson(replacement)
          rewrittenBy = withPlugin(rewrittenBy, plugin)
        }),
      }),
      blockOnFailure(verdict),
    )
  }
  return { input: args, publicArgs, rewrittenBy }
}

/** Runs `onToolCall`, and adds what the plugins say to `verdict`. */
export async function askGates(
  { scopes }: Invocation,
  { toolName, callId, args, publicArgs }: CallView,
  { originalArgs, resumed }: { readonly originalArgs: ToolArgs; readonly resumed: boolean },
  verdict: Verdict,
): Promise<void> {
  for (const { invocation, subagent } of scopes) {
    if (invocation.runner.plugins.onToolCall.length === 0) continue
    await invocation.hooks.dispatch(
      'onToolCall',
      (plugin, whileOpen) => ({
        toolName,
        callId,
        subagent,
        args,
        publicArgs,
        originalArgs,
        blocked: verdict.block !== undefined,
        resumed,
        block: whileOpen((message) => {
          verdict.block ??= blockOf('call', plugin, message)
        }),
        requireApproval: whileOpen((reason) => {
          if (!resumed)
            verdict.ask ??= { plugin, reason: messageOr(reason, `The plugin "${plugin}" asks for approval.`) }
        }),
        respond: whileOpen((returned) => {
          verdict.response ??= { plugin, result: resultOf(returned) }
        }),
      }),
      blockOnFailure(verdict),
    )
  }
}
