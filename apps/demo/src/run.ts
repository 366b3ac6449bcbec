import { appendFile, mkdir, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { type AgentOptions, errorMessage, type Storage } from '@org/agent'
import { FileStorage } from '@org/agent-storage/file'
import { S3Storage } from '@org/agent-storage/s3'
import { priceList } from '@org/plugin-metrics/cost'
import { createAssistant, inspector } from './agent'
import type { Options } from './options'
import { QUERY_TIMEOUT_MS } from './shop/database'
import { openShop } from './shop/shop'
import { Chat } from './terminal/chat'
import { Screen } from './terminal/screen'
import { Transcript } from './terminal/transcript'
import { tourModels } from './tour/models'
import { playTour } from './tour/tour'

/** Opens the shop, runs the tour, a question or a chat on it, and puts everything away however that ends. */
export async function run(options: Options, quit: AbortSignal): Promise<void> {
  const { mode, report } = options
  if (report) await checkWritable(report)
  const saving = savingFor(options)
  const shop = await openShop(options.session && join(options.session.folder, 'shop'))
  const screen = new Screen(process.stdout)
  try {
    const { model, fallback } = mode === 'tour' ? tourModels({ pauseMs: screen.isLive ? 500 : 0 }) : options
    const pricing = mode === 'tour' ? (): number => 0 : priceList()
    const agent = createAssistant({ shop, model, fallback, pricing, ...saving })
    const transcript = new Transcript(agent, screen)
    try {
      if (mode === 'tour') await playTour(agent, shop, transcript, quit)
      else await new Chat(agent, transcript, options, quit).run()
    } finally {
      if (report) {
        await writeFile(report, inspector.html(agent))
        transcript.say(`The inspector's page is in ${report}`)
      }
    }
  } finally {
    screen.hide()
    await shop.close()
  }
}

function savingFor({ session, bucket }: Options): { storage?: Storage; session?: AgentOptions['session'] } {
  const s3 = bucket ? new S3Storage({ bucket, prefix: 'shop-assistant' }) : undefined
  if (!session) return { storage: s3 }
  const storage = s3 ?? new FileStorage({ dir: join(session.folder, 'conversation') })
  // On disk, holding the shop's lock proves that no other process is running. In a bucket, one elsewhere may be.
  return { storage, session: { id: session.name, storage, takeOver: !s3, leaseMs: 2 * QUERY_TIMEOUT_MS } }
}

/** Before the run, so that a mistyped path does not cost a whole conversation's report. */
async function checkWritable(file: string): Promise<void> {
  try {
    await mkdir(dirname(file), { recursive: true })
    await appendFile(file, '')
  } catch (cause) {
    throw new Error(`The report cannot be written to ${file}: ${errorMessage(cause)}`, { cause })
  }
}
