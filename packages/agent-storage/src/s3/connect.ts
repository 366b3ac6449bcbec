import type * as Sdk from '@aws-sdk/client-s3'
import { errorMessage } from '@org/agent-core'

export interface Connection {
  readonly sdk: typeof Sdk
  readonly client: Sdk.S3Client
}

/** Loads the SDK, which is an optional peer and slow to import, and makes a client unless one is given. */
export async function connect(client: Sdk.S3Client | undefined): Promise<Connection> {
  const sdk = await import('@aws-sdk/client-s3').catch((cause: unknown) => {
    throw new Error(`the S3 SDK did not load. Run: npm install @aws-sdk/client-s3 (${errorMessage(cause)})`, { cause })
  })
  return { sdk, client: client ?? new sdk.S3Client(defaultConfig()) }
}

function defaultConfig(): Sdk.S3ClientConfig {
  const env = globalThis.process?.env ?? {}
  return {
    // A server of one's own seldom has a host name for each bucket.
    forcePathStyle: Boolean(env.AWS_ENDPOINT_URL_S3 || env.AWS_ENDPOINT_URL),
    // Left alone, the SDK waits for ever on a server that says nothing.
    requestHandler: { connectionTimeout: 10_000, socketTimeout: 30_000 },
  }
}
