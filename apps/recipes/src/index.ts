export { type CostBudgetOptions, costBudget, type Prices } from './cost-budget'
export { type ToolCacheOptions, toolCache } from './tool-cache'
export { type VerifyBeforeFinishOptions, verifyBeforeFinish } from './verify-before-finish'
