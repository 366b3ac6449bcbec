import { compile } from '@jmespath-community/jmespath'
import { errorMessage } from '@org/agent-core'
import { readData } from '../data/read-data'
import { clip } from '../text'
import { evaluate } from './evaluate'
import { Refusal } from './request'

const SYNTAX =
  'In JMESPath, a number is written `100`, a string \'open\', and a name with spaces or accents "Unit price". Rows are an array: [0], [*].name, length(@).'

/** What `query` selects from a result, as JSON text, and a note for the model if that is nothing. */
export async function select(text: string, query: string): Promise<{ json: string; note?: string }> {
  let expression: ReturnType<typeof compile>
  try {
    expression = compile(query)
  } catch (error) {
    throw new Refusal(`The query is not valid: ${clip(errorMessage(error), 200)}. ${SYNTAX}`)
  }

  const data = await readData(text, { exactIntegers: true })
  if ('why' in data) {
    throw new Refusal(
      `This result cannot be queried, because ${clip(data.why, 200)}. Use pattern, or offset and limit.`,
    )
  }
  const value = data.format === 'CSV' ? (await import('../data/csv')).rowsOf(data.table) : data.value

  try {
    const json = JSON.stringify(evaluate(expression, value) ?? null) ?? 'null'
    if (json !== 'null' && json !== '[]') return { json }
    const look = Array.isArray(value) ? '[0]' : 'keys(@)'
    return { json, note: `[The query selected nothing. To see the names and types, query ${look}. ${SYNTAX}]` }
  } catch (error) {
    throw new Refusal(`The query failed: ${clip(errorMessage(error), 200)}. Change it, or use pattern.`)
  }
}
