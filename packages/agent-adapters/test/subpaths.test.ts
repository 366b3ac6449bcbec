import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'

/** The packages that a source file imports, directly or through other files. */
function packagesOf(file, seen = new Set()) {
  if (seen.has(file.href)) return []
  seen.add(file.href)
  return [...readFileSync(file, 'utf8').matchAll(/ from '(.+)'$/gm)].flatMap(([, specifier]) =>
    specifier.startsWith('.')
      ? packagesOf(new URL(`${specifier}.ts`, file), seen)
      : specifier.match(/^(@[^/]+\/)?[^/]+/)[0],
  )
}

test.each([
  ['ai-sdk', ['ai']],
  ['strands', ['@strands-agents/sdk']],
  ['langchain', ['@langchain/core', '@langchain/langgraph', 'langchain', 'zod']],
])('/%s imports its own framework and no other', (subpath, expected) => {
  const imported = packagesOf(new URL(`../src/${subpath}/index.ts`, import.meta.url))
  expect(new Set(imported)).toEqual(new Set(['@org/agent-core', '@org/agent-host', ...expected]))
})
