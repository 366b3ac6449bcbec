/** Makes any text one word of a shell script. */
export const quote = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`

/** As `quote`, and a name such as `-rf` cannot be taken for an option. */
export const quotePath = (path: string): string => quote(path.startsWith('/') ? path : `./${path}`)

/** The line that tells the supervisor to leave. Any other line, or the end of its input, makes it end the tree. */
export const RELEASE = 'release'

/**
 * Ends every process that descends from this shell, is in its group or inherited the variable `tag`, which finds a
 * daemon whose parent has gone. Each is stopped first, so that none can fork or lose its parent during the search.
 *
 * Slim images have /proc and no ps, and macOS has ps and no /proc. The /proc of another namespace has wrong numbers.
 */
const endTree = (tag: string): string => `
child_parent_pairs() {
  if [ -z "$proc" ]; then
    ps -A -o pid= -o ppid= | sed 's/^ *//; s/  */:/'
  elif [ "$proc" = "$self" ]; then
    grep ^PPid: /proc/[0-9]*/status | sed 's|/proc/||; s|/status:PPid:[^0-9]*|:|'
    grep -l ${tag}= /proc/[0-9]*/environ | sed "s|/proc/||; s|/environ|:$$|"
  fi
}
export LC_ALL=C
self=$(exec sh -c 'echo $PPID')
read -r proc rest </proc/self/stat || proc=
tree= before=none
while [ "$tree" != "$before" ]; do
  before=$tree
  for pair in $(child_parent_pairs); do
    child=\${pair%:*} parent=\${pair#*:}
    case " $self $tree " in *" $child "*) continue ;; esac
    case " $$ $tree " in *" $parent "*) kill -s STOP "$child" && tree="$tree $child" ;; esac
  done
done
kill -s KILL -- $tree -$$ $$`

/**
 * The script that runs `body`. It reaches `sh` on standard input, never as an argument, so a prefix that parses its
 * arguments again (ssh) and one that does not (docker, bwrap) get the same text. It is one compound command, so none
 * of it runs unless all of it arrives.
 *
 * Standard input then stays open as a lifeline, and a watcher ends the tree from the inside when it breaks: on a
 * cancel, a lost connection or the death of this process. The watcher is the left side of a pipe, because `&` needs
 * a /dev/null, which a jail may lack.
 *
 * Both output streams get `mark` and three digits before the body and after it, where the digits are its exit code.
 * That tells the body's output from a login banner, and its exit code from the prefix's own. Each stream passes
 * through `cat`, because Node's pipes are sockets, on which `> /dev/stderr` fails.
 */
export function supervisorScript(body: string, mark: string, cwd: string | undefined): string {
  const tag = `AGENT_SANDBOX_${crypto.randomUUID().replaceAll('-', '')}`
  // In two halves, so that a terminal's echo of this script does not hold the mark.
  const format = quote(mark.slice(0, 1)) + quote(`${mark.slice(1)}%03d`)
  return `{
[ -t 0 ] && exit 0
${cwd === undefined ? '' : `cd ${quotePath(cwd)} || exit`}
mark() { printf ${format} "$1"; printf ${format} "$1" >&2; }
watch() {
  exec >&2
  trap '' HUP
  read -r order
  [ "$order" = ${RELEASE} ] || { ${endTree(tag)}
  } 2>&-
}
work() {
  if true 2>&- </dev/null; then exec </dev/null; fi
  (
    trap - INT TERM
    export ${tag}=1
    ${body}
  )
  mark $?
}
trap '' INT TERM
mark 0
watch | { work 2>&1 >&3 3>&- | cat >&2; } 3>&1 | cat
exit 0
}
`
}
