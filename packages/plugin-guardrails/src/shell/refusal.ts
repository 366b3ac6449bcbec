import { quote } from '../argument-rule'

/** Ends the reading of a line. Its message is for the model. */
export class Refusal extends Error {}

export function undecidable(source: string, why: string): Refusal {
  return new Refusal(`${quote(source)} cannot be checked, because ${why}.`)
}

export function writesFiles(source: string): Refusal {
  return new Refusal(`${quote(source)} is not allowed, because it can write or delete files.`)
}
