import { quote } from '../argument-rule'
import { forbidden, type Problem } from '../problem'

/** Ends the reading of a line. */
export class Refusal extends Error {
  readonly problem: Problem

  constructor(problem: Problem) {
    super(problem.fact)
    this.problem = problem
  }
}

export function notAllowed(what: string, because?: string): Refusal {
  return new Refusal(forbidden(what, undefined, because))
}

export function undecidable(source: string, because: string, advice?: string): Refusal {
  return new Refusal({ fact: `${quote(source)} cannot be checked, because ${because}.`, advice })
}

export function writesFiles(source: string): Refusal {
  return notAllowed(quote(source), 'it can write or delete files')
}
