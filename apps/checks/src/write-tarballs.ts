import { rmSync } from 'node:fs'
import { join, relative } from 'node:path'
import { packAll } from './tarballs'
import { ROOT } from './workspace'

const dir = join(ROOT, 'tarballs')
// With two versions of a package there, a pattern in an install command would match both.
rmSync(dir, { recursive: true, force: true })
for (const file of Object.values(await packAll(dir)).sort()) console.log(relative(ROOT, file))
