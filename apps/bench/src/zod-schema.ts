import { z } from 'zod'

/** Kept apart from the task, so that pi, which has no use for zod, does not pay for loading it. */
export const lookupSchema = z.object({ id: z.number().int(), field: z.string() })
