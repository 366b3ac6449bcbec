// Runs every *.test.ts file under src and test. Node 20 cannot search for TypeScript tests by itself.
import { spawnSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'

const files = ['src', 'test']
  .flatMap((dir) => readdirSync(dir, { recursive: true }).map((path) => join(dir, path)))
  .filter((path) => path.endsWith('.test.ts'))
if (files.length === 0) throw new Error('There is no *.test.ts file under src or test.')

const args = ['--import', 'tsx', '--test', ...process.argv.slice(2), ...files]
process.exitCode = spawnSync(process.execPath, args, { stdio: 'inherit' }).status ?? 1
