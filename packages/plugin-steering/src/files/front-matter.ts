/** One field of the front matter, with its indented lines. Lines that belong to no field have no `field`. */
export interface Block {
  readonly field: string | undefined
  readonly text: string
  /** The text after the colon. */
  readonly value: string
}

export interface RuleFile {
  /** `undefined` if there is no front matter. The first block has a blank line for each line above the fields. */
  readonly blocks: readonly Block[] | undefined
  readonly content: string
}

/** Splits without reading the YAML, because many real files have a field that is not valid YAML. */
export function splitFrontMatter(text: string): RuleFile {
  const lines = text.split(/\r\n?|\n/)
  const contentFrom = (index: number): string => lines.slice(index).join('\n').trim()
  const start = lines.findIndex((line) => line.trim())
  if (start < 0) throw new Error('it is empty')
  if (lines[start]?.trim() !== '---') return { blocks: undefined, content: contentFrom(0) }
  const end = lines.findIndex((line, index) => index > start && line.trimEnd() === '---')
  if (end < 0) throw new Error('the front matter has no closing "---" line')

  const head = lines.slice(0, end).fill('', 0, start + 1)
  const indent = /^ */.exec(head.find((line) => line.trim()) ?? '')?.[0]
  // Text pasted from a web page has no-break spaces, which YAML does not count as spaces.
  const texts = head
    .join('\n')
    .replaceAll('\u00a0', ' ')
    .replaceAll(`\n${indent}`, '\n')
    .split(/\n(?=["']?\w[\w-]*["']?[ \t]*:)/)
  const blocks = texts.map((text) => {
    const [label = '', field] = /^["']?([\w-]+)["']?[ \t]*:/.exec(text) ?? []
    return { field, text, value: text.slice(label.length) }
  })
  return { blocks, content: contentFrom(end + 1) }
}

/** Reads globs as people write them: a YAML list or divided by commas, with or without quotes. */
export function readGlobs(value: string): string[] {
  const list = value
    .replace(/(?:^|\s)#.*/g, '')
    .trim()
    .replace(/^[|>][+-]?\n|^(?:null|~)$/, '')
    .replace(/^\[(.*)\]$/s, '$1')
    .replace(/^[ \t]*- /gm, '')
    .replace(/["'“”‘’]/g, '')
  const globs = ['']
  let depth = 0
  for (const character of list) {
    if (character === '{') depth++
    if (character === '}' && depth > 0) depth--
    if (character === '\n' || (depth === 0 && ',;'.includes(character))) globs.push('')
    else if (depth === 0 || character !== ' ') globs[globs.length - 1] += character
  }
  return globs.map((glob) => glob.trim()).filter(Boolean)
}
