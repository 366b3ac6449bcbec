import { AgentError, errorMessage } from '@org/agent-core'
import { PROVIDERS } from '@org/agent-host'
import type { LanguageModel } from './language-model'

type ProviderModule = Record<string, (settings?: object) => (modelId: string) => LanguageModel>

/** A Bedrock id names its vendor first, after a region if it has one: `us.anthropic.claude-…`. Or it is an ARN. */
const BEDROCK_ID = /^(?:arn:aws[\w-]*:bedrock:|(?:[a-z-]+\.)?[a-z][a-z0-9]+\.[a-z][^/\s]*$)/

const FORMS = `${PROVIDERS.map(({ load }) => `${load.prefix}/…`).join(', ')}, or a Bedrock id`

/** The model that the option, or else `AGENT_MODEL`, names. Each error says how to fix it. */
export async function loadModel(option: LanguageModel | string | undefined): Promise<LanguageModel> {
  const env = globalThis.process?.env ?? {}
  const named = option ?? env.AGENT_MODEL?.trim()
  if (!named) throw new AgentError('MODEL_MISSING', `No model is set. Pass \`model\`, or set AGENT_MODEL to ${FORMS}.`)

  const model = typeof named === 'string' ? await fromName(named, env) : named
  const version: string = model.specificationVersion
  if (version !== 'v3' && version !== 'v4') {
    const message = `The model "${model.modelId}" follows the AI SDK specification ${version}, and v3 or v4 is needed. Upgrade its provider package.`
    throw new AgentError('MODEL_UNSUPPORTED', message)
  }
  return model
}

async function fromName(name: string, env: Record<string, string | undefined>): Promise<LanguageModel> {
  const [, prefix, modelId] = /^([^/]+)\/(.+)$/.exec(BEDROCK_ID.test(name) ? `bedrock/${name}` : name) ?? []
  const load = PROVIDERS.find((provider) => provider.load.prefix === prefix)?.load
  if (!load || !modelId) {
    throw new AgentError('MODEL_UNSUPPORTED', `"${name}" is not a model name. Use ${FORMS}, or pass an AI SDK model.`)
  }
  try {
    // The name is a variable, so that a bundler does not look for packages that the app never installed.
    const module: ProviderModule = await import(/* webpackIgnore: true */ /* @vite-ignore */ load.package)
    return (module[load.factory] as ProviderModule[string])(load.settings?.(env))(modelId)
  } catch (cause) {
    const message = `The model "${name}" needs a package that could not be loaded. Run: npm install ${load.package} (${errorMessage(cause)})`
    throw new AgentError('PROVIDER_MISSING', message, { cause })
  }
}
