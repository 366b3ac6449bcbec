import type { AgentHandle } from './agent-handle'
import type { InputEvent, InvokeEndEvent, OutputEvent } from './hook-events'
import type { Tool } from './tool'
import type { ToolCallEvent, ToolInputEvent, ToolResultEvent, ToolRunEvent } from './tool-hook-events'
import type { AfterTurnEvent, BeforeTurnEvent, ModelErrorEvent } from './turn-hook-events'

export type Awaitable<T> = T | PromiseLike<T>

/**
 * One concern of an agent: a class or a plain object. A turn is one model call, and an invocation is all the turns and
 * tool calls that answer one input.
 *
 * Each hook fires in the order of the `plugins` array. An async hook that outlasts `hookTimeoutMs` counts as having
 * thrown. One plugin object may serve many agents at once, so keep what changes in `agent.appState`.
 */
export interface Plugin {
  /** Unique in an agent. */
  readonly name: string
  /** Once, in the agent's constructor. A promise is awaited before the first turn. A throw fails the agent. */
  initAgent?(agent: AgentHandle): Awaitable<void>
  /** Once, before `initAgent`. A tool name that is already taken throws. */
  getTools?(): readonly Tool[]
  /**
   * Once per agent object, before its first turn. The text follows the system prompt on every turn, where it is
   * cached. A throw fails `invoke`.
   */
  getInstructions?(agent: AgentHandle): Awaitable<string | undefined>
  /** Once for each user message, before it is stored or sent. A throw blocks the message. */
  onInput?(event: InputEvent): Awaitable<void>
  /** Before each model call, and not again for a retry. A throw is reported, and the call goes ahead. */
  onBeforeTurn?(event: BeforeTurnEvent): Awaitable<void>
  /** After each failed attempt at a model call, before the host's own retry. A throw is reported. */
  onModelError?(event: ModelErrorEvent): Awaitable<void>
  /** For the text of each reply, before any listener, stream or history has it. A throw blocks the reply. */
  onOutput?(event: OutputEvent): Awaitable<void>
  /**
   * Keeps a reply streaming: returns how many leading characters of the buffered text `onOutput` can check without
   * seeing the rest. Without this hook, `onOutput` gets the whole text. A throw or an invalid count blocks the reply.
   */
  splitOutput?(text: string): number
  /** After each model call. A throw is reported. */
  onAfterTurn?(event: AfterTurnEvent): Awaitable<void>
  /** The first step of a tool call: rewrite its arguments. A throw blocks the call. */
  onToolInput?(event: ToolInputEvent): Awaitable<void>
  /**
   * The gate: block a call, ask for approval or respond. Fires after rewriting and validation. A throw blocks the call.
   */
  onToolCall?(event: ToolCallEvent): Awaitable<void>
  /**
   * Wraps the tool's run, with the first plugin outermost. A throw before `run` blocks the call. A later throw is
   * reported.
   */
  onToolRun?(event: ToolRunEvent): Awaitable<void>
  /** Once for every call, before its result enters history. A throw withholds the result from the model. */
  onToolResult?(event: ToolResultEvent): Awaitable<void>
  /** However an invocation ends, before its last save. A throw is reported. */
  onInvokeEnd?(event: InvokeEndEvent): Awaitable<void>
  /**
   * When the conversation is deleted: remove what the plugin stored for it. A throw fails `delete`, which can be
   * repeated.
   */
  onDelete?(agent: AgentHandle): Awaitable<void>
}
