import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { build } from 'esbuild'
import { ROOT } from '../folders'
import type { Sample } from './sample'

async function gzippedKb(name: string): Promise<number> {
  const entryPoints = [join(ROOT, 'packages', name, 'dist/index.js')]
  // Without a tsconfig of its own, esbuild would follow the workspace's paths to the source.
  const { outputFiles } = await build({
    entryPoints,
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
    tsconfigRaw: {},
  })
  return gzipSync(Buffer.concat(outputFiles.map(({ contents }) => contents)), { level: 9 }).length / 1000
}

export async function measureSize(): Promise<Sample> {
  return { coreKb: await gzippedKb('agent-core'), agentKb: await gzippedKb('agent') }
}
