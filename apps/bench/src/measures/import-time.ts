import { ensure } from '../checks'
import type { Sample } from './sample'

/** Only the first call in a process means anything. */
export async function measureImport(packages: readonly string[]): Promise<Sample> {
  await import('zod')
  await import('zod/v4')
  const startedAt = performance.now()
  const modules: object[] = await Promise.all(packages.map((name) => import(name)))
  const importMs = performance.now() - startedAt
  ensure(modules.length > 0 && modules.every((module) => Object.keys(module).length > 0), 'nothing was imported')
  return { importMs }
}
