import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { ROOT } from '../folders'

const FIGURES = /(?<=<!-- figures -->\n).*(?=<!-- end of figures -->)/s

async function readPage(page: string): Promise<string> {
  const text = await readFile(join(ROOT, page), 'utf8')
  if (!FIGURES.test(text)) throw new Error(`${page} lacks the comments that mark its figures.`)
  return text
}

/** Replaces the generated block of a page, whose path starts at the repository. */
export async function writeFigures(page: string, figures: string): Promise<void> {
  const text = (await readPage(page)).replace(FIGURES, () => `\n${figures}\n\n`)
  await writeFile(join(ROOT, page), text)
}

/** Returns the rows of the table in a page's generated block, each with its cells by heading. */
export async function readTable(page: string): Promise<Readonly<Record<string, string>>[]> {
  const lines = FIGURES.exec(await readPage(page))?.[0].match(/(?<=^\|).*(?=\|$)/gm) ?? []
  const [head = [], , ...rows] = lines.map((line) => line.split('|').map((cell) => cell.trim()))
  return rows.map((cells) => Object.fromEntries(cells.map((cell, column) => [head[column], cell])))
}
