import { readFileSync } from 'node:fs'
import { Agent, tool } from '@org/agent'
import { scriptedModel } from '@org/agent-testing'
import { GuardrailsPlugin } from '@org/plugin-guardrails'
import { z } from 'zod'

/** A real agent whose scripted model makes each turn's calls, given as [toolName, args], and then says "done". */
export function setUp(plugins, turns, { toolNames = ['deploy', 'db_read', 'db_write'], schema, ...options } = {}) {
  const ran = []
  const tools = toolNames.map((name) =>
    tool({
      name,
      description: name,
      inputSchema: schema ?? z.record(z.string(), z.unknown()),
      callback: (args) => `ran ${ran.push([name, args])}`,
    }),
  )
  const steps = turns.map((calls) => ({ calls: calls.map(([toolName, args]) => ({ toolName, args })) }))
  const model = scriptedModel((_, index) => (steps[index]?.calls.length ? steps[index] : 'done'))
  const agent = new Agent({ model, tools, plugins, ...options })
  const collect = (type) => {
    const events = []
    agent.events.on(type, (event) => events.push(event))
    return events
  }
  const told = () =>
    model.requests
      .at(-1)
      .prompt.flatMap(({ role, content }) => (role === 'tool' ? content.map(({ output }) => output.value) : []))
  return {
    agent,
    model,
    ran,
    told,
    decisions: collect('guardrails:decision'),
    warnings: collect('warning'),
    errors: collect('plugin:error'),
  }
}

/** What the model is told when it calls the tool `run` under `rule`, or `undefined` if the tool ran. */
export async function refusalOf(rule, args, options = {}) {
  const { agent, ran, told, errors } = setUp([new GuardrailsPlugin([rule])], [[['run', args]]], {
    toolNames: ['run'],
    ...options,
  })
  await agent.invoke('go')
  if (errors[0]) throw errors[0].error
  return ran.length > 0 ? undefined : told()[0]
}

/** The lines of a text file in test/fixtures, without blank ones and headings. ⏎ stands for a line break. */
export function linesOf(name) {
  return readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8')
    .split('\n')
    .filter((line) => line.trim() && !line.startsWith('## '))
    .map((line) => line.replaceAll('⏎', '\n'))
}

/** A longer run that was asked for may take as long as it needs. */
export const SAMPLING_TIMEOUT_MS = process.env.RUNS ? 0 : 600_000

/** How many inputs to generate, and from which seed. The variables RUNS and SEED ask for a longer or another run. */
export function sampling(runs) {
  return { numRuns: Number(process.env.RUNS ?? runs), seed: Number(process.env.SEED ?? 1) }
}
