import type { ToolSpec } from '@org/agent-core'
import MiniSearch from 'minisearch'
import { stemmer } from 'stemmer'

/** Words that would make any query match most descriptions. */
const FILLER = new Set(
  'a an and are as at be by for from how i in is it me my of on or that the this to with'.split(' '),
)
const SEGMENTER = new Intl.Segmenter('en', { granularity: 'word' })

/**
 * Returns the tools that match `query`, best first. A query that holds nothing but tools' names returns just those.
 * The index is built for each search, because the tools on offer can change with every turn.
 */
export function searchTools(tools: readonly ToolSpec[], query: string): ToolSpec[] {
  const named = [...new Set(query.match(/[^\s,"'`]+/g))].map((word) => tools.find(({ name }) => name === word))
  if (named.every((tool) => tool !== undefined)) return named

  const index = new MiniSearch({
    fields: ['name', 'description', 'parameters'],
    tokenize: wordsOf,
    processTerm: (word) => (FILLER.has(word) ? null : stemmer(word)),
    searchOptions: { boost: { name: 3, parameters: 0.5 }, prefix: (term) => term.length > 3 },
  })
  index.addAll(
    tools.map(({ name, description, inputSchema }, id) => {
      return { id, name, description, parameters: Object.keys(inputSchema.properties ?? {}).join(' ') }
    }),
  )
  return index.search(query).map(({ id }) => tools[id] as ToolSpec)
}

/** Splits `listPRs`, `list_prs` and languages that have no spaces. A word such as `GitHub` is also kept whole. */
function wordsOf(text: string): string[] {
  return (text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [])
    .flatMap((run) => (/^\w+$/.test(run) ? run : Array.from(SEGMENTER.segment(run), ({ segment }) => segment)))
    .flatMap((word) => [...new Set([word, ...word.split(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/)])])
    .map((word) => word.toLowerCase())
}
