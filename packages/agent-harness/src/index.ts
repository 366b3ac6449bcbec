export type { BuiltinPlugin, BuiltinTool } from './builtins'
export { createHarness, type HarnessOptions } from './create-harness'
