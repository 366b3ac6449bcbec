import { existsSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { scratch, sleeper } from './support'

/** What `execute` does in every sandbox. `make` takes the options that both kinds share. */
export function commandContract(make) {
  const inScratch = (options) => make({ cwd: scratch(), ...options })

  it.each([
    ['keeps the streams apart', 'echo out; printf err >&2; exit 3', { exitCode: 3, stdout: 'out\n', stderr: 'err' }],
    ['opens its streams by name', 'echo a >/dev/stdout; echo b >/dev/stderr', { stdout: 'a\n', stderr: 'b\n' }],
    ['leaves signals as they should be', 'kill -TERM $$; echo survived', { exitCode: 143, stdout: '' }],
    ['takes 255 as the exit code of the command', 'exit 255', { exitCode: 255, stdout: '', stderr: '' }],
    ['gives a command no input', 'cat; [ -p /dev/stdin ] || echo none', { exitCode: 0, stdout: 'none\n' }],
    ['parses a command once', `printf %s 'a  $HOME "b" \\n \`c\` 日本'`, { stdout: 'a  $HOME "b" \\n `c` 日本' }],
    ['runs a here-document', "cat <<'END'\n}\nit's\nEND", { exitCode: 0, stdout: "}\nit's\n" }],
    ['reports an unclosed quote as a result', "echo 'open", { exitCode: 2, stdout: '' }],
    ['reports an unknown command as a result', '-no-such-program', { exitCode: 127 }],
    ['reports death by a signal', 'kill -9 $$', { exitCode: 137 }],
  ])('%s', async (_, command, expected) => {
    expect(await inScratch().execute(command)).toMatchObject(expected)
  })

  it('starts every command afresh, with a folder and variables that stay text', async () => {
    const odd = `it's $(touch pwned) "odd"`
    const cwd = join(scratch(), odd)
    mkdirSync(cwd)
    const sandbox = make({ cwd, env: { ODD: odd, HOME: undefined, PATH: '/nowhere' } })
    await sandbox.execute('cd /; export ODD=changed')
    const { stdout } = await sandbox.execute('pwd; printf "%s\\n" "$ODD" "[$HOME]"')
    expect(stdout).toBe(`${cwd}\n${odd}\n[]\n`)
  })

  it('keeps the start and the end of a flood, in whole characters', async () => {
    const result = await inScratch({ maxOutputBytes: 1002 }).execute(
      "printf first; yes 😀 | head -n 1000000 | tr -d '\\n'; printf ' last!'; echo small >&2",
    )
    const note = '\n[… the middle of 4000011 bytes is left out …]\n'
    const stdout = `first${'😀'.repeat(124)}${note}${'😀'.repeat(123)} last!`
    expect(result).toEqual({ exitCode: 0, stdout, stderr: 'small\n', truncated: true, omittedBytes: 4_000_011 - 999 })
  })

  it('reports a short line while the command is still running', async () => {
    const cwd = scratch()
    const pieces = []
    const onOutput = (text) => {
      pieces.push(text)
      if (pieces.join('') === 'waiting\n') mkdirSync(join(cwd, 'seen'))
    }
    const command = 'echo waiting; until [ -d seen ]; do sleep 0.05; done; echo done >&2'
    const result = await make({ cwd, timeoutMs: 20_000 }).execute(command, { onOutput })
    expect(result).toEqual({ exitCode: 0, stdout: 'waiting\n', stderr: 'done\n' })
    expect(pieces.join('')).toBe('waiting\ndone\n')
  })

  it('reports all output in whole characters, also what the result leaves out', async () => {
    const pieces = []
    const command = "printf a; yes 😀 | head -n 50000 | tr -d '\\n'"
    await inScratch({ maxOutputBytes: 100 }).execute(command, { onOutput: (text) => pieces.push(text) })
    expect(pieces.join('')).toBe(`a${'😀'.repeat(50_000)}`)
  })

  it('ends the tree and rejects when onOutput throws', async () => {
    const { command, reaches } = sleeper()
    const onOutput = () => {
      throw new Error('the display is gone')
    }
    await expect(inScratch().execute(`echo a; ${command}`, { onOutput })).rejects.toThrow('the display is gone')
    await reaches(0)
  })

  it('ends the whole tree on a cancel, and nothing else', async () => {
    const sandbox = inScratch()
    const [doomed, spared] = [sleeper(), sleeper()]
    const [cancel, later] = [new AbortController(), new AbortController()]
    const family = [
      `${doomed.command} &`,
      `(trap '' TERM HUP; ${doomed.command}) &`,
      `(env -i ${doomed.command} &);`,
      `env -i setsid ${doomed.command} &`,
      `(setsid ${doomed.command} >/dev/null 2>&1 &);`,
      `timeout 90 ${doomed.command}`,
    ]
    const running = sandbox.execute(family.join(' '), { signal: cancel.signal })
    const neighbour = sandbox.execute(spared.command, { signal: later.signal })
    await doomed.reaches(family.length)
    await spared.reaches(1)

    cancel.abort(new Error('enough'))
    await expect(running).rejects.toThrow('enough')
    await doomed.reaches(0)
    expect(spared.count()).toBe(1)
    later.abort()
    await expect(neighbour).rejects.toMatchObject({ name: 'AbortError' })
  })

  it('ends the tree on a time-out, and gives the output so far', async () => {
    const { command, reaches } = sleeper()
    const sandbox = inScratch({ timeoutMs: 3000 })
    expect(await sandbox.execute(`printf so-far; printf half >&2; ${command} & ${command}`)).toEqual({
      exitCode: 124,
      stdout: 'so-far',
      stderr: 'half\n[The command timed out after 3000 ms and was ended.]\n',
      timedOut: true,
    })
    await reaches(0)
  })

  it('starts nothing once cancelled', async () => {
    const cwd = scratch()
    await expect(make({ cwd }).execute('touch ran', { signal: AbortSignal.abort() })).rejects.toThrow(/aborted/)
    expect(existsSync(join(cwd, 'ran'))).toBe(false)
  })

  it('names a working directory that is not there', async () => {
    await expect(make({ cwd: join(scratch(), 'gone') }).execute('pwd')).rejects.toMatchObject({
      code: 'SANDBOX_FAILED',
      message: expect.stringContaining('/gone'),
    })
  })
}
