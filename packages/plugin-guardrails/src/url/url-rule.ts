import { AgentError } from '@org/agent-core'
import { type ArgumentRuleOptions, argumentRule, checkRuleOptions, quote } from '../argument-rule'
import { type GuardrailRule, texts } from '../options'
import { forbidden } from '../problem'

export interface UrlRuleOptions extends ArgumentRuleOptions {
  /** Such as `example.com`, `*.example.com` (its subdomains only) or `localhost:3000`. Without a port, any port. */
  readonly allowHosts: readonly string[]
}

interface Host {
  readonly name: string
  readonly subdomains: boolean
  readonly port: number | undefined
}

/** A name of 253 characters, a last dot and a port. Encoding a far longer one would take seconds. */
const MAX_HOST_CHARS = 260

/** Node's own `url.parse` ends a host at a character such as `;`, which the standard parser keeps. */
const PLAIN_HOST = /^([\w.-]+|\[.+\])$/

const ENTRY = /^(\*\.)?(\[[\da-f:.]+\]|[^\s*/\\?#@:.][^\s*/\\?#@:]*)(?::(\d+))?$/i

/** Reads an argument with the standard URL parser, and matches unless it is an http(s) URL of an allowed host. */
export function urlRule(options: UrlRuleOptions): GuardrailRule {
  checkRuleOptions('urlRule', options, { allowHosts: texts }, ['allowHosts'])
  const hosts = options.allowHosts.map(toHost)
  const allowed = `Allowed hosts: ${options.allowHosts.join(', ') || 'none'}.`

  return argumentRule('urlRule', options, (text) => {
    const authority = /^https?:\/\/([^/?#]+)/i.exec(text.trim())?.[1]
    if (!authority || authority.length > MAX_HOST_CHARS || !URL.canParse(text))
      return { fact: `${quote(text)} is not a whole http:// or https:// URL.`, advice: allowed }
    const url = new URL(text)
    // The standard parser forgives these. A tool's own client may not, and would then reach another host.
    if (/[\\@\s]/.test(authority) || /\p{Cc}/u.test(text.trim()) || !PLAIN_HOST.test(url.hostname)) {
      return { fact: `${quote(text)} has a user name or an odd character, so its host is in doubt.`, advice: allowed }
    }
    return hosts.some((host) => isAt(host, url)) ? undefined : forbidden(`The host ${quote(url.host)}`, allowed)
  })
}

function toHost(entry: string): Host {
  const [, wildcard, name, port] = ENTRY.exec(entry) ?? []
  if (name === undefined || !URL.canParse(`http://${name}:${port ?? 80}`)) {
    const forms = '"example.com", "*.example.com" or "localhost:3000", with no scheme or path'
    throw new AgentError('INVALID_OPTION', `urlRule: "allowHosts" takes hosts such as ${forms}, not "${entry}".`)
  }
  return { name: nameOf(new URL(`http://${name}`)), subdomains: !!wildcard, port: port ? Number(port) : undefined }
}

function isAt({ name, subdomains, port }: Host, url: URL): boolean {
  if (port !== undefined && port !== Number(url.port || (url.protocol === 'https:' ? 443 : 80))) return false
  const actual = nameOf(url)
  return subdomains ? actual.endsWith(`.${name}`) && !actual.startsWith('.') : actual === name
}

function nameOf({ hostname }: URL): string {
  return hostname.replace(/\.$/, '')
}
