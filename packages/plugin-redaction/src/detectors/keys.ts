import { type Detector, notAfter } from './detector'

/** Keys that their issuer marks with a prefix. The least lengths are low, so that a key that is cut short is found. */
const PREFIXED = [
  /(?:AKIA|ASIA)[A-Z0-9]{16}(?![A-Za-z0-9])/, // AWS
  /gh[pousr]_[A-Za-z0-9]{16,}|github_pat_\w{16,}/, // GitHub
  /gl(?:pat|rt|dt|ptt)-[\w-]{16,}/, // GitLab
  /sk-[\w-]{20,}/, // OpenAI, Anthropic and others
  /[sr]k_(?:live|test)_[A-Za-z0-9]{10,}|whsec_[A-Za-z0-9+/=]{16,}/, // Stripe
  /(?:xox[abeprs]|xapp)-[A-Za-z0-9-]{10,}/, // Slack
  /hooks\.slack\.com\/services\/[A-Za-z0-9/]{20,}/,
  /discord(?:app)?\.com\/api\/webhooks\/[\w/-]{30,}/,
  /AIza[\w-]{30,}|GOCSPX-[\w-]{20,}|ya29\.[\w-]{20,}/, // Google
  /(?:npm|hf|gsk|r8|dop_v1|shp(?:at|ss|ca)|lin_api|ntn|sbp)_[A-Za-z0-9]{30,}/,
  /(?:xai|pplx)-[A-Za-z0-9]{30,}|pypi-AgE[\w-]{30,}|hvs\.[\w-]{24,}|dapi[0-9a-f]{32}/,
  /SG\.[\w-]{22}\.[\w-]{20,}/, // SendGrid
  /\d{8,10}:AA[\w-]{30,}/, // Telegram
  /AGE-SECRET-KEY-1[A-Z0-9]{20,}/,
  /(?<![\w-]-|_)eyJ[\w-]{8,}\.eyJ[\w-]{8,}(?:\.[\w-]*)?/, // JSON Web Tokens
]

const prefixedKey: Detector = {
  kind: 'secrets',
  pattern: new RegExp(`${notAfter('A-Za-z0-9')}(?:${PREFIXED.map(({ source }) => source).join('|')})`, 'g'),
  // `sk-` also starts CSS classes and package names, which are short lower-case words.
  read: ([value]) => (/^sk(?:-[a-z]{1,15}\d?){2,12}$/.test(value) ? undefined : { value }),
}

const BASE64 = '[A-Za-z0-9+/=]'
const marker = (edge: string): string => `-----${edge} [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----`
/** What may stand between two lines of a key: line numbers, quotes, escapes, or the headers of an encrypted key. */
const BETWEEN_LINES = `(?:(?!${BASE64}{16}|-----)[^]){0,120}`
const LINE_BREAK = String.raw`(?:\r?\n|(?:\\r)?\\n)(?: {0,8}\d{1,6}[\t:→|] ?)?`

/** A PEM key from its first line on. If the last line is missing, the key ends where its base64 does. */
const privateKey: Detector = {
  kind: 'secrets',
  pattern: new RegExp(
    `${marker('BEGIN')}(?:${BETWEEN_LINES}${BASE64}{16,}(?!${BASE64}))+` +
      String.raw`(?:${BETWEEN_LINES}${marker('END')}|${LINE_BREAK}${BASE64}{1,15}(?![^\r\n"\\]))?`,
    'g',
  ),
}

/** The end of a PEM key, as `tail` prints it. Other base64 matches too and is turned down, so it is read only once. */
const endOfPrivateKey: Detector = {
  kind: 'secrets',
  pattern: new RegExp(
    `(?<!${BASE64})(?:${BASE64}{64,76}${LINE_BREAK})+(?:(?:${BASE64}{1,63}${LINE_BREAK})?(${marker('END')}))?`,
    'g',
  ),
  read: ([value, end]) => (end ? { value } : undefined),
}

export const KEYS: readonly Detector[] = [prefixedKey, privateKey, endOfPrivateKey]
