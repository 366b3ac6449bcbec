import type { FinishReason, StopReason } from '@org/agent-core'
import { interruption } from './model-errors'

/** Why a reply ended, as the framework names it (`unified`), as the provider names it (`raw`), or both. */
export interface ReportedFinish {
  readonly unified?: string | undefined
  readonly raw?: string | undefined
}

/** Every known word. `failed` means that the reply is unusable. */
const WORDS: Readonly<Record<FinishReason | 'failed', string>> = {
  stop: 'stop end_turn stop_sequence eos eos_token complete completed',
  'tool-calls': 'tool-calls tool_calls tool_call tool_use function_call',
  length: 'length max_tokens max_output_tokens model_length model_context_window_exceeded',
  'content-filter':
    'content_filter content_filtered guardrail_intervened refusal safety recitation blocklist prohibited_content spii ' +
    'language image_safety image_prohibited_content image_recitation image_other model_armor sensitive',
  paused: 'pause_turn compaction',
  failed:
    'error failed interrupted malformed_function_call malformed_tool_use malformed_model_output malformed_response ' +
    'unexpected_tool_call too_many_tool_calls missing_thought_signature insufficient_system_resource network_error ' +
    // Gemini's `OTHER` is an abnormal stop. In lower case it is the AI SDK's word for a reason that it does not know.
    'abort no_image OTHER',
  other: '',
}

const REASONS = new Map(
  Object.entries(WORDS).flatMap(([reason, words]) =>
    words.split(' ').map((word) => [word, reason as keyof typeof WORDS]),
  ),
)

/** Frameworks and providers write one word as `maxTokens`, `MAX_TOKENS` or `max-tokens`. */
function lookUp(word: string | undefined): keyof typeof WORDS | undefined {
  return word
    ? (REASONS.get(word) ?? REASONS.get(word.replace(/-|(?<=[a-z])(?=[A-Z])/g, '_').toLowerCase()))
    : undefined
}

/**
 * Throws a retryable error if the reply failed or its stream was cut. A reply with no reason at all counts as whole.
 */
export function readFinish({ unified, raw }: ReportedFinish): FinishReason {
  // The AI SDK's older provider packages have no word for a cut stream: they leave the reason at its default.
  if (unified === 'interrupted' || (unified === 'other' && raw === undefined)) {
    throw interruption('its stream ended before the reply was complete')
  }
  const [framework, provider] = [lookUp(unified), lookUp(raw)]
  // Provider packages map some raw reasons to "stop" or to nothing, so an unusual raw reason wins.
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
