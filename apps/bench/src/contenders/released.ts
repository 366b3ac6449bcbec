import { execFileSync } from 'node:child_process'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Contender } from '../contender'
import { ROOT, temporaryFolder } from '../folders'
import { ASK, LOOKUP, lookUp, SYSTEM_PROMPT } from '../task'
import { lookupSchema } from '../zod-schema'
import { AiSdkModel } from './ai-sdk-model'

/** Our loop as 1.0 shipped it, from that release's tarballs. */
export async function released(): Promise<Contender> {
  const scope = join(temporaryFolder(), 'node_modules/@org')
  for (const name of ['agent', 'agent-core', 'agent-host']) {
    const tarball = join(ROOT, `apps/checks/test/fixtures/released/org-${name}-1.0.0.tgz`)
    mkdirSync(join(scope, name), { recursive: true })
    execFileSync('tar', ['-xzf', tarball, '-C', join(scope, name), '--strip-components=1'])
  }
  const entry = pathToFileURL(join(scope, 'agent/dist/index.js')).href
  const { Agent, tool }: typeof import('@org/agent') = await import(entry)
  const tools = [tool({ ...LOOKUP, inputSchema: lookupSchema, callback: lookUp })]
  const options = { systemPrompt: SYSTEM_PROMPT, tools, limits: { turns: Infinity } }
  return { run: (script) => new Agent({ ...options, model: new AiSdkModel(script) }).invoke(ASK) }
}
