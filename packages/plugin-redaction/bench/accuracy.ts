// Prints misses and false hits on the model-written samples, and on generated numbers that are not personal data.
import { createHash } from 'node:crypto'
import { createAppState } from '@org/agent-core'
import { Ledger } from '../src/ledger'
import { settingsOf } from '../src/options'
import { PLACEHOLDER } from '../src/placeholder'
import { redactText } from '../src/redactor'
import { HARMLESS, SENSITIVE } from './samples'

const settings = settingsOf({ find: ['secrets', 'email', 'phone', 'card', 'iban', 'ip', 'ssn'] })
const redact = (text: string): string => redactText(text, settings.detectors, new Ledger(createAppState(), settings))
const isChanged = (text: string): boolean => redact(text) !== text

/** A sample counts as missed unless exactly its values are hidden. A number in JSON gains quotes, so those are ignored. */
function isMissed(sample: string): boolean {
  const actual = redact(sample.replace(/[⟦⟧]/g, '')).replace(PLACEHOLDER, '█')
  return actual.replaceAll('"', '') !== sample.replace(/⟦.*?⟧/g, '█').replaceAll('"', '')
}

function report(title: string, samples: readonly string[], isWrong: (sample: string) => boolean): void {
  const wrong = samples.filter(isWrong)
  console.log(`${title}: ${wrong.length} of ${samples.length}`)
  if (samples.length < 100) for (const sample of wrong) console.log(`    ${JSON.stringify(sample)}`)
}

for (const [kind, samples] of Object.entries(SENSITIVE)) report(`Missed, ${kind}`, samples, isMissed)
report('False hits, harmless samples', HARMLESS, isChanged)

const hash = (n: number): string => createHash('sha256').update(String(n)).digest('hex')
const digits = (n: number, length: number): string => String(BigInt(`0x${hash(n)}`)).slice(-length)
const GENERATED: Readonly<Record<string, (n: number) => string>> = {
  'timestamps in s, ms, µs and ns': (n) => `17${digits(n, 8 + 3 * (n % 4))}`,
  UUIDs: (n) => hash(n).replace(/(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5'),
  hashes: (n) => hash(n).slice(0, [7, 32, 40, 64][n % 4]),
  prices: (n) => `$${(Number(digits(n, 3 + (n % 8))) / 100).toLocaleString('en-US')}`,
  'order numbers of 6 to 20 digits, after "order"': (n) => `order ${digits(n, 6 + (n % 15))}`,
  '10 digits with no label': (n) => digits(n, 10),
  '16 digits with no label': (n) => digits(n, 16),
}
for (const [name, make] of Object.entries(GENERATED)) {
  report(
    `False hits, ${name}`,
    Array.from({ length: 10_000 }, (_, n) => make(n)),
    isChanged,
  )
}
