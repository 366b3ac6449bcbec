export { type RouterOptions, RouterPlugin } from './router-plugin'
