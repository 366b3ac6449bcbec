import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { afterAll, describe, expect, it } from 'vitest'
import { run, Scratch } from '../src/scratch'
import { packageOf, packages, ROOT } from '../src/workspace'

/** Heavy libraries, and the only entries that may load each when it is imported. */
const HEAVY = [
  [/^ai$/, '@org/agent-adapters/ai-sdk'],
  [/^@strands-agents\//, '@org/agent-adapters/strands'],
  [/^(langchain$|@langchain\/)/, '@org/agent-adapters/langchain'],
  [/^(libpg-query|sqlite3-parser)$/, '@org/plugin-guardrails/sql'],
  [/^unbash$/, '@org/plugin-guardrails/shell'],
  [/^picomatch$/, '@org/plugin-guardrails/path', '@org/plugin-steering'],
  [/^@aws-sdk\//, '@org/agent-storage/s3'],
  [/^@opentelemetry\//, '@org/plugin-metrics/otel'],
  [/^@pydantic\/genai-prices$/, '@org/plugin-metrics/cost'],
  [/^@modelcontextprotocol\//, '@org/agent/mcp'],
  [/^@ai-sdk\//, 'none: a provider is loaded on first use'],
]

const scratch = new Scratch()
afterAll(() => scratch.remove())

const probe = (name, ...args) =>
  run(ROOT, 'node', fileURLToPath(new URL(`fixtures/${name}.mjs`, import.meta.url)), ...args)
const isLibrary = (url) => url.includes('/node_modules/')

/** The libraries that our own files ask for, and then the effects that are ours and not theirs. */
async function importing(file) {
  const lines = (await probe('log-imports', file)).split('\n').filter((line) => line.startsWith('{'))
  const imports = lines.map((line) => JSON.parse(line)).filter(({ from }) => !isLibrary(from))
  const foreign = imports.filter(({ url }) => isLibrary(url) || url.startsWith('node:'))
  return {
    libraries: [...new Set(imports.filter(({ url }) => isLibrary(url)).map(({ specifier }) => packageOf(specifier)))],
    effects: JSON.parse(await probe('log-effects', file, ...foreign.map(({ url }) => url))),
  }
}

describe('importing', () => {
  it.each(packages.flatMap(({ entries }) => entries.map(({ specifier, code }) => [specifier, code])))(
    "%s works with import and require, has no side effect, and loads no other entry's library",
    async (specifier, code) => {
      const { libraries, effects } = await importing(code)
      expect(effects).toEqual([])
      expect(
        libraries.filter((name) => HEAVY.some(([heavy, ...owners]) => heavy.test(name) && !owners.includes(specifier))),
      ).toEqual([])
      if (specifier === '@org/plugin-guardrails' || specifier === '@org/agent') expect(libraries).toEqual([])
    },
  )

  it('is seen to have effects when it does', async () => {
    const dir = scratch.folder('noisy', {
      'node_modules/heavy/index.js': 'globalThis.theirs = 1',
      'noisy.mjs':
        "import 'heavy'; globalThis.ours = 1; setTimeout(() => {}); process.on('exit', () => {}); console.log('hi')",
    })
    expect(await importing(join(dir, 'noisy.mjs'))).toEqual({
      libraries: ['heavy'],
      effects: expect.arrayContaining([
        'started a Timeout',
        'printed hi\n',
        'changed globalThis.ours',
        'changed listeners of exit',
      ]),
    })
  })
})
