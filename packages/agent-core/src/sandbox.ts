export interface ExecutionResult {
  readonly exitCode: number
  readonly stdout: string
  readonly stderr: string
}

export interface FileEntry {
  readonly name: string
  readonly isDir?: boolean
}

/** Where tools run. Relative paths start at its working directory. */
export interface Sandbox {
  /** Runs `command` in a POSIX shell. A non-zero exit is a result, not an error. */
  execute(command: string, options?: { readonly signal?: AbortSignal }): Promise<ExecutionResult>
  readFile(path: string): Promise<Uint8Array>
  writeFile(path: string, content: Uint8Array): Promise<void>
  listFiles(path: string): Promise<FileEntry[]>
}
