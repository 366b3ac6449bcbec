import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { NEEDS_POSTGRES, postgresMissing, startPostgres } from '../../../packages/agent-storage/test/postgres-server'
import { NEEDS_SEAWEED, seaweedMissing, startSeaweed } from '../../../packages/agent-storage/test/seaweed'
import { linkEverything } from '../src/example-compiler'
import { Scratch, writeFiles } from '../src/scratch'
import { bundleWorker, startWorker } from '../src/workerd'
import { packageNamed, packages, ROOT } from '../src/workspace'

const specifiers = packages.flatMap(({ entries }) => entries.map(({ specifier }) => specifier))
const rows = readFileSync(join(ROOT, 'docs/runtimes.md'), 'utf8').matchAll(/^\| (`@org\/.*?) \| (.*?) \|/gm)
const documented = Object.fromEntries(
  [...rows].flatMap(([, names, verdict]) => names.split(', ').map((name) => [name.slice(1, -1), verdict])),
)

/** The error behind each "No", so that a broken probe cannot pass for one. */
const WHY_NOT = {
  '@org/agent-harness': 'spawn method is not implemented',
  '@org/agent-sandbox': 'spawn method is not implemented',
  '@org/agent-storage/file': 'operation not permitted',
  '@org/agent-storage/s3': 'DOMParser is not defined',
  '@org/create-plugin': 'no such file or directory',
  '@org/plugin-guardrails/sql': 'fetching of the wasm failed',
  '@org/plugin-steering/files': 'no such file or directory',
}

const WORKER = `
import { PROBES, probePlugins } from './edge-probes.js'
const entries = { ${specifiers.map((name) => `'${name}': () => import('${name}')`).join(', ')} }
export default {
  async fetch(request) {
    const { specifier, servers } = await request.json()
    try {
      await (PROBES[specifier] ?? probePlugins)(await entries[specifier](), servers)
      return new Response('ok')
    } catch (error) {
      return new Response(String(error))
    }
  },
}`

const scratch = new Scratch()
const stops = []
const servers = {}
const workers = []

beforeAll(async () => {
  const probes = readFileSync(new URL('fixtures/edge-probes.js', import.meta.url), 'utf8')
  const dir = scratch.folder('worker', { 'worker.js': WORKER, 'edge-probes.js': probes })
  linkEverything(dir)
  // A worker may do its work only inside a request, so what follows an example's imports becomes a function.
  const examples = join(packageNamed('@org/agent-adapters').dir, 'examples')
  for (const file of readdirSync(examples)) {
    const source = readFileSync(join(examples, file), 'utf8')
    writeFiles(dir, { [`examples/${file}`]: `${source.replace('\n\n', '\nexport default async function () {\n')}}` })
  }
  await bundleWorker(dir)
  for (const nodeCompat of [false, true]) workers.push(await startWorker(dir, nodeCompat))
})

afterAll(async () => {
  for (const { stop } of [...workers, ...stops]) await stop()
  scratch.remove()
})

async function expectAsDocumented(specifier) {
  const body = JSON.stringify({ specifier, servers })
  const [plain, withNode] = await Promise.all(
    workers.map(async ({ url }) => (await fetch(url, { method: 'POST', body })).text()),
  )
  const seen = `Without nodejs_compat: ${plain}\nWith it: ${withNode}\nThe row in docs/runtimes.md`
  const verdict = withNode !== 'ok' ? 'No' : plain === 'ok' ? 'Yes' : 'With `nodejs_compat`'
  expect(documented[specifier], seen).toBe(verdict)
  expect(withNode).toMatch(WHY_NOT[specifier] ?? /^ok$/)
}

describe('in workerd, as docs/runtimes.md says', () => {
  it.each(specifiers.filter((name) => !/storage\/(postgres|s3)$/.test(name)))('%s', expectAsDocumented)

  it('and the page names no other entry', () =>
    expect(specifiers).toEqual(expect.arrayContaining(Object.keys(documented))))
})

describe.skipIf(postgresMissing)(`PostgresStorage in workerd ${NEEDS_POSTGRES}`, () => {
  it('is as docs/runtimes.md says', async () => {
    const postgres = await startPostgres()
    stops.push(postgres)
    servers.postgres = postgres.url
    await expectAsDocumented('@org/agent-storage/postgres')
  })
})

describe.skipIf(seaweedMissing)(`S3Storage in workerd ${NEEDS_SEAWEED}`, () => {
  it('is as docs/runtimes.md says', { timeout: 180_000 }, async () => {
    const s3 = await startSeaweed()
    stops.push(s3)
    servers.s3 = s3.env
    await expectAsDocumented('@org/agent-storage/s3')
  })
})
