import { describe, expect, it } from 'vitest'
import { askWeather, PROVIDERS, sent, textsOf } from '../../agent/test/providers/routes'
import { startApp } from './apps'

const overloaded = { status: 529, message: 'Overloaded' }
const looking = (city) => ({ reasoning: `I need ${city}.`, text: 'Looking.', calls: [askWeather(city)] })
const halfReply = { text: 'Half a', calls: [askWeather('Rome')] }
const pairsOf = (providers) => providers.flatMap((from) => providers.flatMap((to) => (from === to ? [] : [[from, to]])))

describe.each([
  ['loop', PROVIDERS],
  ['ai-sdk', PROVIDERS],
  ['strands', ['Anthropic', 'OpenAI Responses']],
  ['langchain', ['Anthropic', 'OpenAI Chat']],
])('in %s', (host, providers) => {
  it.each(pairsOf(providers))('falls back from %s to %s within a tool loop, and returns', async (from, to) => {
    const { send, own, backup, ran } = await startApp(
      host,
      [from, [looking('Oslo'), 'Sunny.', looking('Rome'), overloaded, 'Both are sunny.', 'Bye.']],
      [to, [looking('Lima')]],
    )
    await send('Oslo?')
    const outcome = await send('Rome and Lima?').catch((error) => error.message)

    expect([own.rejections, backup.rejections]).toEqual([[], []])
    expect(outcome).toBe('Both are sunny.')
    expect(await send('Thanks.')).toBe('Bye.')
    expect(ran).toEqual(['Oslo', 'Rome', 'Lima'])
    const cities = (request) => sent(request, 'call').map(({ args }) => args.city)
    expect(backup.requests.map(cities)).toEqual([['Oslo', 'Rome']])
    expect(cities(own.requests.at(-1))).toEqual(['Oslo', 'Rome', 'Lima'])
  })

  describe.each(providers.map((from, index) => [from, providers.at(index - 1)]))(
    'when %s is overloaded in mid-stream',
    (from, to) => {
      const breaking = (reply, options) =>
        startApp(host, [from, [looking('Oslo'), { ...reply, fault: 'overload' }]], [to, ['Sunny.']], options)

      it(`${to} answers, if nothing was said yet`, async () => {
        const { send, backup } = await breaking({})
        expect(await send('Oslo?')).toBe('Sunny.')
        expect(backup.rejections).toEqual([])
      })

      it('the half reply is replaced or fails the run, and its call never runs', async () => {
        const { send, backup, ran } = await breaking(halfReply)
        // Only our loop can tell its listeners to discard text that it has streamed.
        expect(await send('Oslo?').catch(() => 'failed')).toBe(host === 'loop' ? 'Sunny.' : 'failed')
        expect(ran).toEqual(['Oslo'])
        expect(backup.requests).toHaveLength(host === 'loop' ? 1 : 0)
      })

      it(`${to} answers, if onOutput held the half reply back`, async () => {
        const { send, backup, ran } = await breaking(halfReply, { plugins: [{ name: 'holding', onOutput() {} }] })
        expect(await send('Oslo?')).toBe('Sunny.')
        expect(ran).toEqual(['Oslo'])
        expect(textsOf(backup.requests[0])).not.toContain('Half a')
      })
    },
  )
})

it("replaces a half reply in LangChain's invoke, where nobody has seen it", async () => {
  const broken = ['Anthropic', [{ ...halfReply, fault: 'overload' }]]
  const { send, ran } = await startApp('langchain', broken, ['Anthropic', ['Sunny.']], { streamed: false })
  expect([await send('Oslo?'), ran]).toEqual(['Sunny.', []])
})

it('falls back from a stalled model', async () => {
  const stalled = ['Anthropic', [{ text: 'Half a', fault: 'stall' }]]
  const { send, own } = await startApp('loop', stalled, ['Google', ['Sunny.']], { stallTimeoutMs: 1000 })
  expect(await send('Oslo?')).toBe('Sunny.')
  expect(own.requests).toHaveLength(1)
})
