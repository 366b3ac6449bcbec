#!/usr/bin/env node
import { relative } from 'node:path'
import { parseArgs } from 'node:util'
import { errorMessage } from '@org/agent-core'
import { createPlugin } from './create-plugin'

const USAGE = `Usage: npm create @org/plugin <name> [folder] [-- --tarballs <folder>]

  name        The package's name, such as my-plugin or @me/my-plugin.
  folder      Where to write it. By default, the name without its scope.
  --tarballs  Take the @org packages from this folder of tarballs, not from a registry.`

async function main(): Promise<string> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { tarballs: { type: 'string' }, help: { type: 'boolean', short: 'h' } },
  })
  if (values.help) return USAGE
  const [name, dir, ...extra] = positionals
  if (name === undefined || extra.length > 0) throw new Error(USAGE)

  const created = await createPlugin({ name, dir, tarballs: values.tarballs })
  const folder = relative('.', created.dir)
  const steps = [...(folder ? [`cd ${quoted(folder)}`] : []), 'npm install', 'npm test']
  return `Created ${name}. The plugin is in src/index.ts. Next:\n\n${steps.map((step) => `  ${step}\n`).join('')}`
}

function quoted(path: string): string {
  return /^[\w./\\-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`
}

try {
  console.log(await main())
} catch (error) {
  console.error(errorMessage(error))
  process.exitCode = 1
}
