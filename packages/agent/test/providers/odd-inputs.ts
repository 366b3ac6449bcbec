import { tool } from '@org/agent'
import { PDF, PNG } from './routes'

const string = { type: 'string' }
const number = { type: 'number' }
const object = (properties, more) => ({ type: 'object', properties, ...more })

/** Model-written schemas, after those that MCP servers and schema libraries produce. */
export const SCHEMAS = {
  'anyOf at the root': { anyOf: [object({ id: number }, { required: ['id'] }), object({ name: string })] },
  'oneOf beside properties': object({ id: number }, { oneOf: [{ required: ['id'] }, { required: ['name'] }] }),
  'allOf of references': { allOf: [{ $ref: '#/$defs/a' }], $defs: { a: object({ id: number }) } },
  'a reference at the root': { $ref: '#/definitions/a', definitions: { a: object({ id: number }) } },
  'a condition at the root': object({ id: number }, { not: { required: ['x'] }, if: { required: ['id'] } }),
  'a draft-07 tuple': object({ point: { type: 'array', items: [number, string], additionalItems: false } }),
  'a 2020-12 tuple': object({ point: { type: 'array', prefixItems: [number, string] } }),
  'a reference into a tuple': object({
    at: { type: 'array', items: [number] },
    x: { $ref: '#/properties/at/items/0' },
  }),
  'a reference into a union at the root': {
    anyOf: [object({ a: string }), object({ b: { $ref: '#/anyOf/0/properties/a' } })],
  },
  'a reference to nothing': object({ pet: { $ref: '#/components/schemas/Pet' } }),
  'a recursive reference': object(
    { top: { $ref: '#/$defs/n' } },
    { $defs: { n: object({ next: { $ref: '#/$defs/n' } }) } },
  ),
  'no properties': { type: 'object' },
  'nothing at all': {},
  'an array without items': object({ list: { type: 'array' }, or: { type: ['array', 'null'] } }),
  'odd argument names': object({ 'filter[name]': string, $top: number, año: number }, { required: ['$top'] }),
  'flags of drafts 3 and 4': object({ n: { ...number, minimum: 0, exclusiveMinimum: true, required: true } }),
  "another language's types": object({ n: { type: 'int' }, any: { type: ['string', 'None'] }, s: 'string' }),
  'nulls for missing values': object({ n: { ...number, description: null, enum: null } }, { required: null }),
  'repeats in a list': object({ n: { type: ['string', 'string'] } }, { required: ['n', 'n'] }),
  'empty lists': object({ a: { anyOf: [] }, b: { type: [] }, c: { type: 'array', items: [] } }),
  'values of the wrong type': object({ n: { ...number, minimum: '1', examples: 5 }, s: { ...string, maxLength: '9' } }),
  'half an emoji': object({ s: { ...string, description: 'Cut \ud83d' } }),
}

/** A tool that offers `schema` as it is, and takes any arguments. */
export const offering = (schema, name = 'odd') =>
  tool({
    name,
    description: 'Has an odd schema.',
    inputSchema: { '~standard': { validate: (value) => ({ value }), jsonSchema: { input: () => schema } } },
    callback: () => 'Done.',
  })

export const NAMES = [
  `cat notes.txt | ${'grep -v x '.repeat(29)}`,
  'files.read',
  'functions:weather',
  '天気',
  '3d',
  ' ',
  '',
  'x\ud83d',
]

export const IDS = ['call_0', 'functions.weather:0', 'a|b', 'x'.repeat(41), 'x'.repeat(300), 'é', 'x\ud83d', '']

const file = (mediaType, bytes) => ({ type: 'file', mediaType, data: btoa(bytes) })

/** The start of a PNG of this size. */
export function pngOf(width, height, length = 33) {
  const bytes = Buffer.concat([Buffer.from(PNG.data, 'base64')], length)
  bytes.writeUInt32BE(width, 16)
  bytes.writeUInt32BE(height, 20)
  return { ...PNG, data: bytes.toString('base64') }
}

export const GIF = file('image/gif', 'GIF89a\x01\0\x01\0')
export const JPEG = file('image/jpeg', '\xff\xd8\xff\xe0\0\x10JFIF\0\xfb\xff')
export const WEBP = file('image/webp', 'RIFF\x24\0\0\0WEBPVP8 ')
export const AVI = file('video/x-msvideo', 'RIFF\x24\0\0\0AVI LIST')

export const FILES = {
  'a PNG labelled JPEG': { ...PNG, mediaType: 'image/jpeg' },
  'a JPEG labelled image/jpg': { ...JPEG, mediaType: 'image/jpg' },
  'a WebP labelled PNG': { ...WEBP, mediaType: 'image/png' },
  'a PDF labelled as any bytes': { ...PDF, mediaType: 'application/octet-stream' },
  'a label with parameters': { ...PNG, mediaType: 'Image/PNG; charset=binary' },
  'an error page labelled PNG': file('image/png', '<html>Not found</html>'),
  'an error page labelled PDF': file('application/pdf', '<html>Not found</html>'),
  'an error page labelled image/*': file('image/*', '<html>Not found</html>'),
  'a GIF': GIF,
  'an AVI': AVI,
  'an SVG': file('image/svg+xml', '<svg/>'),
  'a BMP': file('image/bmp', 'BM\0\0\0\0'),
  'a CSV': file('text/csv', 'a,b\n1,2\n'),
  'a sound': file('audio/ogg', 'OggS\0\0'),
  'a very tall PNG': pngOf(1280, 12_000),
  'base64 in lines': { ...PNG, data: `${PNG.data.slice(0, 12)}\n${PNG.data.slice(12)}\n` },
  'base64 for URLs': { ...JPEG, data: Buffer.from(JPEG.data, 'base64').toString('base64url') },
  'a PDF with an odd name': { ...PDF, filename: 'Q3_report  (final).v2.pdf' },
  'an image on the web': { ...PNG, data: 'https://files.example/cat.png' },
  'an image in S3': { ...PNG, data: 's3://pictures/cat.png' },
  'a PDF on the disk': { ...PDF, data: 'file:///reports/q3.pdf' },
  'text on the web': { type: 'file', mediaType: 'text/plain', data: 'https://files.example/notes.txt' },
}
