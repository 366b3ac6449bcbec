import { compile } from '@jmespath-community/jmespath'
import { errorMessage } from '@org/agent-core'
import { readData } from '../data/read-data'
import { clip } from '../text'
import { evaluate } from './evaluate'
import { Refusal } from './request'

const SYNTAX =
  'In JMESPath, a number is written `100`, a string \'open\', and a name with spaces or accents "Unit price". Rows are an array: [0], [*].name, length(@).'

interface Selection {
  readonly json: string
  /** Empty if there is nothing to say. */
  readonly note: string
}

/** What `query` selects from a result, as JSON text, and a note for the model if that is nothing or may mislead. */
export async function select(text: string, query: string): Promise<Selection> {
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
    const { value: selected, doubt } = evaluate(expression, value)
    const json = JSON.stringify(selected ?? null) ?? 'null'
    const isEmpty = json === 'null' || json === '[]'
    const problem = [isEmpty && 'The query selected nothing.', doubt].filter(Boolean).join(' ')
    const look = Array.isArray(value) ? '[0]' : 'keys(@)'
    return { json, note: problem && `[${problem} To see the names and types, query ${look}. ${SYNTAX}]` }
  } catch (error) {
    throw new Refusal(
      `The query failed: ${clip(errorMessage(error), 200).replace(/\.$/, '')}. Change it, or use pattern.`,
    )
  }
}
