// Prints the speed of redaction in CPU time, at two sizes, so that growth faster than linear shows as a falling rate.
import { readdirSync, readFileSync } from 'node:fs'
import { createAppState } from '@org/agent-core'
import { Ledger } from '../src/ledger'
import { settingsOf } from '../src/options'
import { redactPiece, redactText } from '../src/redactor'
import { splitterFor } from '../src/splitter'

const settings = settingsOf({})
const split = splitterFor(settings.detectors.map(({ pattern }) => pattern))

const packages = new URL('../../', import.meta.url)
const source = readdirSync(packages)
  .map((name) => new URL(`${name}/src/`, packages))
  .flatMap((dir) => readdirSync(dir, { recursive: true, encoding: 'utf8' }).map((path) => new URL(path, dir)))
  .filter(({ pathname }) => pathname.endsWith('.ts'))
  .map((file) => readFileSync(file, 'utf8'))
  .join('\n')

const four = (n: number): string => String(n % 10_000).padStart(4, '0')
const entry = (n: number): Record<string, unknown> => ({
  time: new Date(1_760_000_000_000 + n * 137).toISOString(),
  request: `${(n * 2_654_435_761).toString(16)}-4c1d-9e2a`,
  from: `203.0.113.${n % 250}`,
  user: `user${n}@example.com`,
  message: `POST /orders/${48_000_000 + n} took ${n % 900} ms\n${n % 10 ? 'ok' : `call +1 415 555 ${four(n)}`}`,
  ...(n % 50 ? {} : { auth: `password=made${n}up` }),
})

/** Each returns the nth piece of an input. */
const INPUTS: Readonly<Record<string, (n: number) => string>> = {
  'source code': () => source,
  logs: (n) => `${Object.values(entry(n)).join(' ')}\n`,
  'logs as JSON Lines': (n) => `${JSON.stringify(entry(n))}\n`,
  'only phone numbers': (n) => `+1 415 ${200 + (Math.floor(n / 10_000) % 700)} ${four(n)}\n`,
  'one endless key': (n) => (n ? `${'Ab1/'.repeat(16)}\n` : '-----BEGIN PRIVATE KEY-----\n'),
  ...Object.fromEntries(
    [
      'a',
      '1',
      ' ',
      '1 ',
      'a.',
      'a@',
      'a@b.co ',
      '%40',
      '\\n',
      '+1 ',
      '+1 1 1 1 1 1 1 1 1 1 1 1 1 ',
      '4111 ',
      'DE89 ',
      'sk-',
      'eyJ--',
      '://a:',
      'token=',
      'password="',
      'bearer ',
      '415-555-2671 ',
      '-----BEGIN PRIVATE KEY-----',
    ].map((unit) => [`${JSON.stringify(unit)} repeated`, () => unit]),
  ),
}

function build(piece: (n: number) => string, chars: number): string {
  const pieces: string[] = []
  for (let length = 0; length < chars; length += pieces.at(-1)?.length ?? 0) pieces.push(piece(pieces.length))
  return pieces.length === 1 ? pieces.join('').slice(0, chars) : pieces.join('')
}

function whole(text: string): void {
  const ledger = new Ledger(createAppState(), settings)
  redactText(text, settings.detectors, ledger)
  ledger.save()
}

function streamed(text: string): void {
  const ledger = new Ledger(createAppState(), settings)
  let waiting = ''
  for (let at = 0; at < text.length; at += 4) {
    waiting += text.slice(at, at + 4)
    const cut = split(waiting)
    if (cut > 0) redactPiece(waiting.slice(0, cut), settings.detectors, () => ledger)
    waiting = waiting.slice(cut)
  }
  redactPiece(waiting, settings.detectors, () => ledger)
}

function rate(run: (text: string) => void, text: string): number {
  const before = process.cpuUsage()
  run(text)
  const { user, system } = process.cpuUsage(before)
  return Number((text.length / (user + system)).toPrecision(2))
}

whole(source)
const inputs = Object.entries(INPUTS)
if (process.argv.includes('--json')) {
  // The first column alone, for the repository's benchmark.
  console.log(JSON.stringify(Object.fromEntries(inputs.map(([name, piece]) => [name, rate(whole, build(piece, 1e6))]))))
} else {
  streamed(source.slice(0, 50_000))
  const rows = inputs.map(([name, piece]) => [
    name,
    {
      '1 MB': rate(whole, build(piece, 1e6)),
      '4 MB': rate(whole, build(piece, 4e6)),
      'streamed 10 kB': rate(streamed, build(piece, 1e4)),
      'streamed 40 kB': rate(streamed, build(piece, 4e4)),
    },
  ])
  console.log('MB per second of CPU time. A stream arrives in pieces of four characters.')
  console.table(Object.fromEntries(rows))
}
