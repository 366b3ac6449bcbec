// A glob can backtrack, and the model writes the paths. These bounds keep one call's matching short.
const MAX_PATH_CHARS = 400
const MAX_SEGMENTS = 32
const MAX_PATHS = 500

/** The second finds a path that touches other text, as in `open(a.ts)` or in Chinese. */
const WORDS = [/[^\s"'`<>|;,=*]+/g, /[\w./\\:@+~-]+/g]
const PUNCTUATION = /^[([@“‘]+|(?:[:#]L?\d[\d:L-]{0,15})?[.:!?)\]”’]{0,5}$/g

/** A word with a slash or an extension, or a name such as `Makefile` or `README`. */
const LOOKS_LIKE_A_PATH = /[/\\]|\.\w|^[A-Z]\w*file$|^(?:README|LICENSE|CHANGELOG|CODEOWNERS)$/

/** The files that a user message or a call's arguments may name, with forward slashes. */
export function namedPaths(value: unknown): Set<string> {
  const paths = new Set<string>()
  // Short strings first, so that a file's content cannot crowd out its path.
  for (const text of [...stringsIn(value)].sort((a, b) => a.length - b.length)) {
    for (const word of wordsOf(text, text !== value)) {
      if (!LOOKS_LIKE_A_PATH.test(word) || /^(?!file:)\w+:\/\//.test(word)) continue
      const path = word.replaceAll('\\', '/').replace(/^file:\/\//, '')
      if (path.split('/').length <= MAX_SEGMENTS) paths.add(path)
      if (paths.size === MAX_PATHS) return paths
    }
  }
  return paths
}

function* wordsOf(text: string, isArgument: boolean): Generator<string> {
  // A whole argument may be a path that has spaces.
  if (isArgument && text.length <= MAX_PATH_CHARS && !text.includes('\n')) yield text
  for (const pattern of WORDS) {
    for (const [word] of text.matchAll(pattern)) if (word.length <= MAX_PATH_CHARS) yield word.replace(PUNCTUATION, '')
  }
}

function* stringsIn(value: unknown): Generator<string> {
  // A set also visits what is added during the loop, and visits a cycle once.
  const values = new Set([value])
  for (const each of values) {
    if (typeof each === 'string') yield each
    else if (typeof each === 'object' && each !== null) for (const inner of Object.values(each)) values.add(inner)
  }
}
