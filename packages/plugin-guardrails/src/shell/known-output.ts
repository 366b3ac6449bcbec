import type { ParsedScript, Redirection } from 'unbash'

/** Commands that print only numbers, commit ids, or the names of files and refs, whatever their input. */
const KNOWN = [
  /^(wc -[lwcm]|date \+%s|nproc|seq( \d+){1,3})$/,
  /^(pwd|which [\w.-]+)$/,
  /^find( [\w./][\w./-]*)+( -(type [fd]|maxdepth \d+|i?name (['"])[\w.*-]+\4))*$/,
  /^git (merge-base|rev-parse( --(short|abbrev-ref|show-toplevel))?|ls-files|diff --name-only)( \w[\w./~^-]*)*$/,
  /^git (branch --show-current|describe( --(tags|always|abbrev=\d+))*)$/,
]

/** Gives `wc()` for a script such as `ls | wc -l`, and `undefined` if it may print anything at all. */
export function outputOf(script: ParsedScript | undefined): string | undefined {
  const [statement, ...more] = script?.commands ?? []
  const command = statement?.command
  const stages = command?.type === 'Pipeline' ? command.commands : [command]
  const last = stages.at(-1)
  const isSimple = stages.every((stage) => stage?.type === 'Command' && stage.redirects.every(isQuiet))
  if (more.length > 0 || !isSimple || last?.type !== 'Command' || !last.name || last.prefix.length > 0) return undefined
  const text = [last.name, ...last.args].map((word) => word.text).join(' ')
  return KNOWN.some((known) => known.test(text)) ? `${last.name.text}()` : undefined
}

/** Other redirects could send an earlier stage's text to the output. */
function isQuiet(redirect: Redirection): boolean {
  return redirect.type === 'Redirect' && (redirect.operator === '<' || redirect.target?.text === '/dev/null')
}
