/** An object of a parser's tree. Most of Postgres' are wrapped as `{ SelectStmt: {…} }`, but a field of a fixed type is not. */
// biome-ignore lint/suspicious/noExplicitAny: the walk goes by field names, across some 250 types of node
export type Node = Readonly<Record<string, any>>

/** An object, with the field or wrapper that holds it. */
export interface Entry {
  readonly key: string
  readonly node: Node
  readonly parent: Entry | undefined
}

export const MAX_DEPTH = 1000

/** Every object in the tree, parents first, or `undefined` past `MAX_DEPTH`. It does not recurse. */
export function flatten(root: Node): Entry[] | undefined {
  const entries: (Entry & { readonly depth: number })[] = [{ key: '', node: root, parent: undefined, depth: 0 }]
  for (const parent of entries) {
    if (parent.depth > MAX_DEPTH) return undefined
    for (const [key, value] of Object.entries(parent.node)) {
      // SQLite's nodes each have a `span`, which only says where they stand in the text.
      if (typeof value !== 'object' || key === 'span') continue
      for (const node of Array.isArray(value) ? value : [value]) {
        if (node && typeof node === 'object') entries.push({ key, node, parent, depth: parent.depth + 1 })
      }
    }
  }
  return entries
}

/** The parts of a dotted name. Stars and subscripts are left out. */
export function namesIn(list: readonly Node[] | undefined): string[] {
  return list?.flatMap((item) => item.String?.sval ?? []) ?? []
}
