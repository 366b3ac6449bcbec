import { FileStorage } from '../src/file'

// A process that overwrites one key until it is killed. Each value is 4 MB of one byte.

const storage = new FileStorage({ dir: process.argv[2] })
for (let version = 1; ; version++) {
  await storage.write('state.bin', new Uint8Array(4_000_000).fill(version))
  process.send(version)
}
