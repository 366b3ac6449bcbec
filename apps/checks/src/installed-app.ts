import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'esbuild'
import { run, writeFiles } from './scratch'

/** What a user installs to have an agent with one plugin. */
export const APP_PACKAGES = ['@org/agent', '@org/plugin-steering']

export const APP_MANIFEST = '{ "name": "app", "private": true }\n'

const BODY = readFileSync(new URL('../test/fixtures/app-body.js', import.meta.url), 'utf8')

/** Runs a steered agent on what is installed in `dir`, in each way that apps are run, and gives what each printed. */
export async function runApp(dir: string): Promise<Record<'esm' | 'commonjs' | 'bundle', string>> {
  writeFiles(dir, {
    'app.mjs': `import { Agent } from '@org/agent'\nimport { SteeringPlugin } from '@org/plugin-steering'\n${BODY}`,
    'app.cjs': `const { Agent } = require('@org/agent')\nconst { SteeringPlugin } = require('@org/plugin-steering')\n${BODY}`,
  })
  // The bundle runs in a folder with no node_modules above it.
  const outfile = join(`${dir}-bundle`, 'app.mjs')
  await build({ absWorkingDir: dir, entryPoints: ['app.mjs'], bundle: true, format: 'esm', platform: 'node', outfile })
  return {
    esm: await run(dir, 'node', 'app.mjs'),
    commonjs: await run(dir, 'node', 'app.cjs'),
    bundle: await run(dir, 'node', outfile),
  }
}

const PRINTED = 'Be brief. | Deploy it. | Check the tests first.\n'

/** What `runApp` gives when both rules reach the model. */
export const APP_OUTPUT = { esm: PRINTED, commonjs: PRINTED, bundle: PRINTED }

/** The name of every package that npm has installed in `dir`. */
export async function installedIn(dir: string): Promise<string[]> {
  const nodes: { name: string; location: string }[] = JSON.parse(await run(dir, 'npm', 'query', '*'))
  return nodes
    .filter(({ location }) => location !== '')
    .map(({ name }) => name)
    .sort()
}
