import type { Run } from './agent-runs'

export interface Reply {
  readonly text: string
  /** The step whose result the reply asks for. A task's last reply has none. */
  readonly step?: number
}

export const SYSTEM_PROMPT = 'You are a software engineer. Solve the task with the shell.'
export const SHELL = { name: 'shell', description: 'Runs a command.' }

const WORDS = 'the test fails when value is None so return early and check self again '

/** Text of exactly `chars` characters that starts with `label`, so that no two texts are equal. */
export function textOf(label: string, chars: number): string {
  return `${label} `.padEnd(chars - 1, WORDS).concat('.')
}

/** Plays runs one after another as one conversation. */
export class Conversation {
  readonly tasks: readonly string[]
  readonly results: string[] = []
  readonly #replies: Reply[] = []
  #played = 0

  constructor(runs: readonly Run[]) {
    this.tasks = runs.map(({ task }, index) => textOf(`Task ${index}:`, task))
    for (const { steps } of runs) {
      for (const [reply, result] of steps) {
        const step = this.results.length
        this.#replies.push({ text: textOf(`Reply ${step}:`, reply), step })
        this.results.push(textOf(`Result ${step}:`, result))
      }
      this.#replies.push({ text: 'Done.' })
    }
  }

  get isFinished(): boolean {
    return this.#played === this.#replies.length
  }

  /** How many results the agent has received. */
  get resultCount(): number {
    return this.#replies.slice(0, this.#played).filter(({ step }) => step !== undefined).length
  }

  nextReply(): Reply {
    const reply = this.#replies[this.#played++]
    if (!reply) throw new Error('The model was called after the last reply.')
    return reply
  }
}
