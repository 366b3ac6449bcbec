export type { AdapterOptions } from '../shared/options'
export { type StrandsOptions, strandsPlugin } from './strands-plugin'
