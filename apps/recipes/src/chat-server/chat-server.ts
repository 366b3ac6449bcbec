import type { AgentError } from '@org/agent'
import { type ChatMessage, chatMessages, chatResponse } from '@org/agent/ui'
import { Hono } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import { csrf } from 'hono/csrf'
import { z } from 'zod'
import { type SupportOptions, supportAgents } from './support-agent'

export interface User {
  readonly id: string
  readonly isStaff: boolean
}

export interface ChatServerOptions extends SupportOptions {
  /** Your own sign-in: returns the user of a verified cookie or token. */
  readonly authenticate: (request: Request) => Promise<User | undefined>
}

const MAX_BODY_BYTES = 4 * 1024 * 1024
const VIEW = { reasoning: false }
const DECISION = z.object({ approved: z.boolean(), reason: z.string().optional() })
const STATUS: Readonly<Record<string, 409 | 410>> = { SESSION_BUSY: 409, UNKNOWN_APPROVAL: 410, SESSION_DELETED: 410 }
const AFTER_THE_CALL = ['MODEL_FAILED', 'MODEL_INTERRUPTED']

/** A rewind cannot undo a call, so the model would forget what it has done. */
const changesNothing = ({ parts }: ChatMessage): boolean =>
  parts.every(({ type }) => type !== 'tool-refund' && type !== 'tool-cancel_order')

/** A support chat for `useChat`. Customers confirm their own cancellations, and staff decide refunds. */
export function chatServer(options: ChatServerOptions): Hono<{ Variables: { user: User } }> {
  const agentFor = supportAgents(options)
  const app = new Hono<{ Variables: { user: User } }>()

  app.use(csrf(), async (c, next) => {
    const user = await options.authenticate(c.req.raw)
    if (!user) return c.text('Sign in first.', 401)
    c.set('user', user)
    c.header('cache-control', 'no-store')
    return next()
  })
  app.post('*', bodyLimit({ maxSize: MAX_BODY_BYTES }))

  app.get('/chats/:chat', async (c) => c.json(await chatMessages(agentFor(c.var.user.id, c.req.param('chat')), VIEW)))

  app.post('/chats/:chat', async (c) => {
    const customerId = c.var.user.id
    return chatResponse(agentFor(customerId, c.req.param('chat')), await c.req.json().catch(() => null), {
      ...VIEW,
      requestContext: { customerId },
      canDecide: ({ toolName }) => toolName === 'cancel_order',
      decidedBy: customerId,
      canRewind: (removed) => removed.every(changesNothing),
    })
  })

  app.delete('/chats/:chat', async (c) => {
    await agentFor(c.var.user.id, c.req.param('chat')).delete()
    return c.body(null, 204)
  })

  // Staff are customers too, and may not decide their own refunds.
  app.use('/staff/:customer/*', async (c, next) => {
    const { id, isStaff } = c.var.user
    return isStaff && id !== c.req.param('customer') ? next() : c.text('You are not allowed to do this.', 403)
  })

  app.get('/staff/:customer/chats/:chat/approvals', async (c) => {
    const agent = agentFor(c.req.param('customer'), c.req.param('chat'))
    await agent.load()
    return c.json(agent.approvals)
  })

  app.post('/staff/:customer/chats/:chat/approvals/:id', async (c) => {
    const { customer: customerId, chat, id } = c.req.param()
    const { data } = DECISION.safeParse(await c.req.json().catch(() => null))
    if (!data) return c.text('Send JSON with "approved" as true or false, and perhaps a "reason".', 400)
    // The call resumes with this request's context. It has to act for the customer, and not for the approver.
    const options = { requestContext: { customerId } }
    try {
      const decisions = [{ ...data, id, by: c.var.user.id }]
      const { stopReason } = await agentFor(customerId, chat).invoke({ decisions }, options)
      return c.json({ stopReason })
    } catch (error) {
      // The model is called after the refund. A plain error would make staff think that nothing was paid.
      if (!AFTER_THE_CALL.includes((error as AgentError).code)) throw error
      console.error(error)
      return c.text('The decision was carried out and saved, but the assistant could not write its reply.', 202)
    }
  })

  app.onError((error, c) => {
    if ('getResponse' in error) return error.getResponse()
    const { code } = error as AgentError
    const status = STATUS[code]
    if (status) return c.text(code, status)
    console.error(error)
    return c.text('Something went wrong.', 500)
  })
  return app
}
