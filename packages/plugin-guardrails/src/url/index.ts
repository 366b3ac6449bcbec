export { type UrlRuleOptions, urlRule } from './url-rule'
