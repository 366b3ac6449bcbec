import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { publicTypesOf, REPORTS, reportPathOf } from './public-types'
import { packages } from './workspace'

const reports = packages.map((each) => [reportPathOf(each), publicTypesOf(each)] as const)
rmSync(REPORTS, { recursive: true, force: true })
mkdirSync(REPORTS)
for (const [path, report] of reports) writeFileSync(path, report)
