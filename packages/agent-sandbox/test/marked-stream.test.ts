import { expect, it } from 'vitest'
import { MarkedStream } from '../src/marked-stream'

it('finds the output and the exit code however the stream is chunked', () => {
  const whole = Buffer.from('banner<mark>000out <mar 😀 put<mark>042late')
  for (let size = 1; size <= whole.length; size++) {
    const stream = new MarkedStream('<mark>', 100)
    for (let at = 0; at < whole.length; at += size) stream.push(whole.subarray(at, at + size))
    stream.end()
    expect([stream.preamble.text(), stream.output.text(), stream.exitCode]).toEqual(['banner', 'out <mar 😀 put', 42])
  }
})
