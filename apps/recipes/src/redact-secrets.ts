import { checkOptions, is, type OptionRule, type Plugin } from '@org/agent-core'

export interface RedactSecretsOptions {
  /** Values to hide wherever they appear, such as those of your environment variables. */
  readonly secrets?: readonly string[]
  /** More shapes to hide, besides the well-known ones. */
  readonly patterns?: readonly RegExp[]
}

const WELL_KNOWN: readonly RegExp[] = [
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----.*?(?:-----END [A-Z ]{0,20}PRIVATE KEY-----|$)/s,
  /(?:AKIA|ASIA)[A-Z0-9]{16}/, // AWS access key ids
  /gh[pousr]_[A-Za-z0-9]{36,}|github_pat_\w{22,}/, // GitHub tokens
  /(?<=^|\W|\\[nrt])sk-[\w-]{20,}/, // Anthropic and OpenAI keys, also after an escaped line break in JSON
  /(?<=:\/\/[^\s:/@]{0,100}:)[^\s/@"]{1,200}(?=@)/, // the password in an address
]

const listOf = (what: string, test: (item: unknown) => boolean): OptionRule => [
  `an array of ${what}`,
  (value) => Array.isArray(value) && value.every(test),
]

/** Hides secrets in the text of tool results. List it before any plugin that stores results. */
export function redactSecrets(options: RedactSecretsOptions = {}): Plugin {
  checkOptions('redactSecrets', options, {
    secrets: listOf('non-empty strings', is.text[1]),
    patterns: listOf('regular expressions', (item) => item instanceof RegExp),
  })
  const { secrets = [], patterns = [] } = options
  // A tool's object reaches the model as JSON, where quotes are escaped. The longest go first, as one may hold another.
  const spellings = secrets.flatMap((secret) => [secret, JSON.stringify(secret).slice(1, -1)])
  spellings.sort((a, b) => b.length - a.length)
  const shapes = [...WELL_KNOWN, ...patterns].map((shape) => new RegExp(shape, `${shape.flags.replace(/[gy]/g, '')}g`))
  const redact = (text: string): string =>
    [...spellings, ...shapes].reduce<string>((rest, secret) => rest.replaceAll(secret, '[redacted]'), text)

  return {
    name: 'redact-secrets',
    onToolResult({ text, replace }): void {
      const redacted = redact(text)
      if (redacted !== text) replace(redacted)
    },
  }
}
