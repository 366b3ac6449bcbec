export type { AdapterOptions } from '../hosted/options'
export { strandsPlugin } from './strands-plugin'
