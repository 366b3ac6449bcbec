import type { Sandbox } from '@org/agent-core'
import { readAgentsFiles } from './agents-files'
import { findNearbyDocs } from './nearby-docs'
import { findProject } from './project'
import { render } from './render'
import { Survey, type Warn } from './survey'

interface DescribeOptions {
  readonly maxBytes: number
  readonly timeoutMs: number
  readonly warn: Warn
}

/** The instructions for one sandbox. It never rejects: a fact that cannot be read is left out, with a warning. */
export async function describeEnvironment(sandbox: Sandbox, options: DescribeOptions): Promise<string | undefined> {
  const survey = new Survey(sandbox, options.timeoutMs, options.warn)
  try {
    const [platform, cwd] = await Promise.all([
      survey.orLeaveOut('the platform', survey.output('uname -sm')),
      survey.orLeaveOut('the working directory', workingDirectory(survey)),
    ])
    const project = await survey.orLeaveOut("the project's files", findProject(survey, cwd ?? '.'))
    if (!project) return render({ platform, cwd })
    // The scan comes last, so that it is what a slow sandbox loses.
    const agentsFiles = await readAgentsFiles(survey, project, options.maxBytes)
    const nearby = await survey.orLeaveOut('the list of other documents', findNearbyDocs(survey, project))
    const root = project.root === project.here ? undefined : project.root.path
    return render({ platform, cwd, root, agentsFiles, nearby })
  } finally {
    survey.close()
  }
}

async function workingDirectory(survey: Survey): Promise<string> {
  const path = await survey.output('pwd -P')
  if (!path.startsWith('/')) throw new Error(`pwd gave ${JSON.stringify(path)}, which is not an absolute path.`)
  return path
}
