import { inspect } from 'node:util'
import { createAppState } from '@org/agent-core'
import { runPlugin } from '@org/agent-testing'
import { Ledger } from '../src/ledger'
import { settingsOf } from '../src/options'
import { PLACEHOLDER } from '../src/placeholder'
import { redactText } from '../src/redactor'

export const EVERY_KIND = ['secrets', 'email', 'phone', 'card', 'iban', 'ip', 'ssn']

/** A made-up key. It is put together here, so that no scanner takes a test for a leak. */
export const key = (prefix, length, alphabet = 'aB3dE6gH9jK2mN5pQ8sT1vW4yZ7') =>
  prefix + alphabet.repeat(Math.ceil(length / alphabet.length)).slice(0, length)
export const AWS_ID = key('AKIA', 16, 'Q2W3E4R5T6Y7')
export const marker = (edge, type = 'RSA ') => `-----${edge} ${type}PRIVATE KEY-----`
export const PEM_LINES = [marker('BEGIN'), key('MII', 61), key('x/+', 61), 'c2hvcnQ=', marker('END')]

export const placeholdersIn = (text) => text.match(PLACEHOLDER) ?? []
/** Shortens each placeholder to its kind, as in `<EMAIL>`. */
export const kindsOnly = (text) => text.replace(PLACEHOLDER, (placeholder) => `<${placeholder.slice(1, -14)}>`)

export function redact(text, options = { find: EVERY_KIND }) {
  const settings = settingsOf(options)
  return redactText(text, settings.detectors, new Ledger(createAppState(), settings))
}

export const HOSTS = ['loop', 'ai-sdk', 'strands', 'langchain']
export const inHost = (host) => (plugins, options) => runPlugin(plugins, { ...options, host })

/** All the text in a value. JSON would leave out an error's message. */
export const textOf = (value) => inspect(value, { depth: null, maxArrayLength: null, maxStringLength: null })

export async function contentsOf(storage) {
  const files = await Promise.all((await storage.list('')).map((name) => storage.read(name)))
  return Buffer.concat(files).toString()
}
