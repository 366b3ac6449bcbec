import truncate from 'cli-truncate'
import { createLogUpdate } from 'log-update'
import picocolors from 'picocolors'
import wrapAnsi from 'wrap-ansi'
import { printable } from './printable'

export type Style = 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'cyan' | 'magenta'

/** Text, or text with a style. Styles are named, so that no string with escapes in it is ever trusted. */
export type Span = string | readonly [style: Style, text: string]

const LABEL_WIDTH = 15
const SPINNER = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏'

/**
 * All output goes through here, and is made printable on the way. A terminal also gets colour, wrapping, and a footer
 * that is redrawn in place. Anything else gets plain lines.
 */
export class Screen {
  readonly isLive: boolean
  readonly #output: NodeJS.WriteStream
  readonly #colours: ReturnType<typeof picocolors.createColors>
  readonly #redraw: ReturnType<typeof createLogUpdate>
  /** The last line of streamed text, which may yet grow. */
  #unfinished = ''
  #footer: { readonly status: string; readonly lines: readonly Span[] } | undefined
  #spinner: NodeJS.Timeout | undefined
  #isAfterGap = true

  constructor(output: NodeJS.WriteStream) {
    this.isLive = output.isTTY === true && process.env.TERM !== 'dumb'
    this.#output = output
    this.#colours = picocolors.createColors(this.isLive && !process.env.NO_COLOR)
    this.#redraw = createLogUpdate(output, { showCursor: true })
  }

  /** The room that a row has beside its label. */
  get rowWidth(): number {
    return Math.max(10, this.#width - LABEL_WIDTH)
  }

  get #width(): number {
    return Math.min((this.isLive && this.#output.columns) || 100, 100)
  }

  paint(...spans: readonly Span[]): string {
    const paint = (span: Span): string =>
      typeof span === 'string' ? printable(span) : this.#colours[span[0]](printable(span[1]))
    return spans.map(paint).join('')
  }

  line(...spans: readonly Span[]): void {
    this.#endStream()
    const text = this.paint(...spans)
    this.#print(this.isLive ? this.#wrap(text).join('\n') : text)
  }

  /** One empty line, unless there is one already. */
  gap(): void {
    this.#endStream()
    if (!this.#isAfterGap) this.#print('')
  }

  /** Text beside a label. With `cut`, each line is cut to fit instead of wrapped. */
  row(label: Span, spans: readonly Span[], { cut = false } = {}): void {
    const { rowWidth } = this
    const text = this.paint(...spans).replaceAll('\t', '  ')
    const lines = cut
      ? text.split('\n').map((line) => truncate(line, rowWidth))
      : (this.isLive ? wrapAnsi(text, rowWidth, { hard: true }) : text).split('\n')
    const name = typeof label === 'string' ? label : label[1]
    const start = `  ${this.paint(label)}${' '.repeat(Math.max(1, LABEL_WIDTH - 2 - name.length))}`
    this.#endStream()
    this.#print(start + lines.join(`\n${' '.repeat(LABEL_WIDTH)}`))
  }

  /** Adds to the text that is streaming in. The next line or row ends it. */
  stream(delta: string): void {
    const text = printable(delta.replaceAll('\r', ''))
    if (this.isLive) {
      const lines = this.#wrap(this.#unfinished + text.replaceAll('\t', '    '))
      this.#unfinished = lines.pop() ?? ''
      if (lines.length > 0) this.#print(lines.join('\n'))
      else this.#draw()
    } else if (text) {
      this.#output.write(text)
      this.#unfinished = text.slice(text.lastIndexOf('\n') + 1)
    }
    this.#isAfterGap = false
  }

  /** Shows a spinner and `lines` below the output, until `hide`. */
  show(status: string, lines: readonly Span[]): void {
    if (!this.isLive) return
    this.#footer = { status, lines }
    this.#spinner ??= setInterval(() => this.#draw(), 80)
    this.#draw()
  }

  /** Leaves the cursor at the start of an empty line, for a prompt or the shell. */
  hide(): void {
    clearInterval(this.#spinner)
    this.#spinner = this.#footer = undefined
    this.#endStream()
    this.#draw()
  }

  /** Says that something else, such as a prompt, has written a line. */
  touch(): void {
    this.#isAfterGap = false
  }

  #endStream(): void {
    const rest = this.#unfinished
    this.#unfinished = ''
    if (rest) this.#print(this.isLive ? rest : '')
    this.#isAfterGap &&= !rest
  }

  #print(text: string): void {
    if (this.isLive) this.#redraw.clear()
    this.#output.write(`${text}\n`)
    this.#isAfterGap = text === ''
    this.#draw()
  }

  #draw(): void {
    if (!this.isLive) return
    const lines = this.#unfinished ? [this.#unfinished] : []
    if (this.#footer) {
      const frame = SPINNER.charAt((Date.now() / 80) % SPINNER.length)
      const footer = [
        this.paint(['cyan', frame], ['dim', ` ${this.#footer.status}`]),
        ...this.#footer.lines.map((line) => this.paint('  ', line)),
      ]
      lines.push('', ...footer.map((line) => truncate(line, this.#width)))
    }
    if (lines.length > 0) this.#redraw(lines.join('\n'))
    else this.#redraw.clear()
  }

  /** Keeps indentation, and the last line's trailing space, which the next delta follows. */
  #wrap(text: string): string[] {
    return text.split('\n').flatMap((paragraph) =>
      wrapAnsi(paragraph, this.#width, { hard: true, trim: false })
        .split('\n')
        .map((line, index) => (index > 0 ? line.trimStart() : line)),
    )
  }
}
