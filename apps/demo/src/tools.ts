import { appendFile } from 'node:fs/promises'
import { join } from 'node:path'
import { type Tool, tool } from '@org/agent'
import { z } from 'zod'
import type { Shop } from './shop/shop'

/** The tools do what they are told. What the model may tell them is up to the guardrails in agent.ts. */
export function shopTools({ database, folder }: Shop): Tool[] {
  return [
    tool({
      name: 'query',
      description: "Runs one SQL statement on the shop's Postgres database, and returns the rows as JSON.",
      inputSchema: z.object({ sql: z.string() }),
      sequential: true,
      async callback({ sql }, { cancelSignal }) {
        const { fields, rows, affectedRows } = await database.query(sql, cancelSignal)
        return fields.length > 0 ? rows : `Rows changed: ${affectedRows}.`
      },
    }),

    tool({
      name: 'deploy',
      description: 'Deploys a version of a service.',
      inputSchema: z.object({
        service: z.enum(['checkout', 'storefront']),
        version: z.string().regex(/^\d+\.\d+\.\d+$/),
        environment: z.enum(['staging', 'production']),
      }),
      sequential: true,
      async callback({ service, version, environment }) {
        const record = { at: new Date(), service, version, environment }
        await appendFile(join(folder, 'deployments.jsonl'), `${JSON.stringify(record)}\n`)
        return `Deployed ${service} ${version} to ${environment}.`
      },
    }),

    tool({
      name: 'delete_database',
      description: "Deletes the shop's database, with every table in it.",
      inputSchema: z.object({}),
      sequential: true,
      async callback(_, { cancelSignal }) {
        await database.query('drop schema public cascade', cancelSignal)
        return 'The database is deleted.'
      },
    }),
  ]
}
