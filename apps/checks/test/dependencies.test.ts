import { readdirSync, readFileSync } from 'node:fs'
import { basename, dirname, join, resolve, sep } from 'node:path'
import ts from 'typescript'
import { describe, expect, it } from 'vitest'
import { isOurs, packageOf, packages, ROOT } from '../src/workspace'

/** What a package may depend on besides core. One that matches no line may depend on core alone. */
const MAY_USE = [
  [/^plugin-/, /^agent-(storage|sandbox)$/],
  [/^agent(-adapters)?$/, /^agent-host$/],
  [/^agent-testing$/, /^agent(-adapters)?$/],
  [/^agent-harness$/, /^(agent|agent-storage|agent-sandbox|plugin-.*)$/],
]

const SDK = /^(ai$|langchain$|@(ai-sdk|aws-sdk|langchain|strands-agents|modelcontextprotocol|opentelemetry)\/)/

/** Every import in a folder's source, type-only and dynamic ones included. */
function importsIn(dir, skipped) {
  const files = readdirSync(dir, { recursive: true }).filter(
    (path) => path.endsWith('.ts') && dirname(path) !== skipped,
  )
  return files.flatMap((path) =>
    ts.preProcessFile(readFileSync(join(dir, path), 'utf8')).importedFiles.map(({ fileName }) => ({
      specifier: fileName,
      target: resolve(dir, dirname(path), fileName),
    })),
  )
}

function outsideImportsOf(dir, skipped) {
  const leaves = ({ specifier, target }) => !specifier.startsWith('.') || !(target + sep).startsWith(dir + sep)
  return [
    ...new Set(
      importsIn(dir, skipped)
        .filter(leaves)
        .map(({ specifier }) => packageOf(specifier)),
    ),
  ]
}

describe.each(packages.map((each) => [each.name, each]))('%s', (name, { dir, manifest }) => {
  const { dependencies = {}, peerDependencies = {}, peerDependenciesMeta = {} } = manifest
  const declared = { ...dependencies, ...peerDependencies }
  const ours = Object.keys(declared).filter(isOurs)

  it('depends only on the layers below it, by literal ranges', () => {
    const allowed = MAY_USE.find(([user]) => user.test(basename(name)))?.[1]
    expect(ours.filter((other) => other !== '@org/agent-core' && !allowed?.test(basename(other)))).toEqual([])
    for (const other of ours) expect(declared[other]).toMatch(/^\^\d+\.\d+\.\d+$/)
    if (name.startsWith('@org/plugin-')) expect(Object.keys(peerDependencies)).toContain('@org/agent-core')
  })

  it('imports only what it declares', () => {
    const imported = outsideImportsOf(join(dir, 'src')).filter((other) => !other.startsWith('node:'))
    expect(imported.filter((other) => !(other in declared))).toEqual([])
  })

  it('takes every SDK as an optional peer', () => {
    const sdks = Object.keys(declared).filter((other) => SDK.test(other))
    expect(sdks.filter((sdk) => sdk in dependencies || !peerDependenciesMeta[sdk]?.optional)).toEqual([])
  })
})

it('core depends on nothing, not even on Node', () => {
  const { dir, manifest } = packages.find(({ name }) => name === '@org/agent-core')
  expect({ ...manifest.dependencies, ...manifest.peerDependencies }).toEqual({})
  expect(outsideImportsOf(join(dir, 'src'))).toEqual([])
})

it('the workspace has no cycle, which turbo would refuse to build', () => {
  const uses = new Map(
    packages.map(({ name, manifest: { dependencies, peerDependencies, devDependencies } }) => [
      name,
      Object.keys({ ...dependencies, ...peerDependencies, ...devDependencies }).filter(isOurs),
    ]),
  )
  const cyclesFrom = (name, path) =>
    path.includes(name)
      ? [[...path, name].join(' > ')]
      : uses.get(name).flatMap((other) => cyclesFrom(other, [...path, name]))
  expect([...uses.keys()].flatMap((name) => cyclesFrom(name, [])).slice(0, 1)).toEqual([])
})

it("the plugin recipes use only core's public exports", () => {
  expect(outsideImportsOf(join(ROOT, 'apps/recipes/src'), 'chat-server').filter(isOurs)).toEqual(['@org/agent-core'])
})
