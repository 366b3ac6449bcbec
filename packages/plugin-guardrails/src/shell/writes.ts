import { forEachChild, type ParsedScript, type Redirect, type SyntaxNode } from 'unbash'
import type { Dialect } from './reader'
import { undecidable } from './refusal'
import { type Word, wordOf } from './word'

/** A file that a redirect writes. A relative `path` starts where the line does. */
export interface Write {
  readonly redirect: string
  readonly path: string
}

/** Collects the files that one line's redirects write, and what the line does that could change where their names lead. */
export class Writes {
  readonly #targets: (Write & { readonly node: Redirect })[] = []
  #firstCd: FirstCd | undefined
  #moves = 0
  #linker: string | undefined

  noteLine(line: ParsedScript, dialect: Dialect): void {
    this.#firstCd = firstCdOf(line, dialect)
  }

  add(node: Redirect, redirect: string, path: string): void {
    this.#targets.push({ node, redirect, path })
  }

  noteChangeOfDirectory(): void {
    this.#moves++
  }

  noteCommand(program: string, [, ...args]: readonly Word[]): void {
    const copiesLinks = program === 'cp' && args.some(({ value = '-' }) => value.startsWith('-'))
    if (copiesLinks || /^(ln|link|mv)$/.test(program)) this.#linker = program
  }

  /** Every path that may be written. Call it once the whole line is read, as a loop can run a later command first. */
  list(): Write[] {
    const followsCd = new Set(this.#targets.length > 0 ? this.#firstCd?.chain.flatMap(nodesIn) : [])
    return this.#targets.flatMap(({ node, redirect, path }) => {
      if (this.#linker) {
        throw undecidable(redirect, `${this.#linker} could put a link in its path`, 'Use two separate calls.')
      }
      if (path.startsWith('/') || this.#moves === 0) return { redirect, path }
      if (!this.#firstCd || this.#moves > 1) {
        throw undecidable(redirect, 'the line changes directory', 'Use an absolute path, or one cd at the very start.')
      }
      const moved = { redirect, path: `${this.#firstCd.folder}/${path}` }
      // Unless `&&` ties the command to the cd, it also runs when the cd fails.
      return followsCd.has(node) ? moved : [moved, { redirect, path }]
    })
  }
}

/** A `cd` with which the line starts, so that it runs exactly once. */
interface FirstCd {
  readonly folder: string
  /** The commands that run only if it succeeded. */
  readonly chain: readonly SyntaxNode[]
}

function firstCdOf({ commands: [statement] }: ParsedScript, dialect: Dialect): FirstCd | undefined {
  const first = statement?.command
  const cd: SyntaxNode | undefined = first?.type === 'AndOr' ? first.commands[0] : first
  if (!first || cd?.type !== 'Command' || cd.name?.text !== 'cd' || cd.prefix.length > 0) return undefined
  const [arg, ...rest] = cd.args
  const folder = arg?.type === 'Word' && rest.length === 0 ? wordOf(arg).value : undefined
  // cd takes `link/..` to be where the link is, and the system takes it to be above the link's target.
  if (!folder || /^-|(^|\/)\.\.(\/|$)/.test(folder)) return undefined
  const isChain = first.type === 'AndOr' && first.operators.every((operator) => operator === '&&')
  const holds = isChain && (dialect === 'bash' || !nodesIn(first).some(breaksChainInSh))
  return { folder, chain: holds ? first.commands.slice(1) : [] }
}

/** Dash reads `&>` as `&` and a new command, and the `||` in `[[ a || b ]]` as the shell's own. */
function breaksChainInSh(node: SyntaxNode): boolean {
  return node.type === 'TestLogical' || (node.type === 'Redirect' && node.operator.startsWith('&'))
}

function nodesIn(root: SyntaxNode): SyntaxNode[] {
  const nodes = [root]
  for (const node of nodes) forEachChild(node, (child) => void nodes.push(child))
  return nodes
}
