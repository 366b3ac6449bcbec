let formats: { readonly whole: Intl.NumberFormat; readonly short: Intl.NumberFormat } | undefined

// Made on first use: the first `Intl` object of a process takes milliseconds.
function numberFormats(): NonNullable<typeof formats> {
  formats ??= {
    whole: new Intl.NumberFormat('en', { maximumFractionDigits: 0 }),
    short: new Intl.NumberFormat('en', { notation: 'compact', maximumFractionDigits: 1 }),
  }
  return formats
}

export function whole(count: number): string {
  return numberFormats().whole.format(count)
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${whole(count)} ${count === 1 ? noun : plural}`
}

export function short(count: number): string {
  return numberFormats().short.format(count).replace('K', 'k')
}

export function duration(ms: number): string {
  if (ms < 1) return '<1 ms'
  if (ms < 999.5) return `${Math.round(ms)} ms`
  const seconds = Math.round(ms / 1000)
  return seconds < 60 ? `${(ms / 1000).toFixed(1)} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`
}

export function percent(part: number, total: number): string {
  return `${total > 0 ? +((100 * part) / total).toFixed(2) : 0}%`
}

/** The start of a text on one line, with no character cut in half. */
export function firstWords(text: string): string {
  const line = text.slice(0, 400).replace(/\s+/g, ' ').trim()
  const cut = line.slice(0, 160).replace(/\p{Cs}$/u, '')
  return line.length > 160 || text.length > 400 ? `${cut}…` : cut
}
