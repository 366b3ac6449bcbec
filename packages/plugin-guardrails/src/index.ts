export type { GuardrailDecision } from './decision'
export { GuardrailsPlugin } from './guardrails-plugin'
export type { GuardrailRule, GuardrailsOptions } from './options'
