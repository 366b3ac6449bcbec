import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { describe, expect, it } from 'vitest'
import { piped, scratch, start } from './demo'

const shopsIn = (dir) => readdirSync(dir).filter((name) => name.startsWith('shop-'))

describe('the tour', { timeout: 180_000 }, () => {
  it('shows each plugin at work with no key, in plain text, and writes the report', async () => {
    const cwd = scratch()
    const env = { CI: 'true', TMPDIR: cwd }
    const { stdout, stderr, code } = await piped(['--report', 'out/tour.html'], { cwd, env })
    expect([code, stderr]).toEqual([0, ''])
    for (const line of [
      /replies and the user are scripted/,
      /environment +found .* AGENTS\.md/,
      /injector +clock: The time is \d\d:\d\d UTC/,
      /offloader +stored [\d,]+ characters/,
      /retrieve +ref: offload-.*\n.*\n.*\n.*\n.*wallet timeout/,
      /Wallet payments have timed out \d+ times/,
      /deploy the fix\.\n\n +steering +rule staging-first is on/,
      /guardrails +✘ query blocked: DELETE/,
      /todos +▸ Deploying to staging/,
      /todos +1 of 3 done/,
      /production\n +guardrails +A production deploy needs approval\.\n.*rejected.*\n.*✘ deploy blocked/,
      /Total +9 +7 +0 +2 /,
    ]) {
      expect(stdout).toMatch(line)
    }
    expect(stdout).not.toMatch(/[^\P{Cc}\n]|warning/u)
    expect(readFileSync(join(cwd, 'out/tour.html'), 'utf8')).toContain('Saved by offloading')
    expect(shopsIn(cwd)).toEqual([])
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
