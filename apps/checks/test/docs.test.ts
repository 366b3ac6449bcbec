import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, describe, expect, it } from 'vitest'
import { exampleCompiler, linkEverything } from '../src/example-compiler'
import { brokenLinksIn, examplesIn } from '../src/markdown'
import { projectFiles, Scratch } from '../src/scratch'
import { ROOT } from '../src/workspace'

const scratch = new Scratch()
afterAll(() => scratch.remove())
const app = scratch.folder('app')
linkEverything(app)
const errorsIn = exampleCompiler(app)

// The template's README is compiled where it can be: in a scaffolded plugin's app.
const pages = (await projectFiles()).filter(
  (path) => path.endsWith('.md') && !/\/(fixtures|template)\/|CHANGELOG/.test(path),
)
const examples = pages.flatMap((page) =>
  examplesIn(readFileSync(join(ROOT, page), 'utf8')).map(({ line, code }) => [`${page}:${line}`, code]),
)

describe('every TypeScript example compiles against the built packages', () => {
  it.each(examples)('%s', (_, code) => expect(errorsIn(code)).toEqual([]))

  it('and one with a mistake does not', () => {
    const [{ code }] = examplesIn(
      "- Try:\n\n  ```ts\n  import { Agent } from '@org/agent'\n  new Agent({ plugin: [] })\n  ```",
    )
    expect(errorsIn(code)).toEqual([expect.stringMatching(/^line 2 .*'plugin' does not exist/)])
  })
})

describe('every relative link leads somewhere', () => {
  it.each(pages)('%s', (page) => expect(brokenLinksIn(join(ROOT, page))).toEqual([]))

  it('and one that does not is found', () => {
    const dir = scratch.folder('links', {
      'a.md': '# The `end`\n\n[1](#the-end) [2](a.md#start) ![3](b.png) [4](https://example.com)',
    })
    expect(brokenLinksIn(join(dir, 'a.md'))).toEqual(['a.md#start', 'b.png'])
  })
})
