import type { Sandbox, ToolCallEvent } from '@org/agent-core'

// `realpath` fails on a file that does not exist yet, and not every sandbox has it. So both functions here walk a path
// as the kernel does: name by name, following each link, even a dangling one, before the next `..`. They give up on a
// link under /proc, whose target depends on which process asks.

const MAX_LINKS = 40
const NOT_A_LINK = Symbol('not a link')
const MISSING = Symbol('missing')

/** Absolute paths with no link, `.` or `..` in them, as the agent's sandbox sees them, or else this process. */
export function realPaths(paths: readonly string[], { agent, cancelSignal }: ToolCallEvent): Promise<string[]> {
  return agent.sandbox ? realPathsIn(agent.sandbox, paths, cancelSignal) : realPathsHere(paths)
}

/** The way from `folder` down to `path`, or `undefined` if `path` is not in it. Both are absolute and tidy. */
export function inside(folder: string, path: string): string | undefined {
  if (path === folder) return ''
  const start = folder === '/' ? folder : `${folder}/`
  return path.startsWith(start) ? path.slice(start.length) : undefined
}

function realPathsHere(paths: readonly string[]): Promise<string[]> {
  if (process.platform === 'win32')
    throw new Error('only POSIX paths can be checked. On Windows, give the agent a sandbox')
  return Promise.all(paths.map(realPathHere))
}

async function realPathHere(path: string): Promise<string> {
  // Loaded on demand, so that `shellRule` also runs where Node's modules do not exist.
  const { readlink } = await import('node:fs/promises')
  const rest = (path.startsWith('/') ? path : `${process.cwd()}/${path}`).split('/')
  let at = ''
  let links = 0
  // Nothing is below a name that does not exist, so the system is not asked about the rest of a long path.
  let missing: string | undefined
  for (let name = rest.shift(); name !== undefined; name = rest.shift()) {
    if (name === '..') at = at.slice(0, Math.max(0, at.lastIndexOf('/')))
    else if (name !== '' && name !== '.') {
      const next = `${at}/${name}`
      const target = missing && next.startsWith(missing) ? NOT_A_LINK : await readlink(next).catch(whyNoLink)
      if (target === MISSING) missing = `${next}/`
      if (typeof target !== 'string') at = next
      else if (++links > MAX_LINKS) throw new Error('it passes through too many links')
      else if (`${at}/`.startsWith('/proc/')) throw new Error('it passes through a link in /proc')
      else {
        if (target.startsWith('/')) at = ''
        rest.unshift(...target.split('/'))
      }
    }
  }
  return at || '/'
}

function whyNoLink({ code }: NodeJS.ErrnoException): symbol {
  if (code === 'EINVAL') return NOT_A_LINK
  if (code === 'ENOENT' || code === 'ENOTDIR') return MISSING
  throw new Error(`the system answered ${code}`)
}

// `[ -L ]` is silently false for a path that is too long for the system, hence the bound on its length.
const SCRIPT = `
fail() { echo "$1" >&2; exit 1; }
resolve() {
  case $1 in /*) rest=$1 ;; *) rest=$(pwd -P)/$1 ;; esac
  at= links=0
  while [ -n "$rest" ]; do
    name=\${rest%%/*}
    case $rest in */*) rest=\${rest#*/} ;; *) rest= ;; esac
    case $name in ''|.) continue ;; ..) at=\${at%/*}; continue ;; esac
    next=$at/$name
    [ \${#next} -le 1000 ] || fail 'it is too long'
    if [ ! -L "$next" ]; then at=$next; continue; fi
    links=$((links + 1))
    [ $links -le ${MAX_LINKS} ] || fail 'it passes through too many links'
    case $next in /proc/*) fail 'it passes through a link in /proc' ;; esac
    target=$(readlink "$next" && echo x) || fail 'a link could not be read'
    target=\${target%?x}
    case $target in /*) at= ;; esac
    rest=$target/$rest
  done
  printf '%s\\n' "\${at:-/}"
}`

/** Takes one command, which needs only a POSIX shell and `readlink`. */
async function realPathsIn(sandbox: Sandbox, paths: readonly string[], signal: AbortSignal): Promise<string[]> {
  const calls = paths.map((path) => `resolve '${path.replaceAll("'", `'\\''`)}'`)
  // A subshell keeps `exit` and the variables away from a shell that the sandbox may keep.
  const { exitCode, stdout, stderr } = await sandbox.execute(`(${SCRIPT}\n${calls.join('\n')}\n)`, { signal })
  if (exitCode !== 0) throw new Error(stderr.trim().slice(0, 200) || `the sandbox exited with ${exitCode}`)
  const lines = stdout.split('\n').slice(0, -1)
  if (lines.length === paths.length && lines.every((line) => line.startsWith('/'))) return lines
  throw new Error("the sandbox's answer was not one path for each line")
}
