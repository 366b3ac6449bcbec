import type { AgentsFile } from './agents-files'
import type { NearbyDocs } from './nearby-docs'

interface Facts {
  readonly platform: string | undefined
  readonly cwd: string | undefined
  /** Given only if it is above the working directory. */
  readonly root?: string | undefined
  readonly agentsFiles?: readonly AgentsFile[]
  readonly nearby?: NearbyDocs | undefined
}

/** The `<` of anything that a model could take for one of our two tags. */
const OUR_TAGS = /<(?=[\s/]*(?:environment|agents-md)(?![\w-]))/gi

/** Other markup is left alone, because instructions are full of code. */
const inert = (text: string): string => text.replace(OUR_TAGS, '&lt;')

/** A name may hold a newline, which must not start a line of ours. */
const oneLine = (text: string): string => inert(/[\p{Cc}\u2028\u2029]/u.test(text) ? JSON.stringify(text) : text)

export function render({ platform, cwd, root, agentsFiles = [], nearby }: Facts): string | undefined {
  const place = [
    platform && `Platform: ${oneLine(platform)}`,
    cwd && `Working directory: ${oneLine(cwd)}`,
    root && `Repository root: ${oneLine(root)}`,
  ]
  const sections = [
    place.filter(Boolean).join('\n'),
    agentsFiles.length === 1 && "Follow the project's instructions:",
    agentsFiles.length > 1 &&
      "Follow the project's instructions. The nearest file is first, and wins where they differ:",
    ...agentsFiles.map(renderFile),
    nearby && renderNearby(nearby),
  ].filter(Boolean)
  return sections.length === 0 ? undefined : `<environment>\n${sections.join('\n\n')}\n</environment>`
}

function renderFile({ path, text, restFromLine }: AgentsFile): string {
  const marker = restFromLine && `[Cut to fit. Read the rest in ${oneLine(path)}, from line ${restFromLine}.]`
  return [`<agents-md path=${inert(JSON.stringify(path))}>`, inert(text), marker, '</agents-md>']
    .filter(Boolean)
    .join('\n')
}

function renderNearby({ paths, complete }: NearbyDocs): string | undefined {
  if (paths.length === 0 && complete) return undefined
  const names = paths.some((path) => /claude\.md$/i.test(path)) ? 'AGENTS.md or CLAUDE.md' : 'AGENTS.md'
  return [
    `Other documents, not loaded. Read a folder's ${names} before you work in that folder:`,
    ...paths.map((path) => `- ${oneLine(path)}`),
    ...(complete ? [] : ['[The search was cut short, so there may be more.]']),
  ].join('\n')
}
