import { readdir } from 'node:fs/promises'
import { resolve } from 'node:path'
import { AgentError, errorMessage } from '@org/agent-core'

type Dependencies = Readonly<Record<string, string>>

const FROM_REGISTRY: Dependencies = { '@org/agent-core': '^1.1.0', '@org/agent-testing': '^1.1.0' }

/** With no registry to ask, what the testing package needs must be named too. */
const FROM_TARBALLS = ['@org/agent', '@org/agent-core', '@org/agent-host', '@org/agent-testing']

const PACK_WITHOUT_PATHS = {
  prepack: 'npm run build && node scripts/local-paths.js hide',
  postpack: 'node scripts/local-paths.js restore',
}

export async function manifestFor(name: string, tarballs: string | undefined): Promise<string> {
  const manifest = {
    name,
    version: '0.1.0',
    description: 'An agent plugin that limits how often a conversation may call each tool.',
    keywords: ['agent-plugin'],
    type: 'module',
    sideEffects: false,
    engines: { node: '>=20.19' },
    files: ['dist'],
    exports: { '.': { types: './dist/index.d.ts', default: './dist/index.js' }, './package.json': './package.json' },
    scripts: {
      // tsc leaves the output of a deleted source file behind.
      build: `node -e "fs.rmSync('dist', { recursive: true, force: true })" && tsc -p tsconfig.build.json`,
      test: 'tsc && node scripts/test.js',
      ...(tarballs === undefined ? { prepack: 'npm run build' } : PACK_WITHOUT_PATHS),
      prepublishOnly: 'npm test',
    },
    peerDependencies: { '@org/agent-core': '^1.1.0' },
    devDependencies: {
      ...(tarballs === undefined ? FROM_REGISTRY : await fromTarballs(resolve(tarballs))),
      '@types/node': '^20.19.0',
      tsx: '^4.20.0',
      typescript: '~5.9.3',
    },
  }
  return `${JSON.stringify(manifest, null, 2)}\n`
}

async function fromTarballs(dir: string): Promise<Dependencies> {
  const files = await readdir(dir).catch((cause: unknown) => {
    throw new AgentError('INVALID_OPTION', `The tarballs could not be listed: ${errorMessage(cause)}.`, { cause })
  })
  files.sort(new Intl.Collator('en', { numeric: true }).compare)
  return Object.fromEntries(
    FROM_TARBALLS.map((name) => {
      const pattern = new RegExp(`^${name.slice(1).replace('/', '-')}-\\d.*\\.tgz$`)
      const newest = files.findLast((file) => pattern.test(file))
      if (newest) return [name, `file:${resolve(dir, newest)}`]
      throw new AgentError('INVALID_OPTION', `${dir} has no tarball of ${name}. "npm run pack" makes them all.`)
    }),
  )
}
