import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { type Browser, chromium } from 'playwright-core'
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest'
import which from 'which'

const executablePath = which.sync('chromium', { nothrow: true })

export const noChromium = !executablePath
export const NEEDS = '(needs chromium: apt-get install chromium)'

/** Starts Chromium for a suite. Each page is opened from a file, and must raise no error and ask for nothing more. */
export function useBrowser() {
  let browser: Browser
  let dir: string
  beforeAll(async () => {
    dir = mkdtempSync(join(tmpdir(), 'inspector-'))
    browser = await chromium.launch({ executablePath })
  })
  afterAll(async () => {
    await browser?.close()
    rmSync(dir, { recursive: true })
  })

  return async function open(html, { hash = '', ...options } = {}) {
    const file = join(dir, `${crypto.randomUUID()}.html`)
    writeFileSync(file, html)
    const { href } = pathToFileURL(file)
    const page = await browser.newPage({ viewport: { width: 1280, height: 900 }, ...options })
    const trouble = []
    page.on('pageerror', (error) => trouble.push(error.message))
    page.on('console', (message) => trouble.push(message.text()))
    page.on('request', (request) => request.url().startsWith(href) || trouble.push(request.url()))
    onTestFinished(async () => {
      await page.close()
      expect(trouble).toEqual([])
    })
    await page.goto(href + hash)
    return page
  }
}

/** The parts that the page shows for a turn, each as one line. New ones start with a plus. */
export async function partsOf(page, turn, list = '.request') {
  await page.click(`#turn-${turn} > .row`)
  while (await page.isVisible('.fold')) await page.click('.fold')
  return page.$$eval(`#details ${list} .part`, (parts) =>
    parts.map((part) => {
      const [kind, plugin, isNew, text] = ['b', '.chip', '.new', '.text'].map((each) => part.querySelector(each))
      const label = `${isNew ? '+' : ''}${kind.textContent}${plugin ? ` [${plugin.textContent}]` : ''}`
      return part.dataset.kind === 'tools' ? label : `${label}: ${text.textContent}`
    }),
  )
}

/** The visible text of each element, on one line. */
export async function words(page, selector) {
  // Rows far from the viewport are not laid out, and so have no `innerText`.
  await page.addStyleTag({ content: 'li { content-visibility: visible !important }' })
  return (await page.locator(selector).allInnerTexts()).map((text) => text.replace(/\s+/g, ' ').trim())
}
