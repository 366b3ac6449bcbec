import type { Awaitable, Plugin } from '@org/agent'
import type { PluginFault } from './options'

type Hook = (event: object) => Awaitable<void>

const EVENT_HOOK = /^on(BeforeTurn|AfterTurn|ToolInput|ToolCall|ToolResult)$/

/**
 * The same plugin, with a fault put in `faults` when it calls an event's method after the hook has ended. A host
 * ignores such a call in silence, so a guard that forgot an `await` lets everything through.
 */
export function reportingLateActions(plugin: Plugin, faults: Map<string, PluginFault>): Plugin {
  const watched = (name: string, hook: Hook): Hook => {
    return (event) => {
      let ended = false
      const end = (): void => {
        ended = true
      }
      const seen = new Proxy(event, {
        get(target, key): unknown {
          const value: unknown = Reflect.get(target, key)
          if (typeof value !== 'function' || !Object.hasOwn(target, key)) return value
          return (...args: unknown[]): unknown => {
            const problem = `${name} called ${String(key)}() after it had ended, when that does nothing.`
            if (ended)
              faults.set(problem, { check: 'hooks', problem, remedy: 'Await or return the promise that leads to it.' })
            return value(...args)
          }
        },
      })
      const returned = hook(seen)
      if (returned?.then) returned.then(end, end)
      else end()
      return returned
    }
  }

  // The target is a blank, because a proxy may not stand in for the methods of a frozen plugin.
  return new Proxy({} as Plugin, {
    get(_, key): unknown {
      const value: unknown = Reflect.get(plugin, key)
      if (typeof value !== 'function') return value
      return EVENT_HOOK.test(String(key)) ? watched(String(key), value.bind(plugin)) : value.bind(plugin)
    },
  })
}
