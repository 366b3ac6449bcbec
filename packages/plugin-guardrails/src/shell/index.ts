export { type ShellRuleOptions, shellRule } from './shell-rule'
