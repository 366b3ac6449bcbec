/** Why an argument fails a parsing rule. */
export interface Problem {
  /** A sentence that says what is wrong. */
  readonly fact: string
  /** What the model can do instead. A person who is asked for approval has no use for it. */
  readonly advice?: string | undefined
  /** What that person is told, where `fact` would read as a refusal. */
  readonly reason?: string | undefined
}

export function forbidden(what: string, advice?: string, because?: string): Problem {
  const end = because ? `, because ${because}.` : '.'
  return { fact: `${what} is not allowed${end}`, reason: `${what} needs approval${end}`, advice }
}

export function explain({ fact, advice, reason }: Problem, action: 'block' | 'ask'): string {
  if (action === 'ask') return reason ?? `This call needs approval. ${fact}`
  return advice ? `${fact} ${advice}` : fact
}
