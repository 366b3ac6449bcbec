import { MemoryStorage } from '@org/agent-storage'
import { scriptedModel } from '@org/agent-testing'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { lines, listen, openPage } from '../../../packages/agent/test/ui/chat-page'
import { decide } from '../../../packages/agent/test/ui/setup'
import { chatServer } from '../src/chat-server/chat-server'

/** The scripted model calls the tool that the user names. A user whose name starts with "staff" is staff. */
async function setup({ answer = () => 'Done.', notify } = {}) {
  const [done, notices] = [[], []]
  const record = (action) => async (customerId, orderId) => {
    done.push([action, customerId, orderId])
    return 'OK'
  }
  const { fetch: handle } = chatServer({
    model: scriptedModel(({ prompt }) => {
      const { role, content } = prompt.at(-1)
      const args = { orderId: 'o1', customerId: 'someone else' }
      return role === 'tool' ? answer() : { calls: [{ toolName: content[0].text, args }] }
    }),
    storage: new MemoryStorage(),
    shop: { listOrders: async (id) => [`order of ${id}`], cancelOrder: record('cancel'), refund: record('refund') },
    notifyStaff(notice) {
      notices.push(notice)
      return notify?.()
    },
    async authenticate({ headers }) {
      const id = headers.get('x-user')
      return id ? { id, isStaff: id.startsWith('staff') } : undefined
    },
  })
  const url = await listen(handle)
  const open = (user) => openPage(`${url}/chats/c1`, { 'x-user': user })
  const send = (user, method, path, body, type = 'application/json') =>
    fetch(url + path, { method, headers: { 'x-user': user, 'content-type': type }, body: JSON.stringify(body) })

  async function askForRefund(user) {
    const page = await open(user)
    await page.sendMessage({ text: 'refund' })
    const { customerId, chatId, approvalId } = notices.at(-1)
    const list = `/staff/${customerId}/chats/${chatId}/approvals`
    return { page, list, approval: `${list}/${approvalId}` }
  }
  return { done, open, send, askForRefund }
}

const YES = { approved: true }

describe('the chat server', () => {
  it("keeps two customers' chats of one name apart", async () => {
    const { open, send } = await setup()
    await (await open('u1')).sendMessage({ text: 'list_orders' })
    expect((await open('u2')).messages).toEqual([])
    await send('u2', 'DELETE', '/chats/c1')
    expect(lines((await open('u1')).lastMessage)).toEqual([
      'tool-list_orders output-available ["order of u1"]',
      'Done.',
    ])
    await send('u1', 'DELETE', '/chats/c1')
    expect((await open('u1')).messages).toEqual([])
  })

  it("lets a customer confirm their own cancellation, and nobody else's", async () => {
    const { open, done } = await setup()
    const [own, other] = [await open('u1'), await open('u2')]
    await own.sendMessage({ text: 'cancel_order' })
    other.messages = own.messages
    await decide(other, YES)
    expect(other.error.statusCode).toBe(410)
    await decide(own, YES)
    expect(done).toEqual([['cancel', 'u1', 'o1']])
  })

  it.each(['u1', 'staff1'])('does not let %s approve their own refund, by either route', async (user) => {
    const { askForRefund, send, done } = await setup()
    const { page, list, approval } = await askForRefund(user)
    await decide(page, YES)
    expect(page.error.statusCode).toBe(403)
    for (const sender of [user, 'u2']) {
      expect((await send(sender, 'POST', approval, YES)).status).toBe(403)
      expect((await send(sender, 'GET', list)).status).toBe(403)
    }
    expect(done).toEqual([])
  })

  it('refunds the customer once when staff approve, and keeps that in the conversation', async () => {
    const { askForRefund, send, open, done } = await setup()
    const { list, approval } = await askForRefund('u1')
    expect(await (await send('staff1', 'GET', list)).json()).toMatchObject([{ args: { orderId: 'o1' } }])
    expect(await (await send('staff1', 'POST', approval, YES)).json()).toEqual({ stopReason: 'endTurn' })
    expect((await send('staff2', 'POST', approval, YES)).status).toBe(410)
    expect(done).toEqual([['refund', 'u1', 'o1']])

    const page = await open('u1')
    await page.regenerate()
    expect(page.error.statusCode).toBe(403)
    expect(lines((await open('u1')).lastMessage)).toEqual(['tool-refund output-available "OK"', 'Done.'])
  })

  it('tells staff that their decision counts when the model fails after the refund', async () => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
    onTestFinished(() => logged.mockRestore())
    const answer = vi.fn(() => 'Done.').mockReturnValueOnce({ error: { status: 400 } })
    const { askForRefund, send, open, done } = await setup({ answer })
    const response = await send('staff1', 'POST', (await askForRefund('u1')).approval, YES)
    expect([response.status, await response.text()]).toEqual([202, expect.stringContaining('saved')])
    const page = await open('u1')
    await page.sendMessage()
    expect(lines(page.lastMessage)).toEqual(['tool-refund output-available "OK"', 'Done.'])
    expect(done).toHaveLength(1)
  })

  it('survives a notification that fails, and logs it', async () => {
    const logged = vi.spyOn(console, 'warn').mockImplementation(() => {})
    onTestFinished(() => logged.mockRestore())
    const { askForRefund, send } = await setup({ notify: () => Promise.reject(new Error('mail is down')) })
    const { list } = await askForRefund('u1')
    expect(await (await send('staff1', 'GET', list)).json()).toHaveLength(1)
    expect(logged.mock.calls.join()).toContain('mail is down')
  })

  it("refuses a stranger, another site's form, a vague decision and a large body", async () => {
    const { askForRefund, send, done } = await setup()
    const { approval } = await askForRefund('u1')
    expect((await send('', 'GET', '/chats/c1')).status).toBe(401)
    expect((await send('staff1', 'POST', approval, YES, 'text/plain')).status).toBe(403)
    expect((await send('staff1', 'POST', approval, { approved: 'yes' })).status).toBe(400)
    expect((await send('u1', 'POST', '/chats/c1', 'x'.repeat(4 * 1024 * 1024))).status).toBe(413)
    expect(done).toEqual([])
  })
})
