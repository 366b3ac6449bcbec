import { createRequire } from 'node:module'
import { afterAll, describe, expect, it } from 'vitest'
import { linkEverything } from '../src/example-compiler'
import { Scratch } from '../src/scratch'
import { packages } from '../src/workspace'

const scratch = new Scratch()
afterAll(() => scratch.remove())
const project = scratch.folder('project', {
  'AGENTS.md': 'Run the tests before you deploy.\n',
  'skills/deploy/SKILL.md': '---\nname: deploy\ndescription: Deploys.\n---\nTest first.\n',
})
linkEverything(project)
// Node's own loader gives the built packages, where the test runner's would give their source.
const load = createRequire(`${project}/`)
const { checkPlugin } = load('@org/agent-testing')

const deploy = (env) => ({ toolName: 'deploy', args: { env } })
const todos = [{ content: 'Deploy', activeForm: 'Deploying', status: 'in_progress' }]

/** By class name: options that give the plugin something to do, and what makes it do that. */
const SETUPS = {
  SteeringPlugin: {
    options: {
      rules: [
        { name: 'style', content: 'Be brief.', always: true },
        { name: 'deploys', content: 'Test first.', when: ({ lastMessage }) => lastMessage.includes('Deploy') },
      ],
    },
    asks: ['Deploy it.'],
  },
  GuardrailsPlugin: {
    options: [
      { toolName: 'deploy', condition: ({ env }) => env === 'production', message: 'Frozen.' },
      { toolName: 'deploy', action: 'ask', message: 'Deploys need approval.' },
    ],
    calls: [deploy('production'), deploy('staging')],
  },
  ContextInjector: { options: { renderContent: () => `It is ${new Date().toISOString()}.`, trigger: 'everyTurn' } },
  ContextOffloaderPlugin: { calls: [{ toolName: 'retrieve', args: { ref: 'offload-000000000000' } }] },
  RedactionPlugin: { options: { restoreFor: ['deploy'] }, asks: ['I am ann@example.com.'], calls: [deploy('staging')] },
  RouterPlugin: {
    options: { route: ({ isUserTurn }) => (isUserTurn ? 'small' : undefined), fallbacks: ['backup'] },
    models: ['small', 'backup'],
  },
  RetryPlugin: { options: { tools: ['sample_*'], delayMs: 1, timeoutMs: 30_000 } },
  ToolSearchPlugin: {
    options: { always: ['sample_*'] },
    calls: [{ toolName: 'find_tools', args: { query: 'deploy' } }],
  },
  SkillsPlugin: {
    options: { dirs: [`${project}/skills`] },
    calls: [{ toolName: 'load_skill', args: { name: 'deploy' } }],
  },
  TodosPlugin: { calls: [{ toolName: 'todo_write', args: { todos } }] },
  EnvironmentPlugin: { options: { cwd: project } },
}

const hosts = ['loop', 'ai-sdk', 'strands', 'langchain']
const HOOK = /^(initAgent|getTools|getInstructions|on[A-Z])/
const isPlugin = (value) => Object.getOwnPropertyNames(value?.prototype ?? {}).some((method) => HOOK.test(method))

describe.each(packages.filter(({ name }) => name.startsWith('@org/plugin-')).map((each) => [each.name, each]))(
  '%s',
  (_, { entries }) => {
    const plugins = entries.flatMap(({ specifier }) =>
      Object.entries(load(specifier)).filter(([, value]) => isPlugin(value)),
    )

    it('exports a plugin', () => expect(plugins).not.toEqual([]))

    it.each(plugins)('%s passes checkPlugin in every host', { timeout: 300_000 }, async (name, Plugin) => {
      const { options, ...check } = SETUPS[name] ?? {}
      await checkPlugin(() => new Plugin(options), { ...check, hosts, timeoutMs: 60_000 })
    })
  },
)
