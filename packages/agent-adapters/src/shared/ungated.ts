export function ungatedWarning(names: readonly string[]): string {
  const list = names.map((name) => `"${name}"`).join(', ')
  return `Plugins cannot block or change calls of ${list}, because the provider or a client runs ${names.length > 1 ? 'these tools' : 'that tool'}.`
}

/** The placeholder callback of a plugin's tool in the framework's tool list. In a turn, the host runs the real one. */
export function refuseDirectCall(name: string): never {
  throw new Error(`The tool "${name}" belongs to a plugin, and runs only when the agent's model calls it.`)
}
