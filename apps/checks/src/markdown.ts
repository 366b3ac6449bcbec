import { existsSync, readFileSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { marked, type Token } from 'marked'

export interface Example {
  /** The line of the opening fence. */
  readonly line: number
  readonly code: string
}

function tokensOf(markdown: string): Token[] {
  const tokens: Token[] = []
  marked.walkTokens(marked.lexer(markdown), (token) => void tokens.push(token))
  return tokens
}

export function examplesIn(markdown: string): Example[] {
  const fences = markdown
    .split('\n')
    .flatMap((text, index) => (/^[\s>]*```+(ts|typescript)\b/.test(text) ? index + 1 : []))
  return tokensOf(markdown)
    .flatMap((token) => (token.type === 'code' && /^(ts|typescript)\b/.test(token.lang ?? '') ? token.text : []))
    .map((code, index) => ({ code, line: fences[index] ?? 0 }))
}

/** The relative links and images of a page that lead to no file, or to no heading in it. */
export function brokenLinksIn(file: string): string[] {
  return tokensOf(readFileSync(file, 'utf8'))
    .flatMap((token): string | never[] => (token.type === 'link' || token.type === 'image' ? token.href : []))
    .filter((href) => !/^[a-z]+:/.test(href))
    .filter((href) => {
      const [path, anchor] = decodeURI(href).split('#')
      const target = path ? resolve(dirname(file), path) : file
      if (!existsSync(target)) return true
      return anchor !== undefined && target.endsWith('.md') && !anchorsIn(target).includes(anchor)
    })
}

/** As GitHub makes them: a repeated heading gets a number. */
function anchorsIn(file: string): string[] {
  const slugs = tokensOf(readFileSync(file, 'utf8'))
    .flatMap((token): string | never[] => (token.type === 'heading' ? token.text : []))
    .map((text) =>
      text
        .toLowerCase()
        .replace(/[^\p{L}\p{N} _-]/gu, '')
        .replaceAll(' ', '-'),
    )
  return slugs.map((slug, index) => {
    const earlier = slugs.slice(0, index).filter((other) => other === slug).length
    return earlier > 0 ? `${slug}-${earlier}` : slug
  })
}
