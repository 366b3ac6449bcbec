/** Hides the `usage` event from a plugin, as a 1.0 host would. */
export function withoutUsageEvents(plugin) {
  const init = plugin.initAgent.bind(plugin)
  plugin.initAgent = (agent) => {
    const on = (type, listener) => agent.events.on(type, (event) => event.type !== 'usage' && listener(event))
    const { id, name, appState, tools } = agent
    init({ id, name, appState, tools, events: { on, emit: (event) => agent.events.emit(event) } })
  }
  return plugin
}
