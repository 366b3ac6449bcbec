import { compile } from '@jmespath-community/jmespath'
import { errorMessage } from '@org/agent-core'
import { readData } from '../data/read-data'
import { rowsOf } from '../data/rows'
import { totalsNote } from '../data/totals'
import { pace } from '../pace'
import { Refusal } from '../retrieve/request'
import { clip } from '../text'
import { Budget } from './budget'
import { Doubts } from './doubts'
import { evaluate } from './evaluate'

const QUERY_MS = 5000

const SYNTAX =
  'In JMESPath, a number is written `100`, a string \'open\', and a name with spaces or accents "Unit price". Rows are an array: [0], [*].name, length(@).'

interface Selection {
  readonly json: string
  /** Empty if there is nothing to say. */
  readonly note: string
}

/** What `query` selects from a result, as JSON text, and a note for the model if that is nothing or may mislead. */
export async function select(text: string, query: string, cancelSignal: AbortSignal): Promise<Selection> {
  let expression: ReturnType<typeof compile>
  try {
    expression = compile(query)
  } catch (error) {
    throw new Refusal(`The query is not valid: ${clip(errorMessage(error), 200)}. ${SYNTAX}`)
  }

  const data = await readData(text, { exactIntegers: true, cancelSignal })
  if ('why' in data) {
    throw new Refusal(
      `This result cannot be queried, because ${clip(data.why, 200)}. Use pattern, or offset and limit.`,
    )
  }
  const { value: root, notes } = 'table' in data ? await pace(rowsOf(data.table), cancelSignal) : data
  const totals = await pace(totalsNote(root), cancelSignal)

  try {
    const [budget, doubts] = [new Budget(text.length), new Doubts()]
    const selected = await pace(evaluate(expression, root, { root, budget, doubts }), cancelSignal, QUERY_MS)
    const json = budget.json(typeof selected === 'function' ? null : selected)
    const problems = json === 'null' || json === '[]' ? ['The query selected nothing.', ...doubts.all()] : doubts.all()
    const advice = `To see the names and types, query ${Array.isArray(root) ? '[0]' : 'keys(@)'}. ${SYNTAX}`
    const note = [...problems, ...notes, totals, problems.length > 0 && advice].filter(Boolean).join(' ')
    return { json, note: note && `[${note}]` }
  } catch (error) {
    cancelSignal.throwIfAborted()
    throw new Refusal(
      `The query failed: ${clip(errorMessage(error), 200).replace(/\.$/, '')}. Change it, or use pattern.`,
    )
  }
}
