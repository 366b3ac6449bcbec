import type { AppState } from './app-state'
import type { EventBus } from './event-bus'
import type { Message } from './messages'
import type { Sandbox } from './sandbox'
import type { Storage } from './storage'
import type { ToolSpec } from './tool'

/** The part of an agent that a plugin may use. The object never changes identity, so it can be a `WeakMap` key. */
export interface AgentHandle {
  /** The conversation's id: the session's id, else the snapshot's id, else a random one. */
  readonly id: string
  readonly name: string
  readonly appState: AppState
  readonly events: EventBus
  readonly messages: readonly Message[]
  /** Every tool that the model is offered, the plugins' included. */
  readonly tools: readonly ToolSpec[]
  readonly sandbox?: Sandbox | undefined
  /** The session's storage, when there is a session. */
  readonly storage?: Storage | undefined
  /** The hooks and actions that this host has beyond the basic ones. Check it with `requireSupport`. */
  readonly supports?: readonly string[] | undefined
  /** The names that `useModel` and `generate` accept: the keys of the host's `models` option. */
  readonly models?: readonly string[] | undefined
  /** The names of the agent's plugins, in the order in which their hooks fire. */
  readonly pluginNames?: readonly string[] | undefined
}

/** What the caller passed to this invocation, such as who is asking. It is never stored or sent. */
// biome-ignore lint/suspicious/noExplicitAny: its shape is an agreement between an app and its plugins
export type RequestContext = Readonly<Record<string, any>>
