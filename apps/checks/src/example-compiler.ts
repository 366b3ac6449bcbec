import { existsSync, mkdirSync, realpathSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import ts from 'typescript'
import { writeFiles } from './scratch'
import { packages, projectsIn, ROOT, readManifest } from './workspace'

const OPTIONS: ts.CompilerOptions = {
  strict: true,
  target: ts.ScriptTarget.ES2023,
  lib: ['lib.es2023.d.ts'],
  module: ts.ModuleKind.NodeNext,
  moduleDetection: ts.ModuleDetectionKind.Force,
  verbatimModuleSyntax: true,
  types: ['node'],
  skipLibCheck: true,
  noEmit: true,
}

/** Makes `dir` an app that has our built packages, and every library that the workspace uses. */
export function linkEverything(dir: string): void {
  const link = (name: string, target: string): void => {
    const path = join(dir, 'node_modules', name)
    if (existsSync(path)) return
    mkdirSync(dirname(path), { recursive: true })
    symlinkSync(realpathSync(target), path, 'junction')
  }
  writeFiles(dir, { 'package.json': '{ "type": "module" }' })
  for (const each of packages) link(each.name, each.dir)
  for (const project of [ROOT, ...packages.map((each) => each.dir), ...projectsIn(join(ROOT, 'apps'))]) {
    const { dependencies, devDependencies } = readManifest(project)
    for (const name of Object.keys({ ...dependencies, ...devDependencies }))
      link(name, join(project, 'node_modules', name))
  }
}

/** Gives a function that compiles one module in the app at `dir`, with no other example in sight, and lists its errors. */
export function exampleCompiler(dir: string): (code: string) => string[] {
  const file = join(dir, 'example.ts')
  const host = { ...ts.createCompilerHost(OPTIONS), getCurrentDirectory: () => dir }
  const resolutions = ts.createModuleResolutionCache(dir, host.getCanonicalFileName, OPTIONS)
  host.getModuleResolutionCache = () => resolutions
  // Parsing the libraries' types again for each example would take most of the time.
  const parsed = new Map<string, ts.SourceFile | undefined>()
  const parse = host.getSourceFile
  host.getSourceFile = (name, ...rest) => {
    if (name === file || !parsed.has(name)) parsed.set(name, parse(name, ...rest))
    return parsed.get(name)
  }

  return (code) => {
    writeFiles(dir, { 'example.ts': code })
    const program = ts.createProgram([file], OPTIONS, host)
    const source = program.getSourceFile(file)
    return ts.getPreEmitDiagnostics(program, source).map(({ start = 0, messageText }) => {
      const line = code.slice(0, start).split('\n').length
      return `line ${line} of the example: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`
    })
  }
}
