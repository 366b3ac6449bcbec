import type { ModelMessage, ToolApprovalRequest, ToolApprovalResponse } from 'ai'

export interface AnsweredApproval {
  readonly request: ToolApprovalRequest
  readonly response: ToolApprovalResponse
}

/** The approval that the SDK is resuming for a call: the last message holds its response, and no result yet. */
export function resumedApproval(messages: readonly ModelMessage[], toolCallId: string): AnsweredApproval | undefined {
  const last = messages.at(-1)
  if (last?.role !== 'tool') return undefined
  if (last.content.some((part) => part.type === 'tool-result' && part.toolCallId === toolCallId)) return undefined
  for (const response of last.content) {
    if (response.type !== 'tool-approval-response') continue
    const request = requestOf(messages, response.approvalId)
    if (request?.toolCallId === toolCallId) return { request, response }
  }
  return undefined
}

function requestOf(messages: readonly ModelMessage[], approvalId: string): ToolApprovalRequest | undefined {
  for (const { role, content } of messages.toReversed()) {
    if (role !== 'assistant' || typeof content === 'string') continue
    const request = content.findLast((part) => part.type === 'tool-approval-request' && part.approvalId === approvalId)
    if (request) return request as ToolApprovalRequest
  }
  return undefined
}
