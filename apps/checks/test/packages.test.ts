import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { basename } from 'node:path'
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core'
import { filterProblems } from '@arethetypeswrong/core/problems'
import { publint } from 'publint'
import { formatMessage } from 'publint/utils'
import { describe, expect, inject, it } from 'vitest'
import { publicTypesOf, REPORTS, reportPathOf } from '../src/public-types'
import { run } from '../src/scratch'
import { packages, ROOT } from '../src/workspace'

const tarballs = inject('tarballs')

describe.each(packages.map((each) => [each.name, each]))('the tarball of %s', (name, each) => {
  const bytes = new Uint8Array(readFileSync(tarballs[name]))

  it('holds a README and the licence', async () => {
    const files = (await run(ROOT, 'tar', '-tzf', tarballs[name])).split('\n')
    expect(files).toEqual(expect.arrayContaining(['package/README.md', 'package/LICENSE']))
  })

  it('names its repository and folder, which trusted publishing requires', () => {
    const { url } = packages[0].manifest.repository
    expect(url).toMatch(/^git\+https:/)
    expect(each.manifest.repository).toEqual({ type: 'git', url, directory: `packages/${basename(each.dir)}` })
  })

  it('passes publint', async () => {
    const { messages, pkg } = await publint({ pack: { tarball: bytes.buffer }, level: 'warning' })
    expect(messages.map((message) => formatMessage(message, pkg))).toEqual([])
  })

  it("passes arethetypeswrong's profile for ES modules", async () => {
    const analysis = await checkPackage(createPackageFromTarballData(bytes))
    expect(analysis.types).toEqual({ kind: 'included' })
    expect(['node16-esm', 'bundler'].flatMap((resolutionKind) => filterProblems(analysis, { resolutionKind }))).toEqual(
      [],
    )
  })

  it('has the public types in its report', () => {
    const report = existsSync(reportPathOf(each)) ? readFileSync(reportPathOf(each), 'utf8') : ''
    expect(publicTypesOf(each), 'If the change is meant, run "npm run types" and add a changeset').toBe(
      report.replaceAll('\r\n', '\n'),
    )
  })
})

it('keeps no report of a package that is gone', () => {
  expect(packages.map((each) => basename(reportPathOf(each)))).toEqual(expect.arrayContaining(readdirSync(REPORTS)))
})
