import { defineConfig } from 'tsup'

// Dependencies stay external, so the measured processes load each package as it ships.
export default defineConfig({
  entry: ['src/main.ts', 'src/worker.ts'],
  format: 'esm',
  target: 'es2023',
  clean: true,
  removeNodeProtocol: false,
})
