import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'

/** A repository with an AGENTS.md, removed when the test ends. */
export async function project() {
  const dir = await mkdtemp(join(tmpdir(), 'adapters-'))
  onTestFinished(() => rm(dir, { recursive: true }))
  await mkdir(join(dir, '.git'))
  await writeFile(join(dir, 'AGENTS.md'), 'Prices are in euros.')
  return dir
}
