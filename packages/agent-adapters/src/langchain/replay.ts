import type { CallbackManagerForLLMRun } from '@langchain/core/callbacks/manager'
import { BaseChatModel, type LangSmithParams } from '@langchain/core/language_models/chat_models'
import { type AIMessage, AIMessageChunk, type BaseMessage } from '@langchain/core/messages'
import { ChatGenerationChunk, type ChatResult } from '@langchain/core/outputs'
import type { ModelInfo } from '@org/agent-core'
import { fieldsOf } from './messages'

/**
 * A fake model that returns one given reply. With `onOutput`, the real model call is hidden from the run's callbacks.
 * Invoking this model afterwards sends them the checked reply, so each kind of stream gets it in its usual form.
 */
export class CheckedReply extends BaseChatModel {
  readonly #reply: AIMessage
  readonly #model: ModelInfo

  constructor(reply: AIMessage, model: ModelInfo) {
    super({})
    this.#reply = reply
    this.#model = model
  }

  _llmType(): string {
    return 'checked-reply'
  }

  override getLsParams(): LangSmithParams {
    return { ls_model_type: 'chat', ls_model_name: this.#model.modelId }
  }

  async _generate(): Promise<ChatResult> {
    return { generations: [{ text: this.#reply.text, message: this.#reply }] }
  }

  override async *_streamResponseChunks(
    _messages: BaseMessage[],
    _options: unknown,
    run?: CallbackManagerForLLMRun,
  ): AsyncGenerator<ChatGenerationChunk> {
    const { text, tool_calls = [] } = this.#reply
    const tool_call_chunks = tool_calls.map(({ id, name, args }, index) => ({
      id,
      name,
      index,
      args: JSON.stringify(args),
    }))
    const chunk = new ChatGenerationChunk({
      text,
      message: new AIMessageChunk({ ...fieldsOf(this.#reply), tool_call_chunks }),
    })
    yield chunk
    await run?.handleLLMNewToken(text, undefined, undefined, undefined, undefined, { chunk })
  }
}
