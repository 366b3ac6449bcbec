import type { FinishReason, StopReason } from '@org/agent-core'
import { interruption } from './model-errors'

/** Why a reply ended, in a framework's word, a provider's word, or both. */
export interface ReportedFinish {
  readonly unified?: string | undefined
  readonly raw?: string | undefined
}

/** Every known word, in lower case and without `_` and `-`. `failed` means that the reply is unusable. */
const WORDS: Readonly<Record<FinishReason | 'failed', string>> = {
  stop: 'stop endturn stopsequence eos eostoken complete completed',
  'tool-calls': 'toolcalls toolcall tooluse functioncall',
  length: 'length maxtokens maxoutputtokens modellength modelcontextwindowexceeded',
  'content-filter':
    'contentfilter contentfiltered guardrailintervened refusal safety recitation blocklist prohibitedcontent spii ' +
    'language imagesafety imageprohibitedcontent imagerecitation sensitive',
  paused: 'pauseturn compaction',
  failed:
    'error failed interrupted malformedfunctioncall malformedtooluse malformedmodeloutput malformedresponse ' +
    'unexpectedtoolcall toomanytoolcalls missingthoughtsignature insufficientsystemresource networkerror',
  other: '',
}

const REASONS = new Map(
  Object.entries(WORDS).flatMap(([reason, words]) =>
    words.split(' ').map((word) => [word, reason as keyof typeof WORDS]),
  ),
)

function lookUp(word: string | undefined): keyof typeof WORDS | undefined {
  return word ? (REASONS.get(word) ?? REASONS.get(word.toLowerCase().replace(/[_-]/g, ''))) : undefined
}

/** Throws a retryable error if the reply failed or its stream was cut. A reply with no reason at all counts as whole. */
export function readFinish({ unified, raw }: ReportedFinish): FinishReason {
  // The AI SDK's older provider packages have no word for a cut stream: they leave the reason at its default.
  if (unified === 'interrupted' || (unified === 'other' && raw === undefined)) {
    throw interruption('its stream ended before the reply was complete')
  }
  const [framework, provider] = [lookUp(unified), lookUp(raw)]
  // Packages translate some of a provider's words to "stop" or not at all, so a word that means trouble wins.
  const isOrdinary = provider === undefined || provider === 'stop' || provider === 'tool-calls'
  const reason = (isOrdinary ? (framework ?? provider) : provider) ?? (unified || raw ? 'other' : 'stop')
  if (reason === 'failed') throw interruption(`it ended its reply with an error${raw ? ` (${raw})` : ''}`)
  return reason
}

/** The stop reason after a reply that the provider ended before the model did. */
export function cutBy(reason: FinishReason): StopReason | undefined {
  if (reason === 'length') return 'maxTokens'
  return reason === 'content-filter' ? 'contentFiltered' : undefined
}
