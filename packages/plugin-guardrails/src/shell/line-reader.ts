import { forEachChild, parse, type SyntaxNode } from 'unbash'
import { programOf } from './entries'
import type { Policy } from './policy'
import { withoutGitOptions } from './programs/git'
import { programNamed } from './programs/known-programs'
import type { Dialect, Reader } from './reader'
import { Refusal, undecidable } from './refusal'
import { checkSplitWords } from './split-words'
import { checkSyntax } from './syntax'
import { Variables } from './variables'
import { sourceOf, type Word } from './word'
import { type Write, Writes } from './writes'

const MAX_DEPTH = 200
const MAX_STEPS = 500_000
const STEPS_PER_SUBSTITUTION = 100
const CHARS_PER_STEP = 15
const MAX_PASSES = 8
const MAX_HERE_DOCUMENTS = 2000

/** Goes over every command of one line, at any depth. */
export class LineReader implements Reader {
  readonly variables = new Variables()
  readonly policy: Policy
  dialect: Dialect
  writes = new Writes()
  #depth = 0
  #steps = 0

  constructor(policy: Policy, dialect: Dialect) {
    this.policy = policy
    this.dialect = dialect
  }

  /**
   * Returns the files that the line's redirects write, for the caller to resolve. A loop or a function can use a value
   * that is assigned further on, so this repeats until it learns nothing new.
   */
  read(line: string): Write[] {
    for (let pass = 0; pass < MAX_PASSES; pass++) {
      const before = this.variables.changes
      this.writes = new Writes()
      this.#readOnce(line)
      if (this.variables.changes === before) return this.writes.list()
    }
    throw tooComplex()
  }

  script(source: string, dialect: Dialect): void {
    checkBeforeParsing(source)
    // Quoted brackets can fool a count of depth, but not this: each substitution may have the parser read the text again.
    const substitutions = source.match(/[$<>]\(/g)?.length ?? 0
    this.spend(source.length + substitutions * (STEPS_PER_SUBSTITUTION + source.length / CHARS_PER_STEP))
    const outer = this.dialect
    this.dialect = dialect
    const script = parse(source)
    this.#visit(script, source)
    checkSplitWords(script, source)
    if (this.#depth === 0) this.writes.noteLine(script, dialect)
    this.dialect = outer
  }

  command(words: readonly Word[], piped?: readonly string[]): void {
    const [name] = words
    if (!name) return
    if (name.value === undefined) throw undecidable(sourceOf(words), "the command's name is computed", 'Write it out.')
    // After the keyword `time`, sh would take this for an option and run what follows.
    if (name.value.startsWith('-')) throw undecidable(sourceOf(words), 'it starts with an option')
    this.spend(words.length)
    this.#descend()

    const plain = withoutGitOptions(words, this)
    this.policy.checkNotDenied(plain, this.variables)
    this.policy.checkAllowed([words, plain], this.variables)
    const program = programOf(plain[0]?.value ?? '')
    this.writes.noteCommand(program, plain)
    programNamed(program)?.(plain, this, piped)
    this.#depth--
  }

  spend(steps: number): void {
    this.#steps += steps
    if (this.#steps > MAX_STEPS) throw tooComplex()
  }

  #readOnce(line: string): void {
    try {
      this.script(line, this.dialect)
    } catch (error) {
      // The parser does not limit every kind of nesting. `f() f() f() …` overflows its stack.
      throw error instanceof RangeError ? tooDeep() : error
    }
  }

  #visit(node: SyntaxNode, outerSource: string): void {
    // A script in backticks has a source of its own, with the escapes taken out.
    const source = (node.type === 'Script' && node.source) || outerSource
    this.#descend()
    checkSyntax(node, source, this)
    forEachChild(node, (child) => this.#visit(child, source))
    this.#depth--
  }

  #descend(): void {
    if (++this.#depth > MAX_DEPTH) throw tooDeep()
  }
}

function checkBeforeParsing(source: string): void {
  // The parser would take seconds over these, so a rough count that ignores quoting turns them away first.
  let depth = 0
  let hereDocuments = 0
  for (const [token] of source.matchAll(/[()]|<<+/g)) {
    if (token === '(' && ++depth > MAX_DEPTH) throw tooDeep()
    if (token === ')') depth = Math.max(0, depth - 1)
    if (token === '<<' && ++hereDocuments > MAX_HERE_DOCUMENTS) throw tooComplex()
  }
}

function tooDeep(): Refusal {
  return new Refusal({ fact: `The command is nested more than ${MAX_DEPTH} levels deep.`, advice: 'Simplify it.' })
}

function tooComplex(): Refusal {
  return new Refusal({ fact: 'The command is too complex to check.', advice: 'Split it up.' })
}
