import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'

const packages = fileURLToPath(new URL('packages', import.meta.url))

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
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
})
