import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8')
const readme = read('../README.md')

it("shows the very host that the adapters' shared suite runs", () => {
  expect(readme).toContain(`\`\`\`ts\n${read('../examples/small-agent.ts')}\`\`\``)
})

it('lists exactly the exports that are not deprecated', () => {
  const lists = read('../src/index.ts').match(/(?<=\{)[^}]+/g)
  const exported = lists.join().match(/\b(?!type\b)\w+/g)
  const firstCells = readme.split('## Exports')[1].match(/^\| `[^|]+/gm)
  expect(firstCells.join().match(/\w+/g).sort()).toEqual(exported.sort())
})
