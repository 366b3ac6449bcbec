import { Agent, tool } from '@org/agent'
import { jsonSchema } from '@org/agent/json-schema'
import { scriptedModel } from '@org/agent-testing'
import { describe, expect, test } from 'vitest'
import { z } from 'zod'

/** Has a model call a tool of this schema. Gives what the tool received, and what the model was told. */
async function call(schema, args) {
  const received = []
  const callback = (given) => received.push(given)
  const book = tool({ name: 'book', description: 'Books.', inputSchema: jsonSchema(schema), callback })
  const model = scriptedModel([{ calls: [{ toolName: 'book', args }] }, 'Done.'])
  await new Agent({ model, tools: [book] }).invoke('Book it.')
  const { prompt, tools } = model.requests[1]
  return { received, offered: tools[0].inputSchema, told: prompt.at(-1).content[0].output.value }
}

const of = (properties, more) => ({ type: 'object', properties, ...more })

const booking = of(
  {
    city: { type: 'string' },
    nights: { type: 'integer', minimum: 1, default: 1 },
    guests: { type: 'array', items: { $ref: '#/$defs/guest' } },
  },
  { required: ['city'], additionalProperties: false, $defs: { guest: of({ age: { type: 'number' } }) } },
)

test('the model is offered the schema, and valid arguments reach the tool unchanged', async () => {
  const { offered, received } = await call(booking, { city: 'Oslo' })

  expect(offered).toEqual(booking)
  expect(received).toEqual([{ city: 'Oslo' }])
})

test('the model is told each fault once, with its place, and the tool does not run', async () => {
  const { received, told } = await call(booking, { nights: 0, guests: [{ age: 'ten' }], pets: 2 })

  expect(received).toEqual([])
  expect(told.split('\n').slice(1, -1)).toEqual([
    '- Instance does not have required property "city".',
    '- nights: 0 is less than 1.',
    '- guests.0.age: Instance type "string" is invalid. Expected "number".',
    '- pets: This is not allowed here. Leave it out.',
  ])
})

const draft = (name) => ({ $schema: `http://json-schema.org/${name}/schema#` })

test.each([
  ['an enum', of({ a: { enum: ['x'] } }), { a: 'x' }, { a: 'y' }],
  ['a format', of({ a: { type: 'string', format: 'date' } }), { a: '2026-02-28' }, { a: '2026-02-30' }],
  ['a long address', of({ a: { format: 'url' } }), { a: `https://${'a'.repeat(60)}_` }, { a: 'no address' }],
  ['a union', of({ a: { anyOf: [{ type: 'string' }, { type: 'null' }] } }), { a: null }, { a: 1 }],
  [
    'a recursive schema',
    of({ a: { $ref: '#' }, n: { type: 'number' } }),
    { a: { a: { n: 1 } } },
    { a: { a: { n: '' } } },
  ],
  ['a tuple of 2020-12', of({ a: { prefixItems: [{ type: 'string' }] } }), { a: ['x', 1] }, { a: [1] }],
  ['a tuple of draft 7', of({ a: { items: [{ type: 'string' }] } }, draft('draft-07')), { a: ['x', 1] }, { a: [1] }],
  ['a bound of draft 4', of({ a: { minimum: 5, exclusiveMinimum: true } }, draft('draft-04')), { a: 6 }, { a: 5 }],
  ['too few properties', of({}, { minProperties: 1 }), { a: 1 }, {}],
  [
    'names that every object inherits',
    of({ constructor: { type: 'string' } }, { required: ['constructor'] }),
    { constructor: '' },
    {},
  ],
  [
    'names that are keywords',
    of({ type: { type: 'string' }, required: { type: 'boolean' } }),
    { required: true },
    { type: 1 },
  ],
  [
    "OpenAPI's annotations",
    of({ a: { type: 'object', example: { type: 'cat' }, 'x-ui': { required: true } } }),
    { a: {} },
    { a: 1 },
  ],
])('checks %s', async (_, schema, good, bad) => {
  expect((await call(schema, good)).received).toEqual([good])
  expect(await call(schema, bad)).toMatchObject({
    received: [],
    told: expect.stringMatching(/^Invalid arguments.*\n- \w/),
  })
})

test('a fault under an unusual name is reported under that name', async () => {
  const { told } = await call(of({ 'größe/m² 100%': { type: 'number' } }), { 'größe/m² 100%': '' })
  expect(told).toContain('- größe/m² 100%: ')
})

test('an empty schema is completed for the providers that insist', async () => {
  expect((await call({}, {})).offered).toEqual({ type: 'object', properties: {} })
})

test('the schema is copied, so it may be frozen and later changes do nothing', () => {
  const properties = { a: { type: 'string' } }
  const schema = jsonSchema(Object.freeze(of(properties)))
  properties.a.type = 'number'

  expect(schema['~standard'].validate({ a: 'x' })).toEqual({ value: { a: 'x' } })
})

describe('refuses, when the tool is defined,', () => {
  const cycle = of({})
  cycle.properties.self = cycle

  test.each([
    ['nothing', undefined, 'must be an object'],
    ['JSON text', '{"type":"object"}', 'parse it first'],
    ['a zod schema', z.object({}), 'zod schema'],
    ['a schema of a string', { type: 'string' }, '"type" must be "object"'],
    ['a misspelt type', of({ a: { type: 'int' } }), '"type" at #/properties/a'],
    ['a type in place of a schema', of({ a: 'string' }), 'property "a" at # must be a schema'],
    ['required on a property', of({ a: { type: 'string', required: true } }), '"required" at #/properties/a'],
    ['a reference to nothing', of({ a: { $ref: '#/$defs/gone' } }), '"#/$defs/gone"'],
    ['a reference to another file', of({ a: { $ref: 'address.json' } }), 'none is fetched'],
    ['a broken pattern', of({ a: { pattern: '(' } }), 'Invalid regular expression'],
    ['a cycle', cycle, 'circular'],
  ])('%s', (_, schema, problem) => {
    expect(() => jsonSchema(schema)).toThrow(
      expect.objectContaining({ code: 'INVALID_OPTION', message: expect.stringContaining(problem) }),
    )
  })
})
