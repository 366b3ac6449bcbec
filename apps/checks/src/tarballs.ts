import { pnpm } from './scratch'
import { ROOT } from './workspace'

/** Packs what is already built, without touching it, and gives each package's tarball by its name. */
export async function packAll(destination: string): Promise<Record<string, string>> {
  const options = ['--filter', './packages/*', '--config.ignore-scripts=true']
  const output = await pnpm(ROOT, ...options, 'pack', '--json', '--pack-destination', destination)
  const packed: { name: string; filename: string }[] = JSON.parse(output)
  return Object.fromEntries(packed.map(({ name, filename }) => [name, filename]))
}
