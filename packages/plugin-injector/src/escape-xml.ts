const ENTITIES: Readonly<Record<string, string>> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot', "'": 'apos' }

/**
 * Makes untrusted text safe to put between tags or in a quoted attribute: it cannot close yours or open its own. The
 * model still reads the words, and may still follow them.
 */
export function escapeXml(text: string): string {
  if (typeof text !== 'string') throw new TypeError(`escapeXml takes a string, not ${typeof text}`)
  return text.replace(/[&<>"']/g, (character) => `&${ENTITIES[character]};`)
}
