import type { Feature } from '@org/agent-core'

/** What this package implements beyond the basic hooks and actions, for `requireSupport`. */
export const FEATURES: readonly Feature[] = [
  'onInput',
  'onOutput',
  'splitOutput',
  'onModelError',
  'onToolRun',
  'onInvokeEnd',
  'onDelete',
  'continueWith',
  'useModel',
  'offerTools',
  'mask',
  'compact',
  'retry',
  'run',
  'runSignal',
  'generate',
  'privateArgs',
  'keepResult',
  'progress',
]
