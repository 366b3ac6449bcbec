import type { Table } from '../report/table'
import { RUNS } from './agent-runs'
import { EVERYTHING, OURS, PEERS, type Policy, WINDOW_TOKENS } from './policies'
import { type Replay, replay } from './replay'

interface Played extends Replay {
  readonly tasks: number
  /** False if one result alone is larger than the window. */
  readonly fits: boolean
}

export async function billTable(show: (progress: string) => void): Promise<Table> {
  const rows: string[][] = []
  let baseline: Played[] | undefined
  for (const policy of [EVERYTHING, OURS, ...PEERS]) {
    show(`Replaying: ${policy.label}`)
    const played = [...(await playAll(policy, 1)), ...(await playAll(policy, 10))]
    baseline ??= played
    const fitting = played.filter(({ fits }) => fits)
    const cutAt = Math.min(...fitting.map(({ cutAtTokens }) => cutAtTokens))
    rows.push([
      policy.label,
      ratio(played, baseline, 1),
      ratio(played, baseline, 10),
      `${played.filter(({ overflowed }) => overflowed).length} of ${played.length}`,
      String(Math.min(...fitting.map(({ wholeResults }) => wholeResults))),
      cutAt === Infinity ? 'never' : cutAt.toLocaleString('en'),
      String(fitting.reduce((sum, { summaries }) => sum + summaries, 0)),
    ])
  }
  return {
    title: 'The bill against sending everything: a count from a scripted run',
    head: [
      'Policy',
      'One task',
      'Ten tasks',
      'Ended in an overflow',
      'Newest ten results whole',
      'Turns removed from (tokens)',
      'Summaries',
    ],
    rows,
  }
}

async function playAll(policy: Policy, tasks: number): Promise<Played[]> {
  const played: Played[] = []
  for (let first = 0; first < RUNS.length; first += tasks) {
    const group = RUNS.slice(first, first + tasks)
    const fits = group.every(({ steps }) => Math.max(...steps.flat()) / 4 < WINDOW_TOKENS)
    played.push({ ...(await replay(policy, group)), tasks, fits })
  }
  return played
}

/** A conversation that failed early would look cheap, so it is left out of both sums, as is one that cannot fit. */
function ratio(played: readonly Played[], baseline: readonly Played[], tasks: number): string {
  const counts = played.map((each) => each.tasks === tasks && each.fits && !each.overflowed)
  const billOf = (all: readonly Played[]): number => all.reduce((sum, { bill }, at) => sum + (counts[at] ? bill : 0), 0)
  return counts.includes(true) ? (billOf(played) / billOf(baseline)).toFixed(3) : 'none finished'
}
