import { basename, join, sep } from 'node:path'
import ts from 'typescript'
import { type Package, ROOT } from './workspace'

export const REPORTS = join(ROOT, 'apps/checks/public-types')

export const reportPathOf = ({ dir }: Package): string => join(REPORTS, `${basename(dir)}.txt`)

const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed })

/**
 * A built package's types: what each entry exports, then every declaration behind those names. Comments, the order of
 * the source and the way that the build splits files are left out, so the report changes only when a type does.
 */
export function publicTypesOf({ name, dir, entries }: Package): string {
  const files = entries.map(({ types }) => types)
  const program = ts.createProgram(files, { module: ts.ModuleKind.NodeNext, noLib: true, types: [] })
  const checker = program.getTypeChecker()

  const exported = entries.map(({ specifier, types }) => {
    const source = program.getSourceFile(types)
    const module = source && checker.getSymbolAtLocation(source)
    if (!module) throw new Error(`${types} is missing. Run "npm run build" first.`)
    const names = checker.getExportsOfModule(module).map((symbol) => `  ${symbol.name}\n`)
    return `${specifier} exports:\n${names.sort().join('')}`
  })

  const declarations = program
    .getSourceFiles()
    .filter(({ fileName }) => join(fileName).startsWith(join(dir, 'dist') + sep))
    .flatMap((source) =>
      source.statements
        .filter((node) => !ts.isImportDeclaration(node) && !ts.isExportDeclaration(node))
        .map((node) => ({ key: nameOf(node), text: printer.printNode(ts.EmitHint.Unspecified, node, source) })),
    )
    .sort((a, b) => (a.key + a.text < b.key + b.text ? -1 : 1))

  const heading = `The public types of ${name}. "npm run types" writes this file.\n`
  return [heading, ...exported, ...declarations.map(({ text }) => `${text}\n`)].join('\n')
}

function nameOf(node: ts.Statement): string {
  const declaration = ts.isVariableStatement(node) ? node.declarationList.declarations[0] : node
  return `${ts.getNameOfDeclaration(declaration as ts.Declaration)?.getText()} `
}
