import { programOf } from '../entries'
import type { Program, Reader } from '../reader'
import { undecidable } from '../refusal'
import { literal, sourceOf, type Word } from '../word'
import { leadingOptions } from './leading-options'
import { checkRiskyOptions, type RiskyOptions } from './risky-options'

const GLOBAL_OPTIONS = `-C= -c= -p -P --paginate --no-pager --git-dir= --work-tree= --bare --no-optional-locks --literal-pathspecs
  --no-replace-objects --exec-path`

/** Most settings can name a command to run, or give one subcommand the name of another. These cannot. */
const HARMLESS_SETTING =
  /^((color|advice|log|user|status|grep|column)\.[\w.]+|core\.(quotepath|autocrlf|abbrev|filemode)|diff\.(renames|algorithm|noprefix)|init\.defaultbranch|pull\.(rebase|ff)|safe\.directory)(=|$)|^(core\.pager=(cat)?|commit\.gpgsign=false)$/i

/** Gives `git push` for `git -C dir push` and for `git-push`, and any other command as it is. */
export function withoutGitOptions(words: readonly Word[], { policy }: Reader): readonly Word[] {
  const [name, first] = words
  const program = programOf(name?.value ?? '')
  if (program.startsWith('git-')) return [literal('git'), literal(program.slice(4)), ...words.slice(1)]
  if (!name || program !== 'git' || (words.length === 2 && /^(--version|--help|-[vh])$/.test(first?.value ?? '')))
    return words

  const { options, operands } = leadingOptions(words, GLOBAL_OPTIONS)
  for (const [option, value] of options) {
    if (option === '-c' && !HARMLESS_SETTING.test(value?.value ?? '') && !policy.spellsOut(words, value?.value)) {
      throw undecidable(sourceOf(words), 'a setting can make git run another command')
    }
    // Any folder can pose as a repository, with settings that run commands.
    if (policy.strict && /^--(git-dir|bare)$/.test(option))
      throw undecidable(sourceOf(words), `${option} loads other settings`)
  }
  if (operands[0] && operands[0].value === undefined)
    throw undecidable(sourceOf(words), 'the subcommand is computed', 'Write it out.')
  return [name, ...operands]
}

const SHOWS_CHANGES = /^(log|show|diff(-\w+)?|whatchanged|shortlog|reflog|rev-list|range-diff|blame)$/

const RISKY: readonly (readonly [subcommands: RegExp, RiskyOptions])[] = [
  [/^grep$/, { runs: '-O --open-files-in-pager', valued: '-e -f -A -B -C -m' }],
  [/^(fetch|pull|ls-remote)$/, { runs: '--upload-pack --exec' }],
  [/^clone$/, { runs: '-u -c --upload-pack --config --template', valued: '-b -o' }],
  [/^(push|archive)$/, { runs: '--receive-pack --exec' }],
  [/^rebase$/, { runs: '-x --exec', valued: '-s -X' }],
  [/^difftool$/, { runs: '-x --extcmd' }],
]

export const git: Program = (words, reader) => {
  const [, subcommand = '', ...args] = words.map(({ value }) => value)
  const runs =
    /^(filter-branch|for-each-repo)$/.test(subcommand) ||
    (subcommand === 'submodule' && args.some((arg) => arg === undefined || arg === 'foreach')) ||
    (subcommand === 'bisect' && args.some((arg) => arg === undefined || arg === 'run'))
  if (runs) throw undecidable(sourceOf(words), 'it runs other commands')
  if (subcommand === 'config' && !onlyReadsOrIsHarmless(args)) {
    throw undecidable(sourceOf(words), 'a setting can make git run another command')
  }
  if (SHOWS_CHANGES.test(subcommand)) {
    // These look for `--` before they read any option, so it is never an option's value.
    const end = words.findIndex(({ value }) => value === '--')
    checkRiskyOptions(end < 0 ? words : words.slice(0, end), { writes: '--output', valued: '-n -S -G -L' }, reader)
  }
  if (subcommand === 'stash' && /^(list|show)$/.test(args[0] ?? 'list')) {
    // These drop a `--`, and hand what follows it to `git log` or `git diff`.
    const handed = words.filter(({ value }) => value !== '--')
    checkRiskyOptions(handed, { writes: '--output' }, reader)
  }
  const risky = RISKY.find(([subcommands]) => subcommands.test(subcommand))?.[1]
  if (risky) checkRiskyOptions(words, risky, reader)
}

function onlyReadsOrIsHarmless(args: readonly (string | undefined)[]): boolean {
  const [first, ...rest] = args.filter(
    (arg, index) => index > 2 || !/^--(global|local|system|show-\w+)$/.test(arg ?? ''),
  )
  if (first === undefined) return args.length === 0
  const action = /^(-f|--file)$/.test(first) && args[1] !== undefined && args[0] === first ? args[2] : first
  if (/^(--get(-\w+)?|--list|-l|get|list)$/.test(action ?? '')) return true
  return /^\w[^=]*\./.test(first) && (rest.length === 0 || HARMLESS_SETTING.test(first))
}
