export { CompactionPlugin, type CompactionPluginOptions } from './compaction-plugin'
