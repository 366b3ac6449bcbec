import type { SteeringRule } from '../rule'
import { type RuleFile, readGlobs } from './front-matter'
import { mentions } from './mentions'
import { readFlag, readYaml } from './own-format'

/** When a rule applies. `mention` waits for the user to name the rule. */
type Trigger = Pick<SteeringRule, 'always' | 'paths' | 'onRequest'> | 'mention'

interface Fields {
  /** Empty if the field is missing. */
  text(field: string): string
  globs(field: string): string[]
}

/** How another tool keeps its rules. */
export interface Format {
  readonly name: string
  readonly folder: string
  /** A file in the project that always applies. */
  readonly singleFile?: string
  readonly extension?: RegExp
  /** Matches a line of front matter that only this tool has. */
  readonly ownField?: RegExp
  readonly globField: string
  trigger(fields: Fields): Trigger
}

const ALWAYS = { always: true }

/** Windsurf comes before Cursor, because both have `globs`. */
export const FORMATS: readonly Format[] = [
  {
    name: 'claude',
    folder: '.claude/rules',
    globField: 'paths',
    trigger(fields: Fields): Trigger {
      // Here, and in no other tool, a glob with no slash is for the project's top folder only.
      const paths = fields.globs('paths').map((glob) => (/\/|\*\*/.test(glob) ? glob : glob.replace(/^!?/, '$&/')))
      return paths.length > 0 ? { paths } : ALWAYS
    },
  },
  {
    name: 'copilot',
    folder: '.github/instructions',
    singleFile: '.github/copilot-instructions.md',
    extension: /\.instructions\.md(?:\.txt)?$/i,
    ownField: /^applyTo:/,
    globField: 'applyTo',
    trigger(fields: Fields): Trigger {
      const paths = fields.globs('applyTo')
      if (paths.some((glob) => ['*', '**', '**/*'].includes(glob))) return ALWAYS
      return paths.length > 0 ? { paths } : onRequest(fields)
    },
  },
  {
    name: 'kiro',
    folder: '.kiro/steering',
    ownField: /^(?:inclusion|fileMatchPattern):/,
    globField: 'fileMatchPattern',
    trigger: (fields) =>
      byMode('inclusion', fields.text('inclusion') || 'always', {
        always: ALWAYS,
        fileMatch: { paths: fields.globs('fileMatchPattern') },
        auto: onRequest(fields),
        manual: 'mention',
      }),
  },
  {
    name: 'windsurf',
    folder: '.windsurf/rules',
    singleFile: '.windsurfrules',
    ownField: /^trigger:\W*(?:always_on|glob|model_decision|manual)\b/i,
    globField: 'globs',
    trigger: (fields) =>
      byMode('trigger', fields.text('trigger'), {
        always_on: ALWAYS,
        glob: { paths: fields.globs('globs') },
        model_decision: onRequest(fields),
        manual: 'mention',
      }),
  },
  {
    name: 'cursor',
    folder: '.cursor/rules',
    singleFile: '.cursorrules',
    extension: /\.mdc(?:\.txt)?$/i,
    ownField: /^(?:alwaysApply|globs):/,
    globField: 'globs',
    trigger(fields: Fields): Trigger {
      if (readFlag('alwaysApply', fields.text('alwaysApply') || undefined)) return ALWAYS
      const paths = fields.globs('globs')
      return paths.length > 0 ? { paths } : onRequest(fields)
    },
  },
]

/** Reads a rule as its own tool does, which ignores the fields that it does not know. Throws if it cannot be used. */
export function readOtherRule(
  { blocks = [], content }: RuleFile,
  name: string,
  format: Format,
  warn: (problem: string) => void,
): SteeringRule {
  const written = (field: string): string => blocks.findLast((block) => block.field === field)?.value ?? ''
  const fields: Fields = { text: (field) => readText(written(field)), globs: (field) => readGlobs(written(field)) }
  if (!content) throw new Error('there is no text after the front matter')
  const trigger = format.trigger(fields)

  const foreign = FORMATS.find(({ globField }) => fields.globs(globField).length > 0)?.globField
  if (foreign && fields.globs(format.globField).length === 0) {
    warn(`"${foreign}" has no effect in a ${format.name} rule, which takes "${format.globField}"`)
  }
  if (content.includes('#[[file:')) warn('the model gets each #[[file:…]] as written, and not the text of that file')

  if (trigger === 'mention') return { name, content, when: mentions(name) }
  if (trigger.paths?.every((glob) => glob.startsWith('!')))
    throw new Error(`"${format.globField}" has no glob to match`)
  return { name, content, ...trigger }
}

/** Without a description, the model has nothing to choose by. */
function onRequest(fields: Fields): Trigger {
  const description = fields.text('description')
  return description ? { onRequest: description } : 'mention'
}

function byMode(field: string, mode: string, triggers: Record<string, Trigger>): Trigger {
  const [, trigger] = Object.entries(triggers).find(([each]) => each.toLowerCase() === mode.toLowerCase()) ?? []
  if (trigger) return trigger
  const found = mode ? `is ${JSON.stringify(mode)}` : 'is missing'
  throw new Error(`"${field}" ${found}, and must be one of: ${Object.keys(triggers).join(', ')}`)
}

/** A value that is not valid YAML, such as a description with a colon in it, is taken as it stands. */
function readText(value: string): string {
  const written = value.trim().replace(/^[“‘]|[”’]$/g, '')
  try {
    const read = readYaml(written) ?? ''
    return typeof read === 'string' ? read.trim() : written
  } catch {
    return written
  }
}
