// Checks of what plugins pass to an event's methods. The dispatcher reports a throw under the plugin's name.

export function checkText(method: string, text: unknown): string {
  if (typeof text !== 'string') throw new TypeError(`${method} takes a string, not ${typeof text}`)
  return text.toWellFormed()
}

/** Throws unless `models` has that name. */
export function checkModelName(method: string, name: unknown, names: readonly string[] = []): string {
  if (names.includes(name as string)) return name as string
  const known = names.length > 0 ? `The names are: ${names.join(', ')}` : 'Add it to the `models` option'
  throw new RangeError(`${method}: there is no model named "${String(name)}". ${known}`)
}

/** A block must hold even when the plugin passes no usable message. */
export function messageOr(message: unknown, fallback: string): string {
  return typeof message === 'string' && message.trim() ? message.toWellFormed() : fallback
}

/** Who blocked something, and what the user or the model is told. */
export interface Block {
  readonly plugin: string
  readonly message: string
}

export function blockOf(what: string, plugin: string, message: unknown): Block {
  return { plugin, message: messageOr(message, `This ${what} was blocked by the plugin "${plugin}".`) }
}

/** The error itself may hold secrets, so it goes to the bus and not into this message. */
export function blockOfFailure(what: string, plugin: string): Block {
  return { plugin, message: `This ${what} was blocked, because the plugin "${plugin}" failed while checking it.` }
}

/** Adds `plugin` to a frozen list of the plugins that changed something, unless it is there already. */
export function withPlugin(plugins: readonly string[] | undefined, plugin: string): readonly string[] {
  return plugins?.includes(plugin) ? plugins : Object.freeze([...(plugins ?? []), plugin])
}
