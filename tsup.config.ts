import { readFileSync } from 'node:fs'
import { defineConfig } from 'tsup'

const manifest: { exports: Record<string, unknown> } = JSON.parse(readFileSync('package.json', 'utf8'))

// A package's exports are its entry points: "." is src/index.ts, and "./sql" is src/sql/index.ts.
const entries = Object.keys(manifest.exports)
  .filter((subpath) => subpath !== './package.json')
  .map((subpath) =>
    subpath === '.' ? ['index', 'src/index.ts'] : [subpath.slice(2), `src/${subpath.slice(2)}/index.ts`],
  )

export default defineConfig({
  entry: Object.fromEntries(entries),
  format: 'esm',
  target: 'es2023',
  clean: true,
  removeNodeProtocol: false,
  // Without the workspace's paths, types are checked against what the other packages really ship.
  dts: { compilerOptions: { paths: {} } },
})
