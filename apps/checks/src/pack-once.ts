/// <reference types="vitest" />
import type { TestProject } from 'vitest/node'
import { Scratch } from './scratch'
import { packAll } from './tarballs'

declare module 'vitest' {
  interface ProvidedContext {
    /** The path of each package's tarball, by the package's name. */
    tarballs: Record<string, string>
  }
}

/** Vitest's global setup for these checks. A test gets the tarballs with `inject('tarballs')`. */
export async function setup(project: TestProject): Promise<() => void> {
  const scratch = new Scratch()
  project.provide('tarballs', await packAll(scratch.folder('tarballs')))
  return () => scratch.remove()
}
