import type { Awaitable, ModelErrorEvent, Plugin } from '@org/agent'
import type { PluginFault } from './options'

type Hook = (event: object) => Awaitable<void>
type Report = (problem: string, remedy: string) => void

const EVENT_HOOK = /^on(Input|Output|BeforeTurn|AfterTurn|ModelError|Tool(Input|Call|Run|Result)|InvokeEnd)$/

/** The host's own limit for one turn. */
const MAX_RETRIES = 10
const MAX_RUNS = 50

/**
 * The same plugin, with a fault put in `faults` for what a host ignores in silence. One is an action after its hook has
 * ended, by which a guard that forgot an `await` lets everything through. The other is a retry that only the host ends.
 */
export function reportingMisuse(plugin: Plugin, faults: Map<string, PluginFault>): Plugin {
  const report: Report = (problem, remedy) => faults.set(problem, { check: 'hooks', problem, remedy })
  // The target is a blank, because a proxy may not stand in for the methods of a frozen plugin.
  return new Proxy({} as Plugin, {
    get(_, key): unknown {
      const value: unknown = Reflect.get(plugin, key)
      if (typeof value !== 'function') return value
      return EVENT_HOOK.test(String(key)) ? watched(String(key), value.bind(plugin), report) : value.bind(plugin)
    },
  })
}

function watched(name: string, hook: Hook, report: Report): Hook {
  return (event) => {
    let ended = false
    let runs = 0
    const end = (): void => {
      ended = true
    }
    const act = (action: string, method: (...args: unknown[]) => unknown, args: unknown[]): unknown => {
      if (ended) {
        report(
          `${name} called ${action}() after it had ended, when that does nothing.`,
          'Await or return the promise that leads to it.',
        )
      }
      if (action === 'run' && ++runs > MAX_RUNS)
        throw new Error(`it was still running the tool after ${MAX_RUNS} attempts`)
      if (action !== 'retry') return method(...args)
      if ((event as ModelErrorEvent).attempt > MAX_RETRIES) {
        report(
          `${name} still called retry() after ${MAX_RETRIES} retries.`,
          'Check isOutage or the error code, and give up once attempt is above a small number.',
        )
      }
      // Waiting for a real backoff in every conversation would take minutes.
      return method()
    }
    const seen = new Proxy(event, {
      get(target, key): unknown {
        const value: unknown = Reflect.get(target, key)
        if (typeof value !== 'function' || (key !== 'generate' && !Object.hasOwn(target, key))) return value
        return (...args: unknown[]): unknown => act(String(key), value as never, args)
      },
    })
    const returned = hook(seen)
    if (returned?.then) returned.then(end, end)
    else end()
    return returned
  }
}
