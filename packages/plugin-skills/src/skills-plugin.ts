import {
  type AgentHandle,
  checkOptions,
  errorMessage,
  is,
  type OptionRule,
  type Plugin,
  requireSupport,
  type Sandbox,
  type Tool,
  type ToolContext,
  type ToolSchema,
  tool,
} from '@org/agent-core'
import { type Catalog, findSkills, listSkillFiles, readSkill } from './folders'

declare module '@org/agent-core' {
  interface AgentEvents {
    /** `load_skill` returned a skill. `folder` is its path in the sandbox. */
    'skills:loaded': {
      readonly invocationId: string
      readonly turn: number
      readonly callId: string
      readonly name: string
      readonly folder: string
    }
  }
}

export interface SkillsPluginOptions {
  /** Where the skills' folders are, as paths in the sandbox. The first skill of a name wins. `['.agents/skills']` by default. */
  readonly dirs?: readonly string[] | undefined
}

const OPTIONS: Record<keyof SkillsPluginOptions, OptionRule> = {
  dirs: ['an array of paths', (value) => Array.isArray(value) && value.every(is.text[1])],
}

const INTRODUCTION =
  'Skills are instructions for particular tasks. When a task fits the description of one, call load_skill with its ' +
  'name before you start, and follow what it returns.'

const NAME: ToolSchema<{ name: string }> = {
  '~standard': {
    validate(value) {
      const { name } = Object(value)
      return is.text[1](name)
        ? { value: { name } }
        : { issues: [{ path: ['name'], message: "It must be a skill's name." }] }
    },
    jsonSchema: {
      input: () => ({
        type: 'object',
        properties: { name: { type: 'string', description: 'The name of a skill, as your instructions list it.' } },
        required: ['name'],
      }),
    },
  },
}

/** Lists Agent Skills in the instructions by name and description, and gives the model `load_skill` for the rest. */
export class SkillsPlugin implements Plugin {
  readonly name: string = 'skills'
  readonly #dirs: readonly string[] | undefined
  /** Not in `appState`: it describes the files that this agent object found, and is no part of the conversation. */
  readonly #catalogs = new WeakMap<AgentHandle, Promise<Catalog>>()

  constructor(options: SkillsPluginOptions = {}) {
    checkOptions('SkillsPlugin', options, OPTIONS)
    this.#dirs = options.dirs && [...options.dirs]
  }

  initAgent(agent: AgentHandle): void {
    requireSupport(agent, ['keepResult'])
  }

  getTools(): Tool[] {
    return [
      tool({
        name: 'load_skill',
        description: "Returns a skill's instructions and the list of its files.",
        inputSchema: NAME,
        // The model follows these instructions for the rest of the task, so they must not be offloaded or masked.
        keepResult: true,
        callback: ({ name }, context) => this.#load(name, context),
      }),
    ]
  }

  async getInstructions(agent: AgentHandle): Promise<string | undefined> {
    const { skills, problems } = await this.#catalogOf(agent)
    for (const problem of problems) {
      agent.events.emit({ type: 'warning', plugin: this.name, message: `SkillsPlugin ${problem}` })
    }
    if (skills.size === 0) return undefined
    const lines = Array.from(
      skills.values(),
      ({ name, description }) => `<skill name="${inAttribute(name)}">${inText(description)}</skill>`,
    )
    return [INTRODUCTION, '<skills>', ...lines, '</skills>'].join('\n')
  }

  /** The name is only ever a key of the catalog, and never part of a path. */
  async #load(name: string, { agent, invocationId, turn, callId }: ToolContext): Promise<string> {
    const { skills } = await this.#catalogOf(agent)
    const skill = skills.get(name) ?? [...skills.values()].find((each) => inAttribute(each.name) === name)
    if (!skill) {
      const known = skills.size > 0 ? `The skills are: ${[...skills.keys()].join(', ')}.` : 'There are no skills.'
      throw new Error(`There is no skill of that name. ${known}`)
    }
    const { folder, file } = skill
    const sandbox = await sandboxOf(agent)
    const { body } = await readSkill(sandbox, skill).catch((cause) => {
      throw new Error(`${file} can no longer be loaded: ${errorMessage(cause)}`, { cause })
    })
    const files = await listSkillFiles(sandbox, folder)
    agent.events.emit({ type: 'skills:loaded', invocationId, turn, callId, name: skill.name, folder })
    const where = `This skill's folder is ${folder}. Its relative paths start there.`
    const listing = files.length > 0 ? ['Its other files:', ...files.map((path) => `- ${path}`)] : []
    return [body || skill.description, '', where, ...listing].join('\n')
  }

  #catalogOf(agent: AgentHandle): Promise<Catalog> {
    const catalog =
      this.#catalogs.get(agent) ??
      sandboxOf(agent).then((sandbox) => findSkills(sandbox, this.#dirs ?? ['.agents/skills'], !this.#dirs))
    this.#catalogs.set(agent, catalog)
    return catalog
  }
}

async function sandboxOf(agent: AgentHandle): Promise<Sandbox> {
  if (agent.sandbox) return agent.sandbox
  const { LocalSandbox } = await import('@org/agent-sandbox')
  return new LocalSandbox()
}

const inText = (text: string): string => text.replaceAll('<', '&lt;')
const inAttribute = (text: string): string => inText(text).replaceAll('"', '&quot;')
