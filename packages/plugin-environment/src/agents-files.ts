import { posix } from 'node:path'
import type { Project } from './project'
import { type Entry, entryNamed, type Folder, type Survey } from './survey'

export interface AgentsFile {
  readonly path: string
  readonly text: string
  /** Set if the file was cut: the first line that `text` does not hold whole. */
  readonly restFromLine?: number
}

const MARKDOWN = /\.(md|mdx|mdc|markdown)$/i

/** A folder's instructions: its `AGENTS.md`, or else its `CLAUDE.md`. */
export function instructionsIn(folder: Folder): Entry | undefined {
  return entryNamed(folder, 'AGENTS.md') ?? entryNamed(folder, 'CLAUDE.md')
}

/** Reads the instructions from the working folder up to the root. The nearest has first claim on `maxBytes`. */
export async function readAgentsFiles(survey: Survey, project: Project, maxBytes: number): Promise<AgentsFile[]> {
  const files: AgentsFile[] = []
  const seen = new Set<string>()
  let bytesLeft = maxBytes

  async function readOnce(path: string, entry: Entry): Promise<string> {
    const target = await targetOf(survey, project, path, entry)
    if (seen.has(target)) return ''
    seen.add(target)
    return readText(survey, path)
  }

  for (const folder of project.folders) {
    const entry = instructionsIn(folder)
    if (!entry) continue
    const path = posix.join(folder.path, entry.name)
    const text = await survey.orLeaveOut(path, readOnce(path, entry))
    if (!text) continue
    const bytes = Buffer.byteLength(text)
    if (bytes <= bytesLeft) {
      files.push({ path, text })
    } else {
      files.push(cut(path, text, bytesLeft))
      survey.warn(
        `${path} was cut: it has ${bytes} bytes, and ${bytesLeft} of the ${maxBytes} for AGENTS.md files were left. ` +
          'Shorten it, or raise maxBytes.',
      )
    }
    bytesLeft = Math.max(0, bytesLeft - bytes)
  }
  return files
}

/** Where the file really is. A cloned repository chooses its links, so one must not lead the model to a secret. */
async function targetOf(survey: Survey, { root }: Project, path: string, entry: Entry): Promise<string> {
  if (entry.isDir) throw new Error('It is a folder.')
  if (!posix.isAbsolute(path)) {
    if (entry.isLink) throw new Error('It is a link, and the sandbox has no shell to follow it with.')
    return path
  }
  const target = await survey.output(`set -- '${path.replaceAll("'", `'\\''`)}'
    [ -f "$1" ] || { echo 'It is not a file, nor a link to one.' >&2; exit 1; }
    if [ -L "$1" ]; then readlink -f "$1"; fi`)
  if (target === '') return path
  if (!target.startsWith(posix.join(root.path, '/'))) throw new Error(`It links to ${target}, outside the project.`)
  if (!MARKDOWN.test(target)) throw new Error(`It links to ${target}, which is not a Markdown file.`)
  return target
}

async function readText(survey: Survey, path: string): Promise<string> {
  const text = await survey.text(path)
  const remedy = 'Save it as UTF-8.'
  if (text.includes('\0')) throw new Error(`It is binary, or UTF-16 with no byte-order mark. ${remedy}`)
  if (text.includes('\uFFFD')) survey.warn(`${path} has bytes that do not decode, which read as "\uFFFD". ${remedy}`)
  return text.trimEnd()
}

/** Cuts at the end of a line, unless that would waste over half the room, and never within a character. */
function cut(path: string, text: string, maxBytes: number): AgentsFile {
  const { read: fits } = new TextEncoder().encodeInto(text, new Uint8Array(maxBytes))
  const lineEnd = text.lastIndexOf('\n', fits)
  const atLineEnd = lineEnd > fits / 2
  const kept = text.slice(0, atLineEnd ? lineEnd : fits)
  return { path, text: kept, restFromLine: kept.split('\n').length + (atLineEnd ? 1 : 0) }
}
