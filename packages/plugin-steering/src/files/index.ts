export { loadRules } from './load-rules'
