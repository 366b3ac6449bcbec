import type { Detector, Reading } from './detector'

/** Stands for a secret and is none: `${PW}`, `$PW`, `{{ pw }}`, `%s`, `<password>`, `****`, `your-key`, a placeholder. */
const STAND_IN =
  /^(?:\$[{(]|\$[A-Z_][A-Z_\d]*$|\$[a-z_]+$|#?\{.*\}$|\{\{|%[(s]|%\w+%$|<.*>$|\[[\w ]+\]?$|[*x•.]+$|your[-_ ])/
/** Follows a name such as `password` in types, schemas and messages. */
const ORDINARY_WORD =
  /^(?:string|text|bytes|number|boolean|bool|true|false|null|none|undefined|unknown|required|optional|hidden|include|missing|invalid|incorrect|empty)$|^\D*(?:password|passphrase)\D*$/i
/** A package's version, or the code between two strings, as in `ask("Password: ") + "…"`. */
const OTHER = /^[~^]?\d+\.\d+\.\d+$|^[ ),]/
/** Code that computes a value: a call, an index, a member or a generic type. */
const EXPRESSION = /^[!&*(]*[A-Za-z_$][\w$]*(?:[([]|(?:\??\.|->|::)[A-Za-z_])|^[([{/]/

const isMixed = (value: string): boolean => /\d/.test(value) && /[A-Za-z]/.test(value)

const PASSWORD = 'pass(?:word|wd|phrase)|[_.-]pass|pwd'
// A token for the next page is no secret, and the model needs it to continue.
const KEY =
  'secret(?:[_-]?key(?:[_-]?base)?)?|token(?<!(?:page|next|continuation|sync)[_-]?token)|' +
  '(?:api|access|private|account|auth|signing|encryption|master|license)[_ -]?key'
const SEPARATOR = [
  String.raw`\\?["'\]*]{0,2}[ \t]{0,20}(?::=|=>|[:=])(?:\*\*)?[ \t]{0,20}`,
  ' is:? ',
  '>', // XML
  '(?<=--[a-z-]{3,20}) ', // a command's flag
  String.raw`\r?\n {1,40}value: `, // Kubernetes
  '", ?"value": ?',
].join('|')
const QUOTED = [
  String.raw`"(?<double>(?:[^"\\\n]|\\.){1,8192})"`,
  String.raw`\\"(?<escaped>[^"\\\n]{1,8192})\\"`,
  String.raw`'(?<single>[^'\n]{1,8192})'`,
  '`(?<ticked>[^`\\n]{1,8192})`',
].join('|')
/** A value with no quotes, or cut off before its closing one. It ends at a space or the next `&name=`. */
const BARE = String.raw`["']?(?<bare>(?![=>])(?:(?![&;,]\w{1,30}=|\\[nrt"]|</)[^\s"'\x60\u3000-\u9fff\uff00-\uffef]){1,8192})(?=(?<next> [^#\s]|))`

/** A value that only its name gives away, as in `DB_PASSWORD=…` or `"apiKey": "…"`. */
const namedValue: Detector = {
  kind: 'secrets',
  pattern: new RegExp(`(?<name>(?<password>${PASSWORD})|${KEY})(?<separator>${SEPARATOR})(?:${QUOTED}|${BARE})`, 'gi'),
  read(match): Reading | undefined {
    const { name = '', password, separator = '', double, escaped, single, ticked, bare, next } = match.groups ?? {}
    const written = double ?? escaped ?? single ?? ticked ?? bare ?? ''
    const value = bare ? bare.replace(/[.,;)\]}]{1,4}$/, '') : written
    if (value.length < 4 || STAND_IN.test(written) || ORDINARY_WORD.test(value) || OTHER.test(value)) return undefined

    const isEnvironment = name === name.toUpperCase() && separator === '='
    const mayBeCode = bare && EXPRESSION.test(value) && !(isEnvironment && isMixed(value) && !value.startsWith('/'))
    if (mayBeCode) return undefined
    // A plain word with no quotes is a password in a setting, but not in a sentence or a type.
    const isSetting = isEnvironment || (!next && (separator === '=' || /^: +[^A-Z]+$/.test(separator + value)))
    const isSecret = password
      ? !bare || isSetting || /\d|[A-Za-z][!@#$%^&*]/.test(value)
      : !/\s|:\/\/|^urn:/.test(value) && value.length >= 8 && (isMixed(value) || isEnvironment)
    return isSecret ? { offset: match[0].lastIndexOf(written), value } : undefined
  },
}

const readAfterLead = ([, lead = '', value = '']: RegExpExecArray): Reading | undefined =>
  STAND_IN.test(value) ? undefined : { offset: lead.length, value }

const passwordInUrl: Detector = {
  kind: 'secrets',
  pattern: /(:\/\/[^\s:/"]{0,200}:)([^\s/"]{1,2048})@/g,
  read: readAfterLead,
}

const authorizationHeader: Detector = {
  kind: 'secrets',
  pattern:
    /(authorization[\\"']{0,2} ?[:=] ?[\\"']{0,2}(?:basic|bearer|token) |bearer (?=[\w.~+/-]{16}))([\w.~+/-]{7,}[\w+/-]=*)/gi,
  read: (match) => (/\d|[a-z][A-Z]/.test(match[2] ?? '') ? readAfterLead(match) : undefined),
}

/** What comes before a secret in a command, a file or a request, and the secret. */
const IN_CONTEXT = [
  /(\b(?:PASSWORD|IDENTIFIED BY|identified by) ')([^'\n]{1,200})'/g, // SQL
  /((?<![\w-])(?:-u|--user) ["']?[\w.@-]{1,64}:)(?!\d{1,5}\s|\/\/)([^\s"'\\]{4,})/g, // curl, but not Docker's uid:gid
  /(\bmysql(?:dump|admin)? (?:-[a-oq-z] ?[\w.-]{1,64} ){0,4}-p["']?)([^\s"'\\]{4,})/g,
  /(\blogin \S{1,64}\s{1,9}password )((?=\S{0,64}\d)[^\s"\\]{4,})/g, // .netrc
  /((?:[?&](?:sig|(?:X-Amz-|X-Goog-)?Signature)|\b(?:session|sid)|SESS(?:ION)?ID|sessionid)=)(?![\da-f-]{36}(?!\w))([\w%.+/=-]{24,})/g, // signed URLs and cookies
].map((pattern): Detector => ({ kind: 'secrets', pattern, read: readAfterLead }))

export const CREDENTIALS: readonly Detector[] = [namedValue, passwordInUrl, authorizationHeader, ...IN_CONTEXT]
