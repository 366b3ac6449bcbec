export { SkillsPlugin, type SkillsPluginOptions } from './skills-plugin'
