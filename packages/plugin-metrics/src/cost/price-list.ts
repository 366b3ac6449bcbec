import { checkOptions, is, type ModelInfo, type OptionRule, type Usage } from '@org/agent-core'
import { calcPrice } from '@pydantic/genai-prices'
import type { Pricing } from '../metrics-plugin'

/** US dollars for a million tokens of each kind. */
export interface ModelPrice {
  /** Input that is neither read from nor written to the cache. */
  readonly inputPerMillion: number
  readonly outputPerMillion: number
  /** Without it, the cost of a turn that reads from the cache is unknown. */
  readonly cacheReadPerMillion?: number | undefined
  /** Without it, the cost of a turn that writes to the cache is unknown. */
  readonly cacheWritePerMillion?: number | undefined
}

export interface PriceListOptions {
  /** Your own prices, which win over the list. A key is a model id, or `provider/id` such as `openai/gpt-5`. */
  readonly prices?: Readonly<Record<string, ModelPrice>> | undefined
}

const dollars: OptionRule = ['a number from 0 on', (value) => Number.isFinite(value) && (value as number) >= 0]

const PRICE: Record<keyof ModelPrice, OptionRule> = {
  inputPerMillion: dollars,
  outputPerMillion: dollars,
  cacheReadPerMillion: dollars,
  cacheWritePerMillion: dollars,
}

/** Prices each model call from `prices`, else from the list that `@pydantic/genai-prices` ships. It uses no network. */
export function priceList(options: PriceListOptions = {}): Pricing {
  checkOptions('priceList', options, { prices: is.object })
  const own = new Map<string, ModelPrice>()
  for (const [name, price] of Object.entries(options.prices ?? {})) {
    checkOptions(`priceList prices["${name}"]`, price, PRICE, ['inputPerMillion', 'outputPerMillion'])
    own.set(name, { ...price })
  }

  return (model, usage) => {
    const seller = sellerOf(model)
    const price = own.get(`${seller}/${model.modelId}`) ?? own.get(model.modelId)
    return price ? ownCost(price, usage) : listedCost(seller, model.modelId, usage)
  }
}

/** Who sends the bill, as a model string names them: `bedrock` for both `amazon-bedrock` and `bedrock.anthropic.messages`. */
function sellerOf({ provider }: ModelInfo): string {
  return provider.replace(/^amazon-|\..*/g, '')
}

function ownCost(price: ModelPrice, usage: Usage): number | undefined {
  const { inputTokens, outputTokens, cacheReadInputTokens, cacheWriteInputTokens } = usage
  const items = [
    [inputTokens - cacheReadInputTokens - cacheWriteInputTokens, price.inputPerMillion],
    [outputTokens, price.outputPerMillion],
    [cacheReadInputTokens, price.cacheReadPerMillion],
    [cacheWriteInputTokens, price.cacheWritePerMillion],
  ] as const

  let cost = 0
  for (const [tokens, perMillion] of items) {
    if (tokens === 0) continue
    if (tokens < 0) throw new RangeError('the provider reported more cached tokens than input tokens')
    if (perMillion === undefined) return undefined
    cost += tokens * perMillion
  }
  return cost / 1_000_000
}

function listedCost(providerId: string, modelId: string, usage: Usage): number | undefined {
  const tokens = {
    input_tokens: usage.inputTokens,
    output_tokens: usage.outputTokens,
    cache_read_tokens: usage.cacheReadInputTokens,
    cache_write_tokens: usage.cacheWriteInputTokens,
  }
  const found = providerId ? calcPrice(tokens, modelId, { providerId }) : null
  // The list also has models with no token price, and works their cost out as 0.
  return found?.model_price.input_mtok === undefined ? undefined : found.total_price
}
