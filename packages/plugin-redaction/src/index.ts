export type { RedactionKind } from './detectors'
export type { RedactionCounts } from './ledger'
export type { RedactionPluginOptions } from './options'
export { RedactionPlugin } from './redaction-plugin'
