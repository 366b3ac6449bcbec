/**
 * An installed package finds its optional peers, such as a provider package, in the app that depends on it. A package
 * that runs from this workspace would look beside its own source, where the demo's install puts none.
 *
 * @type {import('node:module').ResolveHook}
 */
export function resolve(specifier, context, next) {
  const isPeer = /^@(?:ai|aws)-sdk\//.test(specifier) && !context.parentURL?.includes('/node_modules/.pnpm/')
  return next(specifier, isPeer ? { ...context, parentURL: import.meta.url } : context)
}
