import { checkFiles } from './files'
import { blocksOf, checkCalls, ofType, refuseIf } from './rules'
import { checkGeminiSchemas } from './schemas'
import { halves, sse } from './service'

const SIGNATURE = /^(\w{16}\.){2}\w{16}$|^skip_thought_signature_validator$/
/** Gemini 3 signs a call even when it shows no reasoning. */
const UNTHINKING = Array(3).fill('0'.repeat(16)).join('.')

function readPart({
  text,
  thought,
  thoughtSignature: signature,
  inlineData,
  fileData,
  functionCall,
  functionResponse,
}) {
  if (inlineData) return { type: 'file', mediaType: inlineData.mimeType, data: inlineData.data }
  if (fileData) return { type: 'file', mediaType: fileData.mimeType, url: fileData.fileUri }
  if (functionCall) return { type: 'call', ...functionCall, id: functionCall.id ?? functionCall.name, signature }
  if (!functionResponse) return { type: thought ? 'reasoning' : 'text', text, signature }
  const { name, id = name, response, parts = [] } = functionResponse
  return {
    type: 'result',
    id,
    blocks: [{ type: 'text', text: response.content ?? response.error }, ...parts.map(readPart)],
  }
}

const isGemini3 = (model) => /gemini-[3-9]/.test(model)

/** Since the user last spoke, each reply's first call must be signed. */
function checkSignedCalls({ model, turns }) {
  const start = turns.findLastIndex((turn) => turn.role === 'user' && ofType(turn, 'result').length === 0)
  for (const [call] of turns.slice(start).map((turn) => ofType(turn, 'call'))) {
    refuseIf(
      isGemini3(model) && call && !call.signature,
      'Function call is missing a thought_signature in functionCall parts.',
    )
  }
}

/** Gemini's generateContent API. A reply's signature is on its first call, or else on an empty last part. */
export const google = {
  read: ({ systemInstruction, tools, contents }, { url }) => ({
    model: /models\/([^:]+)/.exec(url)[1],
    system: systemInstruction?.parts.map(readPart) ?? [],
    tools: (tools?.[0].functionDeclarations ?? []).map(({ name, description, parameters, parametersJsonSchema }) => ({
      name,
      description,
      schema: parametersJsonSchema ?? parameters ?? { type: 'object' },
    })),
    turns: contents.map(({ role, parts }) => ({
      role: role === 'model' ? 'assistant' : role,
      blocks: parts.map(readPart),
    })),
  }),

  check(request) {
    for (const { signature, mediaType } of blocksOf(request)) {
      refuseIf(signature && !SIGNATURE.test(signature), 'Corrupted thought signature.')
      refuseIf(/svg|gif|bmp|tiff|zip|octet|officedocument/.test(mediaType), `Unsupported MIME type: ${mediaType}`)
    }
    checkGeminiSchemas(request)
    checkCalls(request, { name: /./s })
    checkFiles(request)
    checkSignedCalls(request)
  },

  write({ reasoning = '', text = '', signature, calls, file, finish, rawFinish, usage }, { model }) {
    const thoughtSignature = signature ?? (isGemini3(model) && calls.length > 0 ? UNTHINKING : undefined)
    const parts = [
      ...halves(reasoning).map((piece) => ({ text: piece, thought: true })),
      ...halves(text).map((piece) => ({ text: piece })),
      ...(file ? [{ inlineData: { mimeType: file.mediaType, data: file.data } }] : []),
      ...calls.map(({ json: _, ...functionCall }, index) => ({
        functionCall,
        ...(index === 0 && { thoughtSignature }),
      })),
    ]
    const last = { text: '', ...(calls.length === 0 && { thoughtSignature }) }
    const finishReason =
      rawFinish ?? { length: 'MAX_TOKENS', filter: 'SAFETY', malformed: 'MALFORMED_FUNCTION_CALL' }[finish] ?? 'STOP'
    const usageMetadata = {
      promptTokenCount: usage.input,
      cachedContentTokenCount: usage.read,
      candidatesTokenCount: usage.output,
    }
    return {
      frames: parts.map((part) => sse({ candidates: [{ content: { role: 'model', parts: [part] } }] })),
      ending: [sse({ candidates: [{ content: { role: 'model', parts: [last] }, finishReason }], usageMetadata })],
    }
  },

  error: ({ status, message, detail }) => ({
    error: { code: status, message, status: 'INVALID_ARGUMENT', details: detail && [detail] },
  }),
  overload: sse({ error: { code: 503, message: 'The model is overloaded.', status: 'UNAVAILABLE' } }),
}
