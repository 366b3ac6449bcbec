export function ungatedWarning(names: readonly string[]): string {
  const list = names.map((name) => `"${name}"`).join(', ')
  return `Plugins cannot block or change calls of ${list}, because the provider or a client runs ${names.length > 1 ? 'these tools' : 'that tool'}.`
}

/** The body of a plugin's tool in the framework's own list. In a turn, the adapter runs the real one. */
export function refuseDirectCall(name: string): never {
  throw new Error(`The tool "${name}" belongs to a plugin, and runs only when the agent's model calls it.`)
}
