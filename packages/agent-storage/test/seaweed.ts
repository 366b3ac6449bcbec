import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, readdir, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { CreateBucketCommand, DeleteObjectCommand, PutObjectCommand, S3Client } from '@aws-sdk/client-s3'
import { freePorts } from './ports'

/** For `describe.skipIf(seaweedMissing)(`… ${NEEDS_SEAWEED}`, …)`. */
export const seaweedMissing = spawnSync('weed', ['version']).error !== undefined
export const NEEDS_SEAWEED = '(needs weed on PATH: micromamba install -c conda-forge seaweedfs)'

const credentials = { accessKeyId: 'test-key', secretAccessKey: 'test-secret' }
const region = 'us-east-1'
const bucket = 'agents'

export function s3Client(endpoint: string, options = {}) {
  return new S3Client({ endpoint, region, credentials, forcePathStyle: true, ...options })
}

/** What points a default S3 client, in this process or a child, at `endpoint` and nowhere else. */
export function s3Env(endpoint: string) {
  return {
    AWS_ENDPOINT_URL_S3: endpoint,
    AWS_REGION: region,
    AWS_ACCESS_KEY_ID: credentials.accessKeyId,
    AWS_SECRET_ACCESS_KEY: credentials.secretAccessKey,
    AWS_PROFILE: '',
    AWS_EC2_METADATA_DISABLED: 'true',
    AGENT_S3_BUCKET: bucket,
  }
}

/** Starts a real S3 server on loopback, with one empty bucket. Gives `{ endpoint, bucket, client, env, stop }`. */
export async function startSeaweed() {
  const dir = await mkdtemp(join(tmpdir(), 'seaweed-'))
  const identity = {
    name: 'test',
    credentials: [{ accessKey: credentials.accessKeyId, secretKey: credentials.secretAccessKey }],
    actions: ['Admin', 'Read', 'Write', 'List'],
  }
  await writeFile(join(dir, 's3.json'), JSON.stringify({ identities: [identity] }))

  const ports = await freePorts(8)
  const portFlags = ['master', 'volume', 'filer', 's3'].flatMap((part, index) => [
    `-${part}.port=${ports[index]}`,
    `-${part}.port.grpc=${ports[index + 4]}`,
  ])
  const flags = `-ip=127.0.0.1 -ip.bind=127.0.0.1 -master.telemetry=false -master.peers=none -volume.max=100
    -master.volumeSizeLimitMB=64 -volume.preStopSeconds=0 -volume.minFreeSpace=0 -s3 -s3.port.iceberg=0`.split(/\s+/)
  const server = spawn('weed', ['server', `-dir=${dir}`, `-s3.config=${dir}/s3.json`, ...flags, ...portFlags], {
    cwd: dir,
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  let log = ''
  server.stderr.on('data', (chunk) => {
    log = (log + chunk).slice(-4000)
  })
  const exited = once(server, 'exit')
  const kill = () => server.kill('SIGKILL')
  process.once('exit', kill)

  const endpoint = `http://127.0.0.1:${ports[3]}`
  const client = s3Client(endpoint)
  async function stop() {
    client.destroy()
    process.off('exit', kill)
    kill()
    await exited
    // A killed server leaves its sockets behind, each named after one of its ports.
    const isOurs = (name) => ports.includes(Number(/^seaweedfs-.*-(\d+)\.sock$/.exec(name)?.[1]))
    const sockets = (await readdir('/tmp')).filter(isOurs).map((name) => join('/tmp', name))
    for (const path of [dir, ...sockets]) await rm(path, { recursive: true, force: true })
  }

  const deadline = Date.now() + 100_000
  // Once it has a volume, a new server holds writes back for about 13 s. The second write sits that out.
  const steps = [
    new CreateBucketCommand({ Bucket: bucket }),
    new PutObjectCommand({ Bucket: bucket, Key: 'ready', Body: 'first' }),
    new PutObjectCommand({ Bucket: bucket, Key: 'ready', Body: 'second' }),
    new DeleteObjectCommand({ Bucket: bucket, Key: 'ready' }),
  ]
  while (steps.length > 0) {
    try {
      await client.send(steps[0])
      steps.shift()
    } catch (cause) {
      if (server.exitCode !== null || Date.now() > deadline) {
        await stop()
        throw new Error(`SeaweedFS did not start:\n${log}`, { cause })
      }
      await delay(100)
    }
  }
  return { endpoint, bucket, client, env: s3Env(endpoint), stop }
}
