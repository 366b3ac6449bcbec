import type { Plugin, StateStore } from '@org/agent-core'
import { PluginRunner } from '@org/agent-host'
import {
  AfterInvocationEvent,
  AfterToolsEvent,
  BeforeInvocationEvent,
  ExecuteToolStage,
  FunctionTool,
  HookOrder,
  InitializedEvent,
  InterruptEvent,
  InvokeModelStage,
  type LocalAgent,
  type Plugin as StrandsPlugin,
} from '@strands-agents/sdk'
import { refuseDirectCall, thaw, ungatedWarning } from '../hosted/framework-tool'
import { HostedAgent } from '../hosted/hosted-agent'
import { type AdapterOptions, checkArguments } from '../hosted/options'
import { checkStored, type Stored } from '../hosted/stored'
import { answerCall, specsOf, takeTurn } from './stages'
import { isInterrupt, providerToolsOf, sandboxOf, sessionIdOf } from './unexported'

/** The key of the adapter's own record in Strands' `appState`. Plugins do not see it. */
const RECORD_KEY = 'agent-plugins'

/**
 * Makes one Strands plugin of ours, which may serve many agents. Their state is in each agent's `appState`, and
 * `invocationState` reaches them as `requestContext`.
 */
export function strandsPlugin(plugins: readonly Plugin[], options: AdapterOptions = {}): StrandsPlugin {
  checkArguments('strandsPlugin', plugins, options)
  const { specs } = new PluginRunner({ plugins }).tools
  const pluginTools = new Set(specs.map(({ name }) => name))
  const attached = new WeakSet<LocalAgent>()

  function host(agent: LocalAgent, stored: Stored | undefined): HostedAgent {
    const hosted = new HostedAgent(
      plugins,
      { ...options, sandbox: options.sandbox ?? sandboxOf(agent) },
      {
        id: stored?.id ?? sessionIdOf(agent) ?? crypto.randomUUID(),
        name: 'name' in agent ? String(agent.name) : undefined,
        placement: stored?.placement ?? null,
        store: storeOf(agent),
        tools: specsOf(
          agent.toolRegistry.list().map(({ toolSpec }) => toolSpec),
          pluginTools,
        ),
        isInterrupt,
      },
    )
    writeRecord(agent, hosted)
    const ungated = providerToolsOf(agent.model)
    if (ungated.length > 0) hosted.handle.events.emit({ type: 'warning', message: ungatedWarning(ungated) })
    return hosted
  }

  function attach(agent: LocalAgent): void {
    // Strands initializes again after a failure, and twice when `initialize` and `invoke` overlap.
    if (attached.has(agent)) return
    let hosted = host(agent, readRecord(agent))
    attached.add(agent)
    let isInterrupted = false
    let answeredTurn: HostedAgent['turn']
    let continuing: object | undefined

    agent.addHook(BeforeInvocationEvent, async ({ invocationState }) => {
      // A run that failed, or was closed, just as it was to continue has left its invocation open.
      if (hosted.isOpen && invocationState !== continuing) await hosted.end()
      // `loadSnapshot` may have put another conversation, or an earlier point of this one, in the agent.
      const stored = readRecord(agent)
      if (stored?.id === hosted.handle.id) hosted.placer.placement = stored.placement
      else hosted = host(agent, stored)
      isInterrupted = false
    })
    agent.addHook(InterruptEvent, () => {
      isInterrupted = true
    })
    agent.addHook(AfterToolsEvent, () => {
      answeredTurn = hosted.turn
    })
    // Ahead of the session manager's hook, so that it saves what the plugins' last hooks write.
    agent.addHook(
      AfterInvocationEvent,
      async (event) => {
        const { calls, turn } = hosted
        const continuation = hosted.takeContinuation()
        continuing = event.invocationState
        // Strands does not say why it ended. In the middle of a turn's calls, its consumer has left.
        const isLeft = calls.running || (calls.waiting && turn !== answeredTurn && turn?.state === 'replied')
        if (isInterrupted) hosted.suspend()
        else if (continuation !== undefined && event.resume === undefined) event.resume = continuation
        else await hosted.end(isLeft ? 'cancelled' : 'limit')
      },
      { order: HookOrder.SDK_FIRST },
    )
    agent.addMiddleware(InvokeModelStage, (context, call) => {
      const save = (): void => writeRecord(agent, hosted)
      return takeTurn(hosted, { tools: specsOf(context.toolSpecs, pluginTools), save }, context, call)
    })
    agent.addMiddleware(ExecuteToolStage, (context, call) => answerCall(hosted, pluginTools, context, call))
  }

  return {
    name: 'agent-plugins',
    // By then a session is restored and every tool is known, and no other plugin's middleware can come inside ours.
    initAgent: (agent) => void agent.addHook(InitializedEvent, () => attach(agent), { order: HookOrder.SDK_LAST }),
    getTools: () =>
      specs.map((spec) => new FunctionTool({ ...thaw(spec), callback: () => refuseDirectCall(spec.name) })),
  }
}

function readRecord(agent: LocalAgent): Stored | undefined {
  const stored = agent.appState.get(RECORD_KEY) as Stored | undefined
  if (stored !== undefined) checkStored(`The appState key "${RECORD_KEY}"`, stored)
  return stored
}

function writeRecord(agent: LocalAgent, { stored }: HostedAgent): void {
  // Strands refuses a field that is `undefined`, which JSON leaves out.
  agent.appState.set(RECORD_KEY, JSON.parse(JSON.stringify(stored)))
}

function storeOf(agent: LocalAgent): StateStore {
  const keys = (): string[] => agent.appState.keys().filter((key) => key !== RECORD_KEY)
  return {
    keys,
    get: (key) => (keys().includes(key) ? JSON.stringify(agent.appState.get(key)) : undefined),
    set: (key, json) => agent.appState.set(key, JSON.parse(json)),
    delete: (key) => agent.appState.delete(key),
  }
}
