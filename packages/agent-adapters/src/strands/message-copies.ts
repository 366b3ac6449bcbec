import type { ContentBlock, Message, ToolResultContent } from '@strands-agents/sdk'

type Block = ContentBlock | ToolResultContent

/**
 * Strands clones the whole history for each model call. This returns the earlier copy of each unchanged message, so
 * that the host can compare messages by identity, and the new clones are garbage-collected early.
 */
export function reuseCopies(earlier: readonly Message[], messages: readonly Message[]): Message[] {
  return messages.map((message, index) => {
    const copy = earlier[index]
    const isSame =
      copy?.trackingId === message.trackingId && copy.role === message.role && areSame(copy.content, message.content)
    return isSame ? copy : message
  })
}

function areSame(left: readonly Block[], right: readonly Block[]): boolean {
  return left.length === right.length && left.every((block, index) => isSame(block, right[index] as Block))
}

function isSame(a: Block, b: Block): boolean {
  if (a.type === 'textBlock' && b.type === 'textBlock') return a.text === b.text
  if (a.type === 'toolResultBlock' && b.type === 'toolResultBlock') {
    return a.toolUseId === b.toolUseId && a.status === b.status && areSame(a.content, b.content)
  }
  if (a.type === 'toolUseBlock' && b.type === 'toolUseBlock') {
    const isSameCall = a.toolUseId === b.toolUseId && a.name === b.name && a.reasoningSignature === b.reasoningSignature
    return isSameCall && JSON.stringify(a.input) === JSON.stringify(b.input)
  }
  return JSON.stringify(a) === JSON.stringify(b)
}
