import { fileURLToPath } from 'node:url'
import ts from 'typescript'
import { expect, it } from 'vitest'

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url))

it('compiles typed rules under strict, and refuses misspelt options', () => {
  const { options } = ts.getParsedCommandLineOfConfigFile(pathOf('../tsconfig.json'), { strict: true }, ts.sys)
  const file = pathOf('fixtures/types.ts')
  const program = ts.createProgram([file], options)
  const source = program.getSourceFile(file)
  const problems = [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)]
  expect(source.text).toContain('@ts-expect-error')
  expect(problems.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))).toEqual([])
})
