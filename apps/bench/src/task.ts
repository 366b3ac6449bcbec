export const SYSTEM_PROMPT = 'You look up orders for a small shop.'
export const ASK = 'Check every open order, and tell me about any refund.'
export const USAGE = { inputTokens: 1200, outputTokens: 30 }

/** The one tool. Each contender defines it once, as an app would, and shares it among its agents. */
export const LOOKUP = { name: 'lookup', description: 'Returns the status of an order.' }

/** What is not on every step happens once in this many. */
export const PERIOD = 20

export function isLarge(id: number): boolean {
  return id % PERIOD === 4
}

export function hasAddress(id: number): boolean {
  return id % PERIOD === 11
}

/** JSON rows of about 90 characters each, without the brackets around them. */
function orderLines(count: number): string {
  const lines = Array.from({ length: count }, (_, index) => ({
    sku: `SKU-${1000 + index}`,
    product: `Enamel mug, pattern ${index}`,
    quantity: 1 + (index % 5),
    priceCents: 1250 + index,
  }))
  return JSON.stringify(lines).slice(1, -1)
}

const LINES = orderLines(50)

export function lookUp({ id }: { readonly id: number }): string {
  if (hasAddress(id)) return `Order ${id} has shipped. The receipt went to buyer${id}@example.com.`
  return isLarge(id) ? `{"order":${id},"lines":[${LINES}]}` : `Order ${id} has shipped.`
}
