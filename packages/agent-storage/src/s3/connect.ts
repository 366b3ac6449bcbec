import type * as Sdk from '@aws-sdk/client-s3'
import { errorMessage } from '@org/agent-core'

/** The SDK starts this timer 3 s into a request, which makes the 30 s that the README states. */
const SOCKET_TIMEOUT_MS = 27_000

export interface Connection {
  readonly sdk: typeof Sdk
  readonly client: Sdk.S3Client
}

/** Loads the SDK, which is an optional peer and slow to import, and makes a client unless one is given. */
export async function connect(client: Sdk.S3Client | undefined): Promise<Connection> {
  const sdk = await import('@aws-sdk/client-s3').catch((cause: unknown) => {
    throw new Error(`the S3 SDK did not load. Run: npm install @aws-sdk/client-s3 (${errorMessage(cause)})`, { cause })
  })
  return { sdk, client: client ?? defaultClient(sdk) }
}

function defaultClient(sdk: typeof Sdk): Sdk.S3Client {
  const env = globalThis.process?.env ?? {}
  const client = new sdk.S3Client({
    // A server of one's own seldom has a host name for each bucket.
    forcePathStyle: Boolean(env.AWS_ENDPOINT_URL_S3 || env.AWS_ENDPOINT_URL),
    // Left alone, the SDK waits for ever on a server that says nothing.
    requestHandler: { connectionTimeout: 10_000, socketTimeout: SOCKET_TIMEOUT_MS },
  })
  // This step runs inside the SDK's retries, which would wait for the whole time-out again on each attempt.
  client.middlewareStack.add(
    (next) => async (request) => {
      const started = performance.now()
      try {
        return await next(request)
      } catch (error) {
        // A reset connection has this name too, but fails quickly and is worth a retry.
        if ((error as Error).name !== 'TimeoutError' || performance.now() - started < SOCKET_TIMEOUT_MS) throw error
        // No `cause`: the SDK would find the time-out there, and retry.
        throw new Error(`the server stopped answering (${errorMessage(error)})`)
      }
    },
    { step: 'deserialize', priority: 'high' },
  )
  return client
}
