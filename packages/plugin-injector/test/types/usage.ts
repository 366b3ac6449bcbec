import { Agent } from '@org/agent'
import { ContextInjector, type ContextInjectorOptions, escapeXml, type InjectionContext } from '@org/plugin-injector'

async function profile({ messages, appState, agent, requestContext }: InjectionContext): Promise<string | undefined> {
  if (messages.length === 0) return undefined
  return `${agent.name} ${appState.get('plan').tier} ${escapeXml(requestContext.user)}`
}

const options: ContextInjectorOptions = { renderContent: profile, trigger: 'everyTurn', name: 'profile' }

new Agent({
  plugins: [
    new ContextInjector(options),
    new ContextInjector({ renderContent: () => 'text', trigger: ({ messages }) => messages.length }),
    new ContextInjector({ renderContent: () => undefined, trigger: async ({ isUserTurn }) => isUserTurn }),
  ],
})

// @ts-expect-error: a misspelt option
new ContextInjector({ renderContent: profile, triger: 'everyTurn' })
// @ts-expect-error: an unknown trigger
new ContextInjector({ renderContent: profile, trigger: 'always' })
// @ts-expect-error: renderContent is required
new ContextInjector({})
// @ts-expect-error: renderContent gives text
new ContextInjector({ renderContent: () => 42 })
