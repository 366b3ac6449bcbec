import { AgentError } from '@org/agent-core'

export function damaged(what: string, problem: string, cause?: unknown): AgentError {
  const message = `${what} is damaged: ${problem}. Nothing was changed. Restore it from a backup.`
  return new AgentError('RECORD_DAMAGED', message, { cause })
}

export function checkVersion(what: string, version: unknown, newest: number): void {
  if (!Number.isInteger(version) || (version as number) < 1) throw damaged(what, 'it has no format version')
  if ((version as number) > newest) {
    const message = `${what} has format version ${version}, and this release reads up to ${newest}. Upgrade @org/agent.`
    throw new AgentError('FORMAT_TOO_NEW', message)
  }
}
