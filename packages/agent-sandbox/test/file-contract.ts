import { execFileSync } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { bytes, scratch } from './support'

const NAMES = [
  '-rf',
  '-',
  '~',
  '*',
  ' two  spaces ',
  `it's "quoted"`,
  '$(touch pwned) `touch pwned`; touch pwned',
  'line\nbreak\n',
  'back\\slash %s',
  '..dots',
  'отчёт 日本 😀',
]

/** What the file methods do in every sandbox. */
export function fileContract(make) {
  it('writes and reads any bytes, and makes missing folders', async () => {
    const cwd = scratch()
    const sandbox = make({ cwd })
    const content = randomBytes(300_000).subarray(7)
    await sandbox.writeFile('a/b/data.bin', content)
    await sandbox.writeFile('empty', bytes(''))
    expect(readFileSync(join(cwd, 'a/b/data.bin')).equals(content)).toBe(true)
    expect(content.equals(await sandbox.readFile(join(cwd, 'a/b/data.bin')))).toBe(true)
    expect(await sandbox.readFile('empty')).toEqual(new Uint8Array())
  })

  it('takes a path as text, whatever it contains', async () => {
    const cwd = scratch()
    const sandbox = make({ cwd })
    for (const name of NAMES) {
      await sandbox.writeFile(`${name}/${name}`, bytes(name))
      expect(readFileSync(join(cwd, name, name), 'utf8')).toBe(name)
      expect(await sandbox.readFile(`${name}/${name}`)).toEqual(bytes(name))
      expect(await sandbox.listFiles(name)).toEqual([{ name, isDir: false }])
    }
    expect(readdirSync(cwd).sort()).toEqual(NAMES.toSorted())
    expect(await sandbox.listFiles('.')).toEqual(NAMES.toSorted().map((name) => ({ name, isDir: true })))
  })

  it('lists hidden files and links, and follows a link before ".."', async () => {
    const cwd = scratch()
    mkdirSync(join(cwd, 'deep/empty'), { recursive: true })
    writeFileSync(join(cwd, '.hidden'), '')
    symlinkSync('deep/empty', join(cwd, 'link'))
    symlinkSync('loop', join(cwd, 'loop'))
    const sandbox = make({ cwd })
    expect(await sandbox.listFiles('.')).toEqual([
      { name: '.hidden', isDir: false },
      { name: 'deep', isDir: true },
      { name: 'link', isDir: true, isLink: true },
      { name: 'loop', isDir: false, isLink: true },
    ])
    expect(await sandbox.listFiles('link')).toEqual([])
    expect(await sandbox.listFiles('link/..')).toEqual([{ name: 'empty', isDir: true }])
  })

  it('writes through a link, and keeps the mode', async () => {
    const cwd = scratch()
    writeFileSync(join(cwd, 'run.sh'), 'a longer old text', { mode: 0o700 })
    symlinkSync('run.sh', join(cwd, 'link'))
    await make({ cwd }).writeFile('link', bytes('new'))
    expect(readFileSync(join(cwd, 'run.sh'), 'utf8')).toBe('new')
    expect(statSync(join(cwd, 'run.sh')).mode & 0o777).toBe(0o700)
  })

  it.each([
    ['readFile', 'nope', 'FILE_NOT_FOUND'],
    ['readFile', 'folder', 'NOT_A_FILE'],
    ['readFile', 'pipe', 'NOT_A_FILE'],
    ['readFile', 'eleven', 'FILE_TOO_LARGE'],
    ['writeFile', 'folder', 'NOT_A_FILE'],
    ['writeFile', 'new/', 'NOT_A_FILE'],
    ['writeFile', 'pipe', 'NOT_A_FILE'],
    ['writeFile', 'eleven/below', 'SANDBOX_FAILED'],
    ['listFiles', 'nope', 'FILE_NOT_FOUND'],
    ['listFiles', 'eleven', 'NOT_A_FOLDER'],
  ])('refuses %s of "%s" with %s', async (method, path, code) => {
    const cwd = scratch()
    mkdirSync(join(cwd, 'folder'))
    writeFileSync(join(cwd, 'eleven'), 'x'.repeat(11))
    execFileSync('mkfifo', [join(cwd, 'pipe')])
    await expect(make({ cwd, maxFileBytes: 10 })[method](path, bytes('x'))).rejects.toMatchObject({
      code,
      message: expect.stringContaining(`"${path}"`),
    })
  })

  it('takes a file at the limit, and leaves it alone when given one past it, text or a bad path', async () => {
    const sandbox = make({ cwd: scratch(), maxFileBytes: 4 })
    await sandbox.writeFile('file', bytes('four'))
    await expect(sandbox.writeFile('file', bytes('five!'))).rejects.toThrow(/limit of 4 bytes \(maxFileBytes\)/)
    await expect(sandbox.writeFile('file', 'text')).rejects.toThrow(/takes bytes/)
    await expect(sandbox.writeFile('fi\0le', bytes('x'))).rejects.toThrow(/NUL/)
    expect(await sandbox.readFile('file')).toEqual(bytes('four'))
  })
}
