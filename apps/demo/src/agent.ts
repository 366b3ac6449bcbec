import { Agent, type AgentOptions, type Storage } from '@org/agent'
import { CompactionPlugin } from '@org/plugin-compaction'
import { EnvironmentPlugin } from '@org/plugin-environment'
import { GuardrailsPlugin } from '@org/plugin-guardrails'
import { sqlRule } from '@org/plugin-guardrails/sql'
import { ContextInjector } from '@org/plugin-injector'
import { InspectorPlugin } from '@org/plugin-inspector'
import { MetricsPlugin, type Pricing } from '@org/plugin-metrics'
import { ContextOffloaderPlugin } from '@org/plugin-offloader'
import { RedactionPlugin } from '@org/plugin-redaction'
import { RouterPlugin } from '@org/plugin-router'
import { SteeringPlugin } from '@org/plugin-steering'
import { TodosPlugin } from '@org/plugin-todos'
import type { Shop } from './shop/shop'
import { shopTools } from './tools'

export interface AssistantOptions extends Pick<AgentOptions, 'model' | 'session'> {
  readonly shop: Shop
  /** Answers a turn when `model` is overloaded or down. */
  readonly fallback?: AgentOptions['model']
  /** Where large results go. Memory by default. */
  readonly storage?: Storage | undefined
  readonly pricing?: Pricing | undefined
}

export const inspector = new InspectorPlugin()

/** The whole agent. To make it yours, change the prompt, the tools and the rules. */
export function createAssistant({ shop, model, fallback, session, storage, pricing }: AssistantOptions): Agent {
  return new Agent({
    name: 'shop-assistant',
    model,
    models: fallback ? { fallback } : {},
    session,
    systemPrompt:
      'You are the operations assistant of a small shop. Look facts up with your tools, and never guess. ' +
      'A placeholder such as [EMAIL_…] stands for a real value, and works as that value in a query.',
    tools: shopTools(shop),
    limits: { turns: 30 },
    plugins: [
      // First, so that the other plugins get placeholders too.
      new RedactionPlugin({ restoreFor: ['query'] }),
      inspector,
      new EnvironmentPlugin({ cwd: shop.folder }),
      new SteeringPlugin({
        rules: [
          { name: 'house-style', always: true, content: 'You write for a terminal: be brief, and use no Markdown.' },
          {
            name: 'staging-first',
            when: ({ lastMessage }) => /\b(deploy|release|roll out)/i.test(lastMessage),
            content: 'Deploy to staging before production.',
          },
        ],
      }),
      new ContextInjector({
        name: 'clock',
        trigger: 'everyTurn',
        renderContent: () => `The time is ${new Date().toISOString().slice(11, 16)} UTC.`,
      }),
      new TodosPlugin(),
      new GuardrailsPlugin([
        // A block wins over an ask, so a select runs, an insert or an update waits for a person, and the rest is refused.
        sqlRule({ toolName: 'query', arg: 'sql', allow: ['select', 'insert', 'update'] }),
        sqlRule({ toolName: 'query', arg: 'sql', allow: ['select'], action: 'ask' }),
        {
          toolName: 'deploy',
          condition: ({ environment }) => environment === 'production',
          action: 'ask',
          message: 'A production deploy needs approval.',
        },
        { toolName: 'delete_database', message: 'The database may never be deleted.' },
      ]),
      new ContextOffloaderPlugin({ storage }),
      new CompactionPlugin(),
      new RouterPlugin({ fallbacks: fallback ? ['fallback'] : [] }),
      new MetricsPlugin({ pricing }),
    ],
  })
}
