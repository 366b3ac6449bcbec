import { type Tool, toolResult } from '@org/agent-core'
import { inert, type SteeringRule, wrapRule } from './rule'

const READ_RULE = 'read_rule'

/** The instructions that name the `onRequest` rules. */
export function listRequested(rules: readonly SteeringRule[]): string {
  const lines = rules.map(({ name, onRequest = '' }) => `- ${name}: ${onRequest.trim()}`.replace(/\s+/g, ' '))
  const start = `When one of these rules bears on the task, or the user names it, read it first with ${READ_RULE}:`
  return `<steering>\n${start}\n${inert(lines.join('\n'))}\n</steering>`
}

export function readRuleTool(rules: readonly SteeringRule[]): Tool<{ name: string }> {
  const texts = new Map(rules.map(({ name, content }) => [name, wrapRule(name, content)]))
  const schema = { type: 'object', properties: { name: { type: 'string' } }, required: ['name'] }
  return {
    name: READ_RULE,
    description: 'Returns the text of one of the rules that the instructions list.',
    keepResult: true,
    inputSchema: {
      '~standard': Object.assign(
        { version: 1, vendor: 'plugin-steering' },
        { validate, jsonSchema: { input: () => schema } },
      ),
    },
    callback: ({ name }) =>
      texts.get(name) ??
      toolResult({ content: 'There is no such rule. Copy its name from the list in the instructions.', isError: true }),
  }
}

function validate(input: unknown): { value: { name: string } } | { issues: { path: string[]; message: string }[] } {
  const name = (input as { name?: unknown } | null)?.name
  return typeof name === 'string' ? { value: { name } } : { issues: [{ path: ['name'], message: 'must be a string' }] }
}
