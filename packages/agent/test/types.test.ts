import { fileURLToPath } from 'node:url'
import ts from 'typescript'
import { expect, it } from 'vitest'

const here = (path) => fileURLToPath(new URL(path, import.meta.url))

it('compiles what users write under strict, and not their misspellings', () => {
  const { options } = ts.getParsedCommandLineOfConfigFile(here('../tsconfig.json'), {}, ts.sys)
  const problems = ts.getPreEmitDiagnostics(ts.createProgram([here('types.ts')], options))
  expect(problems.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))).toEqual([])
})
