import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, describe, expect, inject, it } from 'vitest'
import { APP_MANIFEST } from '../src/installed-app'
import { startRegistry } from '../src/registry'
import { run, Scratch } from '../src/scratch'

const scratch = new Scratch()
const registry = await startRegistry(scratch.folder('registry'))
afterAll(() => {
  registry.close()
  scratch.remove()
})

const fixtures = join(import.meta.dirname, 'fixtures')
const current = (...names) => names.map((name) => inject('tarballs')[`@org/${name}`])
const released = (...names) => names.map((name) => join(fixtures, `released/org-${name}-1.0.0.tgz`))

async function appWith(name, tarballs) {
  const app = scratch.folder(name, { '.npmrc': registry.npmrc, 'package.json': APP_MANIFEST })
  await run(app, 'npm', 'install', ...tarballs)
  copyFileSync(join(fixtures, 'mixed-versions.mjs'), join(app, 'app.mjs'))
  return async (...plugins) => JSON.parse(await run(app, 'node', 'app.mjs', ...plugins))
}

describe('mixed versions', { timeout: 600_000 }, () => {
  it("1.0 plugins work on today's host, beside a new one", async () => {
    const runWith = await appWith('old-plugins', [
      ...current('agent', 'agent-core', 'agent-host', 'plugin-redaction'),
      ...released('plugin-guardrails', 'plugin-steering', 'plugin-injector', 'plugin-todos'),
    ])
    const { sent, deploys, error } = await runWith('redaction', 'toolRule', 'steering', 'injector', 'todos')

    expect(error).toBeUndefined()
    expect(deploys).toBe(0)
    for (const text of ['Frozen.', 'Test first.', 'It is Friday.', 'todo_write', '[EMAIL_'])
      expect(sent).toContain(text)
    expect((await runWith()).deploys).toBe(1)
  })

  it('a new guard on a 1.0 host fails before the model is called, and says why', async () => {
    const runWith = await appWith('old-host', [
      ...released('agent', 'agent-host'),
      ...current('agent-core', 'plugin-redaction', 'plugin-guardrails'),
    ])
    for (const guard of ['redaction', 'inputRule']) {
      const { sent, error } = await runWith(guard)
      expect(sent).toBe('[]')
      expect(error.message).toMatch(/does not support onInput.*Upgrade @org\/agent/)
    }
    // A rule that needs nothing new keeps working there.
    expect(await runWith('toolRule')).toMatchObject({ deploys: 0, sent: expect.stringContaining('Frozen.') })
  })

  it('npm refuses a new guard beside the 1.0 core', async () => {
    const tarballs = [...released('agent', 'agent-host', 'agent-core'), ...current('plugin-redaction')]
    await expect(appWith('old-core', tarballs)).rejects.toThrow(/peer @org\/agent-core@"\^1\.[1-9]/)
  })
})
