export { type PathRuleOptions, pathRule } from './path-rule'
