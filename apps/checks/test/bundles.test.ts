import { runInNewContext } from 'node:vm'
import { gzipSync } from 'node:zlib'
import { scriptedModel } from '@org/agent-testing'
import { build } from 'esbuild'
import { expect, it } from 'vitest'
import { packageNamed, ROOT } from '../src/workspace'

function bundle(name, format) {
  const entryPoints = [packageNamed(name).entries.find(({ specifier }) => specifier === name).code]
  // Without its own tsconfig, esbuild would follow the workspace's paths to the source.
  const options = { bundle: true, minify: true, platform: 'browser', write: false, metafile: true, tsconfigRaw: {} }
  return build({ ...options, absWorkingDir: ROOT, entryPoints, format, globalName: 'bundled' })
}

// The loop's target is 35 kB, which it misses: see docs/benchmark.md. This limit only keeps it from growing unnoticed.
it.each([
  ['@org/agent-core', 3000],
  ['@org/agent', 45_000],
])('%s, with all that it imports, is at most %i bytes minified and gzipped', async (name, limit) => {
  const { length } = gzipSync((await bundle(name, 'esm')).outputFiles[0].contents, { level: 9 })
  console.log(`${name}: ${length} bytes minified and gzipped`)
  expect(length).toBeLessThanOrEqual(limit)
})

it('@org/agent bundles for a browser from our own files alone, and runs without Node', async () => {
  const { metafile, outputFiles, warnings } = await bundle('@org/agent', 'iife')
  expect(warnings).toEqual([])
  expect(Object.keys(metafile.inputs).filter((path) => !/^packages\/agent(-core|-host)?\/dist\//.test(path))).toEqual(
    [],
  )
  expect(Object.values(metafile.outputs).flatMap(({ imports }) => imports)).toEqual([])

  const web = {
    AbortController,
    URL,
    TextDecoder,
    TextEncoder,
    crypto,
    performance,
    queueMicrotask,
    setTimeout,
    clearTimeout,
    setInterval,
    clearInterval,
  }
  const { Agent } = runInNewContext(`${outputFiles[0].text}; bundled`, web)
  expect((await new Agent({ model: scriptedModel(['Hello.']) }).invoke('Hi.')).text).toBe('Hello.')
})
