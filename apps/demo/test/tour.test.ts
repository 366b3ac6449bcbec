import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { describe, expect, it } from 'vitest'
import { inTerminal, piped, scratch, start } from './demo'

const shopsIn = (dir) => readdirSync(dir).filter((name) => name.startsWith('shop-'))

describe('the tour', { timeout: 180_000 }, () => {
  it('shows what each plugin does with no key, in plain text, and writes the report', async () => {
    const cwd = scratch()
    const env = { CI: 'true', TMPDIR: cwd }
    const { stdout, stderr, code } = await piped(['--report', 'out/tour.html'], { cwd, env })
    expect([code, stderr]).toEqual([0, ''])
    for (const line of [
      /The user and both models are scripted/,
      /redaction +hid 1 value \(email\) in the message/,
      /environment +found .* AGENTS\.md/,
      /injector +clock: The time is \d\d:\d\d UTC/,
      /email = '\[EMAIL_\w+\]'\n +redaction +restored 1 value[^›]* wallet +failed +wallet timeout\n/,
      /offloader +stored [\d,]+ characters/,
      /retrieve +ref: offload-.*\n +(\d+)\n.*\n\nIt is one of \1 wallet payments/,
      /router +scripted-main failed: Overloaded → falling back to scripted-backup/,
      /deploy the fix\.\n\n +steering +rule staging-first is on/,
      /guardrails +✘ query blocked: DELETE/,
      /todos +▸ Deploying to staging/,
      /todos +1 of 2 done/,
      /production\n +guardrails +A production deploy needs approval\.\n.*rejected.*\n.*✘ deploy blocked/,
      /compaction +the window was full: summarised \d+ messages.*\n\nCheckout 2\.4\.1 is on staging/,
      /metrics +8 turns · 8 tool calls, 2 blocked/,
    ]) {
      expect(stdout).toMatch(line)
    }
    expect(stdout).not.toMatch(/[^\P{Cc}\n]|warning/u)
    const report = readFileSync(join(cwd, 'out/tour.html'), 'utf8')
    expect(report).toContain('scripted-backup')
    expect(report).not.toContain('@example.com')
    expect(shopsIn(cwd)).toEqual([])
  })

  it('fits two screens of 30 lines at 100 columns', async () => {
    const tour = inTerminal([])
    expect(await tour.exited).toBe(0)
    expect(tour.screen()).toMatch(/^A tour of[\s\S]*apps\/demo\/src\/agent\.ts/)
    expect(tour.screen().split('\n').length).toBeLessThan(60)
  })

  it('leaves nothing behind when it is interrupted', async () => {
    const dir = scratch()
    const child = start([], { env: { TMPDIR: dir } })
    await once(child.stdout, 'data')
    expect(shopsIn(dir)).toHaveLength(1)
    child.kill('SIGINT')
    const [stderr, [code]] = await Promise.all([text(child.stderr), once(child, 'exit')])
    expect([code, stderr, shopsIn(dir)]).toEqual([130, '', []])
  })
})
