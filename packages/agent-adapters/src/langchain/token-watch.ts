import { BaseCallbackHandler, callbackHandlerPrefersStreaming } from '@langchain/core/callbacks/base'
import { CallbackManager } from '@langchain/core/callbacks/manager'
import type { AIMessageChunk } from '@langchain/core/messages'
import type { AttemptProgress } from '@org/agent-host'
import { runConfig } from './run-config'

/**
 * LangChain sends tokens straight to the run's callbacks, bypassing middleware. This handler tracks whether one attempt
 * has streamed anything, and can hide its tokens from those callbacks.
 */
export class TokenWatch extends BaseCallbackHandler {
  readonly name = 'agent-plugins'
  override awaitHandlers = true
  lc_prefer_streaming = false
  #began = false
  #hasContent = false
  #hasListeners = false

  get progress(): AttemptProgress {
    return { began: this.#began, streamed: this.#hasContent && this.#hasListeners }
  }

  /**
   * Runs `send`. With `hides`, the run's callbacks do not see the model call. No stream sees it either, because all
   * streams are fed by callbacks. The callbacks are swapped in the node's config, which `createAgent` passes to the
   * model. That also covers a model that a later middleware substitutes.
   */
  async around<Reply>(send: () => Reply | Promise<Reply>, hides: boolean): Promise<Reply> {
    const config = runConfig()
    const { callbacks } = config
    const manager = CallbackManager.configure(callbacks) ?? new CallbackManager()
    this.#hasListeners = !hides && manager.handlers.length > 0
    // Providers refuse a long reply that is not streamed, so a streamed run's request stays a streamed one.
    this.lc_prefer_streaming = hides && manager.handlers.some(callbackHandlerPrefersStreaming)
    config.callbacks = hides ? [this] : manager.copy([this])
    try {
      return await send()
    } finally {
      config.callbacks = callbacks
    }
  }

  override handleLLMNewToken(
    ...[token, , , , , fields]: Parameters<Required<BaseCallbackHandler>['handleLLMNewToken']>
  ): void {
    const chunk = (fields?.chunk as { message?: AIMessageChunk } | undefined)?.message
    this.#began = true
    this.#hasContent ||= Boolean(token || chunk?.content.length || chunk?.tool_call_chunks?.length)
  }

  override handleChatModelStreamEvent({ event }: { readonly event: string }): void {
    this.#began = true
    this.#hasContent ||= event.startsWith('content-block')
  }
}
