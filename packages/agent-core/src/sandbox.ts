export interface ExecutionResult {
  readonly exitCode: number
  readonly stdout: string
  readonly stderr: string
  /** How many bytes of output the sandbox left out, if it cut any. */
  readonly omittedBytes?: number | undefined
}

export interface FileEntry {
  readonly name: string
  readonly isDir?: boolean
}

/** Where tools run. Relative paths start at its working directory. */
export interface Sandbox {
  /** Runs `command` in a POSIX shell. A non-zero exit is a result, not an error. `onOutput` gets output as it comes. */
  execute(
    command: string,
    options?: { readonly signal?: AbortSignal; readonly onOutput?: (text: string) => void },
  ): Promise<ExecutionResult>
  readFile(path: string): Promise<Uint8Array>
  writeFile(path: string, content: Uint8Array): Promise<void>
  listFiles(path: string): Promise<FileEntry[]>
}
