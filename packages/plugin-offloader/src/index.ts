export { ContextOffloaderPlugin } from './context-offloader-plugin'
export type { ContextOffloaderOptions, SummaryContext } from './options'
