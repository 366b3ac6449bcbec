import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'
import type { Reporter } from 'vitest/node'

const packages = fileURLToPath(new URL('packages', import.meta.url))

/** A suite that needs a program says in its name how to get it. With FAIL_ON_SKIP set, a skip fails the run. */
const skipReporter: Reporter = {
  onTestRunEnd(modules) {
    const skipped = modules.flatMap((module) => [...module.children.allTests('skipped')])
    const names = new Set(skipped.map((test) => test.fullName.split(' > ')[0]))
    if (names.size === 0 || process.argv.includes('-t')) return
    console.log(`Skipped:\n${[...names].map((name) => `  ${name}`).join('\n')}\n`)
    if (process.env.FAIL_ON_SKIP) process.exitCode = 1
  },
}

export default defineConfig({
  // Tests run on the source, with no build between an edit and a run. apps/checks tests what is built.
  resolve: {
    alias: [
      { find: /^@org\/([\w-]+)$/, replacement: `${packages}/$1/src/index.ts` },
      { find: /^@org\/([\w-]+)\/([\w-]+)$/, replacement: `${packages}/$1/src/$2/index.ts` },
    ],
  },
  test: {
    include: ['{packages,apps}/*/test/**/*.test.ts'],
    env: { AWS_EC2_METADATA_DISABLED: 'true' },
    reporters: ['default', skipReporter],
    // Most of the time goes to waiting on servers and child processes.
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
})
