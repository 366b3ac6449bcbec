import { AgentError } from '@org/agent-core'
import validateName from 'validate-npm-package-name'

export interface Names {
  /** `@me/call-limit` */
  readonly package: string
  /** `call-limit` */
  readonly unscoped: string
  /** `callLimitPlugin` */
  readonly factory: string
  /** `CallLimitPluginOptions` */
  readonly options: string
}

/** Throws `INVALID_OPTION` for a name that npm would not publish. */
export function namesFor(name: string): Names {
  const { validForNewPackages, errors = [], warnings = [] } = validateName(name)
  if (!validForNewPackages) {
    const reasons = [...errors, ...warnings].join('; ')
    throw new AgentError('INVALID_OPTION', `npm would refuse the name ${JSON.stringify(name)}: ${reasons}.`)
  }
  const unscoped = name.replace(/^@.*\//, '')
  // The suffix keeps a name such as "delete" from being a reserved word, and the prefix one such as "2fa" from being none.
  const words = (unscoped.match(/[a-z\d]+/g) ?? []).filter((word) => word !== 'plugin')
  if (!/^[a-z]/.test(words[0] ?? '')) words.unshift('my')
  const type = `${words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join('')}Plugin`
  return { package: name, unscoped, factory: type.charAt(0).toLowerCase() + type.slice(1), options: `${type}Options` }
}
