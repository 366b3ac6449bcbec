export { jsonSchema } from './json-schema'
