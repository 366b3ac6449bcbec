import { type compile, type JSONValue, TreeInterpreter } from '@jmespath-community/jmespath'
import type { Work } from '../pace'
import { setKey } from '../set-key'
import { callFunction } from './functions'
import { lettersOf, SURROGATE } from './text-functions'
import { equal, isObject, isTrue, type JsonObject, mapped, type Run } from './values'

type Node = ReturnType<typeof compile>
type NodeOf<Type> = Node & { readonly type: Type }
type Variables = ReadonlyMap<string, unknown>

/**
 * Evaluates a query that a model wrote. The library parses it, but its own interpreter cannot be interrupted, and
 * several of its functions allocate without bound.
 */
export function* evaluate(node: Node, value: unknown, run: Run, variables: Variables = new Map()): Work<unknown> {
  const { budget, doubts } = run
  let result: unknown
  // Most steps are one of these, which need no generator of their own.
  if (node.type === 'Field') {
    doubts.lookedUp(node.name, value)
    result = isObject(value) && Object.hasOwn(value, node.name) ? value[node.name] : null
  } else if (node.type === 'Literal') result = node.value
  else if (node.type === 'Current' || node.type === 'Identity') result = value
  else result = yield* step(node, value, run, variables)

  // The caller's next step takes longer for a longer result.
  if (budget.isDue(result)) yield
  if (typeof result === 'number') doubts.counted(result)
  return result
}

function* step(node: Node, value: unknown, run: Run, variables: Variables): Work<unknown> {
  const { budget } = run
  const visit = (child: Node, on: unknown = value): Work<unknown> => evaluate(child, on, run, variables)
  switch (node.type) {
    case 'Root':
      return run.root
    case 'Index':
      return Array.isArray(value) ? (value.at(node.value) ?? null) : null
    case 'Slice':
      return slice(node, value, run)
    case 'Pipe':
    case 'IndexExpression':
      return yield* visit(node.right, yield* visit(node.left))
    case 'Subexpression': {
      const left = yield* visit(node.left)
      return left === null ? null : yield* visit(node.right, left)
    }
    case 'Projection':
    case 'ValueProjection':
    case 'FilterProjection':
      return yield* project(node, yield* visit(node.left), run, variables)
    case 'Flatten':
      return yield* flatten(yield* visit(node.child), run)
    case 'MultiSelectList':
    case 'Function': {
      const items = new Array<unknown>(node.children.length)
      for (const [index, child] of node.children.entries()) items[index] = yield* visit(child)
      if (node.type === 'Function') return yield* callFunction(node.name, items, run)
      budget.container(items.length)
      return items
    }
    case 'MultiSelectHash': {
      budget.container(node.children.length)
      const object: JsonObject = {}
      for (const child of node.children) setKey(object, child.name, yield* visit(child.value))
      return object
    }
    case 'OrExpression':
    case 'AndExpression': {
      const left = yield* visit(node.left)
      return isTrue(left, budget) === (node.type === 'OrExpression') ? left : yield* visit(node.right)
    }
    case 'NotExpression':
      return !isTrue(yield* visit(node.child), budget)
    case 'Ternary':
      return yield* visit(isTrue(yield* visit(node.condition), budget) ? node.trueExpr : node.falseExpr)
    case 'Comparator':
      return yield* compare(node.name, yield* visit(node.left), yield* visit(node.right), run)
    case 'Arithmetic':
      return byLibrary({ ...node, left: literal(yield* visit(node.left)), right: literal(yield* visit(node.right)) })
    case 'Unary':
      return byLibrary({ ...node, operand: literal(yield* visit(node.operand)) })
    case 'ExpressionReference':
      budget.container(1)
      return (item: unknown) => visit(node.child, item)
    case 'LetExpression': {
      const inner = new Map(variables)
      for (const { variable, reference } of node.bindings) inner.set(variable, yield* visit(reference))
      return yield* evaluate(node.expression, value, run, inner)
    }
    case 'Variable':
      if (!variables.has(node.name)) throw new Error(`there is no variable $${node.name}`)
      return variables.get(node.name)
    default:
      throw new Error(`a ${node.type} is not allowed here`)
  }
}

function* project(
  node: Extract<Node, { left: Node; right: Node }>,
  base: unknown,
  run: Run,
  variables: Variables,
): Work<unknown> {
  const { budget } = run
  const isSlice = node.left.type === 'IndexExpression' && node.left.right.type === 'Slice'
  if (isSlice && typeof base === 'string') return yield* evaluate(node.right, base, run, variables)
  let items = base
  if (node.type === 'ValueProjection') {
    items = isObject(base) ? yield* mapped(budget.keysOf(base), budget, (key) => base[key]) : null
  }
  if (!Array.isArray(items)) return null

  budget.container(0)
  const results: unknown[] = []
  for (const item of items) {
    if (node.type === 'FilterProjection' && !isTrue(yield* evaluate(node.condition, item, run, variables), budget)) {
      continue
    }
    const result = yield* evaluate(node.right, item, run, variables)
    if (result === null) continue
    // An array's first push makes room for many items.
    if (results.length === 0) budget.container(8)
    budget.item()
    results.push(result)
  }
  return results
}

function slice(node: NodeOf<'Slice'>, value: unknown, run: Run): unknown {
  if (typeof value === 'string') {
    run.budget.item()
    if ((node.step ?? 1) === 1 && !SURROGATE.test(value)) return value.slice(node.start ?? 0, node.stop ?? undefined)
    return (slice(node, lettersOf(value, run.budget), run) as string[]).join('')
  }
  // A slice is no longer than its array, so it can be charged afterwards.
  const items = byLibrary(node, value)
  if (Array.isArray(items)) run.budget.container(items.length)
  return items
}

function* flatten(value: unknown, { budget }: Run): Work<unknown> {
  if (!Array.isArray(value)) return null
  const flat: unknown[] = []
  for (const outer of value) {
    for (const item of Array.isArray(outer) ? outer : [outer]) {
      budget.item()
      flat.push(item)
      if (budget.isDue()) yield
    }
    if (budget.isDue()) yield
  }
  return flat
}

/** The standard orders only numbers, so a filter on dates would quietly select nothing. */
function* compare(operator: string, left: unknown, right: unknown, { budget, doubts }: Run): Work<boolean | null> {
  // A time is never before its own day, so this needs no note on how the two are written.
  const startsAtRight =
    typeof left === 'string' && typeof right === 'string' && /^\d{4}-/.test(right) && left.startsWith(right)
  if (startsAtRight && (operator === 'GTE' || operator === 'LT')) return operator === 'GTE'
  doubts.compared(left, right)
  if (operator === 'EQ' || operator === 'NE') return (yield* equal(left, right, budget)) === (operator === 'EQ')
  if (typeof left !== typeof right || (typeof left !== 'number' && typeof left !== 'string')) return null
  doubts.ordered(left, right)
  if (left === right) return operator.endsWith('E')
  return left > (right as typeof left) === operator.startsWith('G')
}

/** For one step whose operands are already values. */
function byLibrary(node: Node, value: unknown = null): unknown {
  return TreeInterpreter.visit(node, value as JSONValue)
}

function literal(value: unknown): Node {
  return { type: 'Literal', value: value as JSONValue }
}
