import { AgentError, type FileEntry } from '@org/agent-core'
import { isShellText } from './options'

export interface FolderEntry extends FileEntry {
  /** True for a folder, and for a link to one. */
  readonly isDir: boolean
  /** Present on a symbolic link. */
  readonly isLink?: true
}

export type FileAction = 'read' | 'write' | 'list'

const PROBLEMS = {
  FILE_NOT_FOUND: 'it does not exist',
  NOT_A_FILE: 'it is a folder, a pipe or a device, not a file',
  NOT_A_FOLDER: 'it is not a folder',
} as const

export type FileProblem = keyof typeof PROBLEMS

const cannot = (action: FileAction, path: string, why: string): string =>
  `Cannot ${action} ${JSON.stringify(path)}: ${why}.`

export function fileProblem(action: FileAction, path: string, code: FileProblem): AgentError {
  return new AgentError(code, cannot(action, path, PROBLEMS[code]))
}

export function fileFailure(action: FileAction, path: string, why: string, options?: ErrorOptions): AgentError {
  return new AgentError('SANDBOX_FAILED', cannot(action, path, why), options)
}

export function tooLarge(action: FileAction, path: string, maxFileBytes: number): AgentError {
  const why = `it is over the sandbox's limit of ${maxFileBytes} bytes (maxFileBytes)`
  return new AgentError('FILE_TOO_LARGE', cannot(action, path, why))
}

export function checkPath(path: string): void {
  if (isShellText(path) && path !== '') return
  throw new AgentError('INVALID_INPUT', 'A path must be a non-empty string with no NUL character.')
}

export function checkContent(path: string, content: Uint8Array, maxFileBytes: number): void {
  if (!ArrayBuffer.isView(content)) {
    throw new AgentError('INVALID_INPUT', 'writeFile takes bytes. For text, use new TextEncoder().encode(text).')
  }
  if (content.byteLength > maxFileBytes) throw tooLarge('write', path, maxFileBytes)
}

export function folderEntry(name: string, isDir: boolean, isLink: boolean): FolderEntry {
  return isLink ? { name, isDir, isLink } : { name, isDir }
}

export const byName = (a: FileEntry, b: FileEntry): number => (a.name < b.name ? -1 : 1)
