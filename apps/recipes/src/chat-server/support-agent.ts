import { Agent, type LanguageModel, type RequestContext, type Storage, tool } from '@org/agent'
import { GuardrailsPlugin } from '@org/plugin-guardrails'
import { z } from 'zod'

/** Your own services. Each must refuse an order that is not the customer's. */
export interface Shop {
  listOrders(customerId: string): Promise<unknown>
  cancelOrder(customerId: string, orderId: string): Promise<unknown>
  refund(customerId: string, orderId: string, idempotencyKey: string): Promise<unknown>
}

export interface SupportOptions {
  readonly model: LanguageModel | string
  /** S3 or Postgres, when there is more than one worker. */
  readonly storage: Storage
  readonly shop: Shop
  /** Tells staff that a refund waits. It is called once the pause is saved, so they can decide at once. */
  readonly notifyStaff: (request: { customerId: string; chatId: string; approvalId: string }) => unknown
}

/** The customer comes from the server, and never from the model's arguments, which the customer can dictate. */
function customerIn({ customerId }: RequestContext): string {
  if (typeof customerId !== 'string') throw new Error('The request context has no customerId.')
  return customerId
}

/** Call it once for the process. The function that it returns makes an agent for one request. */
export function supportAgents({
  model,
  storage,
  shop,
  notifyStaff,
}: SupportOptions): (customerId: string, chatId: string) => Agent {
  const order = z.object({ orderId: z.string() })
  const tools = [
    tool({
      name: 'list_orders',
      description: "Lists the customer's orders.",
      inputSchema: z.object({}),
      callback: (_, { requestContext }) => shop.listOrders(customerIn(requestContext)),
    }),
    tool({
      name: 'cancel_order',
      description: 'Cancels an order that has not shipped.',
      inputSchema: order,
      callback: ({ orderId }, { requestContext }) => shop.cancelOrder(customerIn(requestContext), orderId),
    }),
    tool({
      name: 'refund',
      description: 'Refunds an order in full.',
      inputSchema: order,
      callback: ({ orderId }, { requestContext, callId }) => shop.refund(customerIn(requestContext), orderId, callId),
    }),
  ]
  const plugins = [
    new GuardrailsPlugin([
      { toolName: 'cancel_order', action: 'ask', message: 'Cancel this order?' },
      { toolName: 'refund', action: 'ask', message: 'A member of staff will check this refund.' },
    ]),
  ]

  return (customerId, chatId) => {
    // Whoever can name a session can read it, so the customer is part of the name. JSON keeps the two ids apart.
    const id = JSON.stringify([customerId, chatId])
    const agent = new Agent({ model, tools, plugins, session: { id, storage }, limits: { turns: 10 } })
    // The agent logs a listener's rejection. One that nobody awaits would end the process.
    agent.events.on('approval:requested', async ({ approval }) => {
      if (approval.toolName === 'refund') await notifyStaff({ customerId, chatId, approvalId: approval.id })
    })
    return agent
  }
}
