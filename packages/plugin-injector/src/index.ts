export {
  ContextInjector,
  type ContextInjectorOptions,
  type InjectionContext,
  type InjectionTrigger,
} from './context-injector'
export { escapeXml } from './escape-xml'
