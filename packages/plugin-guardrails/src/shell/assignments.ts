import { quote } from '../argument-rule'
import type { Reader } from './reader'
import { notAllowed, undecidable } from './refusal'
import type { Word } from './word'

/** A shell, git or the loader runs or obeys what these hold, whatever the command. */
const HOLDS_CODE =
  /^(BASH\w*|SHELLOPTS|PS[0-4]|PROMPT_COMMAND|POSIXLY_CORRECT|OLDPWD|PWD|SHELL|LD_(PRELOAD|AUDIT)|DYLD_INSERT\w*|GIT_CONFIG_(COUNT|PARAMETERS|KEY\w*|VALUE\w*))$/
/** Bash does arithmetic on what is assigned to these. */
const HOLDS_NUMBER = /^(S?RANDOM|SECONDS|OPTIND|HISTCMD|MAILCHECK|LINENO)$/
const HOLDS_COMMAND =
  /^(\w*(PAGER|EDITOR|ASKPASS)|VISUAL|BROWSER|LESSOPEN|GIT_(SSH(_COMMAND)?|EXTERNAL_DIFF|PROXY_COMMAND))$/

const ONLY_FORMATS = /^(LANG|LC_[A-Z]+|TZ|TERM|COLUMNS|LINES|NO_COLOR|FORCE_COLOR|CLICOLOR|CI)$/
/** Likely to be exported already, or read by the shell, so that a plain assignment reaches the commands after it. */
const STEERS_COMMANDS =
  /PATH|HOME|PROXY|CONFIG|OPTS|OPTIONS|FLAGS|IGNORE|^(IFS|ENV|TMPDIR|LESS|KUBE\w*|PYTHON\w*|PERL\w*|RUBY\w*)$|^(LD|DYLD|GIT|XDG|NODE|NPM|SSH|AWS|DOCKER)_|^(path|\w+_proxy|npm_\w+)$/

/** Checks and records that a variable gets a value. `exported` means that a command is sure to inherit it. */
export function checkAssignment(name: string | undefined, value: Word, exported: boolean, reader: Reader): void {
  const { policy, variables } = reader
  if (name === undefined || !/^[A-Za-z_]\w*$/.test(name)) {
    throw undecidable(name ?? value.source, 'it is not the plain name of a variable')
  }
  variables.assign(name, value)
  if (policy.allowEnv.has(name)) return

  if (HOLDS_CODE.test(name) || (HOLDS_NUMBER.test(name) && !variables.isNumber(value))) {
    throw undecidable(`${name}=${value.source}`, 'the value may be run as code')
  }
  if (name === 'HOME' && !value.pieces[0]?.startsWith('/')) throw undecidable(`HOME=${value.source}`, 'it changes ~')
  // In some other encodings a backslash can be the second byte of a character.
  if (/^(LANG|LC_ALL|LC_CTYPE)$/.test(name) && !/^(C|POSIX|.*utf-?8)?$/i.test(value.value ?? '?')) {
    throw undecidable(`${name}=${value.source}`, 'its encoding may change how commands are read')
  }
  if (HOLDS_COMMAND.test(name)) {
    if (value.value === '' || (value.value === 'cat' && name.endsWith('PAGER'))) return
    if (value.value === undefined) throw undecidable(`${name}=${value.source}`, 'the value is run as a command')
    reader.script(`${value.value} "$@"`, 'sh')
  }
  const matters = exported ? !ONLY_FORMATS.test(name) : STEERS_COMMANDS.test(name) || HOLDS_COMMAND.test(name)
  if (policy.strict && matters) {
    throw notAllowed(`Setting ${quote(name)}`, 'it can change what a command does')
  }
}

/** Splits `NAME=value` as `env` and `export` take it, or gives `undefined` for another word. */
export function asAssignment(word: Word): readonly [name: string, value: Word] | undefined {
  const [first = '', ...rest] = word.pieces
  const at = first.indexOf('=')
  if (at < 0 || word.count !== 'one') return undefined
  const pieces = [first.slice(at + 1), ...rest]
  const source = word.source.slice(word.source.indexOf('=') + 1)
  return [first.slice(0, at), { ...word, source, pieces, value: word.value?.slice(at + 1) }]
}
