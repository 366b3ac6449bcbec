// Keeps paths of this machine out of the packed package.json. Before a pack, "hide" moves the file: entries of
// devDependencies to another file. After it, "restore" puts them back.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'

const HIDDEN = '.local-paths.json'
const read = (path) => JSON.parse(readFileSync(path, 'utf8'))
const write = (path, value) => writeFileSync(path, `${JSON.stringify(value, null, 2)}\n`)

const manifest = read('package.json')
// A pack that was interrupted leaves its entries hidden, so both commands start from all of them.
const all = { ...(existsSync(HIDDEN) ? read(HIDDEN) : {}), ...manifest.devDependencies }
const isLocal = ([, range]) => range.startsWith('file:')

if (process.argv[2] === 'hide') {
  write(HIDDEN, Object.fromEntries(Object.entries(all).filter(isLocal)))
  write('package.json', {
    ...manifest,
    devDependencies: Object.fromEntries(Object.entries(all).filter((entry) => !isLocal(entry))),
  })
} else {
  write('package.json', { ...manifest, devDependencies: all })
  rmSync(HIDDEN, { force: true })
}
