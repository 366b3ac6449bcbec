import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'
import type { Reporter } from 'vitest/node'

const packages = fileURLToPath(new URL('packages', import.meta.url))

const ALL = '{packages,apps}/*/test/**/*.test.ts'
const CHECKS = 'apps/checks/test/**/*.test.ts'

/** What `npm run test:unit` leaves out. CONTRIBUTING.md has the rule: a new file needs only the first pattern. */
const SLOW = [
  '{packages,apps}/*/test/**/*.slow.test.ts',
  'apps/{bench,demo}/test/**/*.test.ts',
  'packages/*/test/**/{types,property,*-against-*}.test.ts',
  'packages/{agent-sandbox,plugin-environment,plugin-inspector}/test/**/*.test.ts',
  'packages/agent/test/{mcp,processes}.test.ts',
  'packages/agent/test/providers/{bound-reasoning,failures,model-strings,older-packages}.test.ts',
  'packages/agent-adapters/test/{calls,invocations,langchain-state,plugins,subpaths,support-table}.test.ts',
  'packages/agent-harness/test/{create-harness,shell}.test.ts',
  'packages/agent-storage/test/{file,race,s3,stores}.test.ts',
  'packages/agent-testing/test/check-storage.test.ts',
  'packages/plugin-guardrails/test/{false-blocks,path}.test.ts',
  'packages/plugin-offloader/test/storage.test.ts',
]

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
    env: { AWS_EC2_METADATA_DISABLED: 'true' },
    reporters: ['default', skipReporter],
    // Most of the time goes to waiting on servers and child processes.
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: { name: 'checks', include: [CHECKS], globalSetup: 'apps/checks/src/pack-once.ts' },
      },
      { extends: true, test: { name: 'slow', include: SLOW, exclude: [CHECKS] } },
      // Unit tests share a worker, because loading the frameworks again for each file takes longer than the tests.
      { extends: true, test: { name: 'unit', include: [ALL], exclude: [CHECKS, ...SLOW], isolate: false } },
    ],
  },
})
