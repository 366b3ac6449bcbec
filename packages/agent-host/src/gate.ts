import type { ToolArgs } from '@org/agent-core'
import type { CallIdentity, Response } from './call-record'
import { frozenJson, isPlainObject } from './freeze'
import type { Invocation } from './invocation'
import { resultOf } from './tool-output'

/** What the plugins have said of a call. In each field the first to speak wins. */
export interface Verdict {
  block?: { readonly plugin: string; readonly message: string }
  ask?: { readonly plugin: string; readonly reason: string }
  response?: Response | undefined
}

function blockOnFailure(verdict: Verdict): (plugin: string) => void {
  // The error itself may hold secrets, so it goes to the bus and not to the model.
  return (plugin) => {
    verdict.block ??= {
      plugin,
      message: `This call was blocked, because the plugin "${plugin}" failed while checking it.`,
    }
  }
}

/** Runs `onToolInput`, and gives the input as the last plugin left it. */
export async function rewriteInput(invocation: Invocation, call: CallIdentity, verdict: Verdict): Promise<ToolArgs> {
  let args = call.input
  await invocation.hooks.dispatch(
    'onToolInput',
    (_, whileOpen) => ({
      agent: invocation.agent,
      invocationId: invocation.id,
      turn: invocation.turn,
      requestContext: invocation.requestContext,
      cancelSignal: invocation.cancellation.signal,
      toolName: call.toolName,
      callId: call.callId,
      args,
      replace: whileOpen((replacement) => {
        if (!isPlainObject(replacement)) throw new TypeError('replace takes an object of arguments')
        args = frozenJson(replacement)
      }),
    }),
    blockOnFailure(verdict),
  )
  return args
}

/** Runs `onToolCall`, and adds what the plugins say to `verdict`. */
export function askGates(
  invocation: Invocation,
  call: CallIdentity,
  { args, resumed }: { readonly args: ToolArgs; readonly resumed: boolean },
  verdict: Verdict,
): Promise<void> {
  return invocation.hooks.dispatch(
    'onToolCall',
    (plugin, whileOpen) => ({
      agent: invocation.agent,
      invocationId: invocation.id,
      turn: invocation.turn,
      requestContext: invocation.requestContext,
      cancelSignal: invocation.cancellation.signal,
      toolName: call.toolName,
      callId: call.callId,
      args,
      originalArgs: call.input,
      blocked: verdict.block !== undefined,
      resumed,
      block: whileOpen((message) => {
        verdict.block ??= { plugin, message: wordsOr(message, `This call was blocked by the plugin "${plugin}".`) }
      }),
      requireApproval: whileOpen((reason) => {
        if (!resumed) verdict.ask ??= { plugin, reason: wordsOr(reason, `The plugin "${plugin}" asks for approval.`) }
      }),
      respond: whileOpen((returned) => {
        verdict.response ??= { plugin, result: resultOf(returned) }
      }),
    }),
    blockOnFailure(verdict),
  )
}

/** A block must hold even when a plugin gives no usable words for it. */
function wordsOr(words: unknown, fallback: string): string {
  return typeof words === 'string' && words.trim() ? words : fallback
}
