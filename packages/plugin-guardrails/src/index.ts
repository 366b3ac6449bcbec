export type { GuardrailDecision, TextDecision } from './decision'
export { GuardrailsPlugin } from './guardrails-plugin'
export type { GuardrailRule, GuardrailsOptions, TextRule } from './options'
