import { urlRule } from '@org/plugin-guardrails/url'
import { expect, it } from 'vitest'
import { refusalOf } from './harness'

// These URLs are only parsed. The tool records its arguments and opens nothing.
const allowHosts = ['example.com', '*.docs.example', 'localhost:3000', 'Bücher.example', '[::1]', 'secure.example:443']
const rule = urlRule({ toolName: 'run', arg: 'url', allowHosts })

it.each([
  'https://example.com',
  'HTTP://EXAMPLE.COM./a b?next=https://other.example/@x\\y',
  'https://example.com:8443/',
  'https://a.b.docs.example/#@other.example',
  'http://localhost:3000/x',
  'https://xn--bcher-kva.example',
  'http://[0:0:0:0:0:0:0:1]/',
  'https://secure.example',
  ' https://example.com/\n',
])('allows %j', async (url) => {
  expect(await refusalOf(rule, { url })).toBeUndefined()
})

it.each([
  'https://example.com.other.example',
  'https://notexample.com',
  'https://www.example.com',
  'https://docs.example',
  'https://.docs.example',
  'https://mydocs.example',
  `https://${'a.'.repeat(130)}docs.example`,
  'https://example.com@other.example',
  'https://other.example@example.com',
  'https://example.com\\@other.example',
  'https://example.com\\.other.example',
  'https://other.example#.docs.example',
  'https://other.example?.docs.example',
  'https://other.example%2f.docs.example',
  'https://other.example;.docs.example',
  'https://exam\tple.com',
  'https://example.com/\r\nHost: other.example',
  'https://ехample.com',
  'http://localhost:3001',
  'http://localhost',
  'http://secure.example',
  'ftp://example.com',
  'file://example.com/a',
  'blob:https://example.com/a',
  'javascript://example.com/%0aalert(1)',
  'https:example.com',
  'https:///example.com',
  '//example.com',
  'example.com',
  '',
])('blocks %j, and names the allowed hosts', async (url) => {
  expect(await refusalOf(rule, { url })).toContain('Allowed hosts: example.com, *.docs.example')
})

it.each(['https://example.com', 'example.com/docs', '*', '*example.com', '.example.com', 'a.*.com', 'a.com:99999'])(
  'refuses the entry %j',
  (entry) => {
    expect(() => urlRule({ toolName: 'run', arg: 'url', allowHosts: [entry] })).toThrow(`not "${entry}"`)
  },
)
