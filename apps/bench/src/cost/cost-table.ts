import { ensure } from '../checks'
import { median } from '../report/figures'
import { figure, type Table } from '../report/table'
import { Script } from '../script'
import { RequestCount } from './request-count'
import { scriptedClaude } from './scripted-claude'
import { setups } from './setups'

export async function costTable(steps: number): Promise<Table> {
  const rows: string[][] = []
  for (const { label, marks, run } of setups()) {
    const count = new RequestCount()
    await run(scriptedClaude(new Script({ steps }), (body) => count.add(body)))
    ensure(count.requests === steps + 1, `"${label}" made ${count.requests} requests, not ${steps + 1}`)
    for (const mark of marks) ensure(count.lastRequest.includes(mark), `the last request of "${label}" lacked ${mark}`)
    const { chars, repeatedChars, shares } = count
    rows.push([
      label,
      figure(chars),
      percent(repeatedChars / chars),
      percent(median(shares)),
      figure(chars - repeatedChars),
    ])
  }
  return {
    title: `Characters sent over ${steps} steps with large results: a count from a scripted run, not a bill`,
    head: ['Set-up', 'Sent in all', 'Repeated, in all', 'Repeated, median request', 'Not repeated'],
    rows,
  }
}

function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`
}
