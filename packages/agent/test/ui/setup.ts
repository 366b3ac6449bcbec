import { MemoryStorage } from '@org/agent-storage'
import { scriptedModel } from '@org/agent-testing'
import { expect, vi } from 'vitest'
import { Agent } from '../../src'
import { chatMessages, chatResponse } from '../../src/ui'
import { listen, openPage, outline } from './chat-page'

/** A server that makes a new agent on a scripted model for each request, and a page that is open on it. */
export async function setup(script, { chat = {}, view = {}, ...options } = {}) {
  const model = scriptedModel(script)
  const storage = new MemoryStorage()
  const agent = () => new Agent({ model, session: { id: 'chat', storage }, ...options })
  const [errors, work] = [[], []]
  const api = await listen(async (request) => {
    if (request.method === 'GET') return Response.json(await chatMessages(agent(), view))
    return chatResponse(agent(), await request.json().catch(() => null), {
      onError: (error) => void errors.push(error),
      waitUntil: (promise) => work.push(promise),
      ...view,
      ...chat,
    })
  })
  const page = await openPage(api)
  const reload = () => openPage(api)
  return {
    ...{ model, storage, agent, errors, page, reload, api },
    idle: () => Promise.all(work),
    post: (body) => fetch(api, { method: 'POST', body: typeof body === 'string' ? body : JSON.stringify(body) }),
    expectSameAfterReload: async (shown = page) => expect(outline(await reload())).toEqual(outline(shown)),
  }
}

export const said = (text, id = 'm1') => ({ messages: [{ id, role: 'user', parts: [{ type: 'text', text }] }] })

/** Decides the page's first open approval, and waits for the request that this sends. */
export async function decide(page, decision) {
  const { approval } = page.messages.flatMap(({ parts }) => parts).find(({ state }) => state === 'approval-requested')
  await page.addToolApprovalResponse({ id: approval.id, ...decision })
  await new Promise((resolve) => setTimeout(resolve))
  await vi.waitUntil(() => page.status === 'ready' || page.status === 'error', { timeout: 20_000 })
}

export const until = (test) => vi.waitUntil(test, { timeout: 20_000, interval: 5 })
