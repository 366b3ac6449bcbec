export { chatMessages } from './chat-messages'
export { type ChatOptions, chatResponse } from './chat-response'
export type { ChatMessage, ViewOptions } from './parts'
