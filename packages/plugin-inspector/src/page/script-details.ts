/**
 * Runs in the page, and draws the selected row's details. It parses only the page's own markup, in which recorded text
 * is escaped already. It is a string, because a function's source would be whatever the user's bundler made of it.
 */
export const DETAILS_SCRIPT = String.raw`
const $ = (selector, root = document) => root.querySelector(selector)
const [timeline, details] = [$('#timeline'), $('#details')]
const parts = $('#parts script').text.split(/(?=<details )/)
const rows = [...timeline.querySelectorAll('li')]
const turns = rows.filter((row) => row.dataset.edits).sort((a, b) => a.dataset.order - b.dataset.order)

// Laying out text is what freezes a page, so no click draws more than these.
const CHARS_AT_ONCE = 10000
const PARTS_AT_ONCE = 200
const MOST_OPEN = 20
const MOST_HIGHLIGHTS = 500
const FEWEST_FOLDED = 4
const SPELT_OUT = /\\u(?:00[0189].|007f|00ad|034f|061c|180e|20[026].|3164|fe0.|feff|d[89a-f]..|\{\w+\})|⟦hidden: [^⟧]{0,2000}⟧?/g
let query = ''

function parse(markup) {
  return Object.assign(document.createElement('template'), { innerHTML: markup }).content
}

function element(tag, className, text) {
  return Object.assign(document.createElement(tag), { className, textContent: text })
}

function count(number) {
  return number.toLocaleString('en')
}

function searchable(markup) {
  return markup.replace(/<[^>]*>/g, ' ').replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)).toLowerCase()
}

const partTexts = []
function partMatches(id) {
  return query !== '' && (partTexts[id] ??= searchable(parts[id])).includes(query)
}

function queryPattern() {
  return new RegExp(query.replace(/[^\p{L}\p{N}]/gu, (sign) => '\\u{' + sign.codePointAt(0).toString(16) + '}'), 'giu')
}

// Applies each earlier turn's edits, and returns the turn's parts with whether each is new.
function requestOf(turn) {
  const own = turns.filter((each) => each.dataset.scope === turn.dataset.scope)
  const ids = JSON.parse(own.find((each) => each.dataset.base)?.dataset.base ?? '[]')
  let edits
  for (const each of own.slice(0, own.indexOf(turn) + 1)) {
    edits = JSON.parse(each.dataset.edits)
    const kept = edits[0]?.[0] === 0 ? edits[0][1] : 0
    const rest = edits.slice(kept ? 1 : 0).flatMap((edit) => (Array.isArray(edit) ? ids.slice(edit[0], edit[0] + edit[1]) : edit))
    ids.length = kept
    for (const id of rest) ids.push(id)
  }
  const isNew = edits.flatMap((edit) => (Array.isArray(edit) ? Array(edit[1]).fill(false) : true))
  return ids.map((id, index) => ({ id, kind: /data-kind="([a-z]+)/.exec(parts[id])[1], isNew: isNew[index] }))
}

// Shows a long text one page at a time, starting at what was searched for.
function clip(box) {
  const text = box.textContent
  if (text.length <= CHARS_AT_ONCE) return
  const pages = Math.ceil(text.length / CHARS_AT_ONCE)
  const startOf = (page) => page * CHARS_AT_ONCE - (text.codePointAt(page * CHARS_AT_ONCE - 1) > 0xffff ? 1 : 0)
  const [back, forward, save] = ['← Previous', 'Next →', 'Save all'].map((label) => element('button', '', label))
  const place = element('span', '', '')
  const show = (page) => {
    const end = Math.min(text.length, startOf(page + 1))
    box.textContent = text.slice(startOf(page), end)
    place.textContent = 'Characters ' + count(startOf(page) + 1) + ' to ' + count(end) + ' of ' + count(text.length)
    Object.assign(back, { disabled: page === 0, onclick: () => show(page - 1) })
    Object.assign(forward, { disabled: page === pages - 1, onclick: () => show(page + 1) })
    if (box.isConnected) highlight()
  }
  save.onclick = () => {
    const href = URL.createObjectURL(new Blob([text], { type: 'text/plain' }))
    Object.assign(document.createElement('a'), { href, download: 'text.txt' }).click()
    URL.revokeObjectURL(href)
  }
  const pager = element('div', 'pager', '')
  pager.append(place, back, forward, save)
  box.before(pager)
  show(query ? Math.floor(Math.max(0, text.search(queryPattern())) / CHARS_AT_ONCE) : 0)
}

function drawPart({ id, isNew, isOpen }) {
  const part = parse(parts[id]).firstChild
  part.open = isOpen === true
  if (isNew) $('.size', part).before(element('span', 'tag good new', 'new'))
  clip($('.text', part))
  return part
}

// A button that stands for parts. A click shows the last of them, and leaves a button for any others.
function drawFold(hidden) {
  const batch = hidden.slice(-PARTS_AT_ONCE)
  const rest = hidden.slice(0, -PARTS_AT_ONCE)
  const what = hidden.every(({ kind }) => kind === 'tools') ? ' tool definitions' : ' parts'
  const button = element('button', 'fold', 'Show ' + (rest.length ? batch.length + ' of ' : '') + count(hidden.length) + what)
  button.onclick = () => {
    const drawn = [...(rest.length ? [drawFold(rest)] : []), ...batch.map(drawPart)]
    button.replaceWith(...drawn)
    ;($('summary', drawn[0]) ?? drawn[0]).focus()
    highlight()
  }
  return button
}

// Draws the items that matter, and folds each long run of others. Tools are folded apart from messages.
function drawList(list, items, matters) {
  let run = []
  const flush = () => {
    list.append(...(run.length >= FEWEST_FOLDED ? [drawFold(run)] : run.map(drawPart)))
    run = []
  }
  items.forEach((item, index) => {
    const isShown = item.isOpen || matters(item, index)
    if (isShown || (run[0]?.kind === 'tools' && item.kind !== 'tools')) flush()
    if (isShown) list.append(drawPart(item))
    else run.push(item)
  })
  flush()
}

function drawRequest(turn) {
  const request = requestOf(turn)
  const lastOwn = request.findLastIndex(({ kind }) => kind !== 'context')
  const fresh = request.filter(({ kind, isNew }, index) => (isNew && kind !== 'tools') || index > lastOwn)
  const found = request.filter(({ id }) => partMatches(id))
  for (const item of [...fresh.slice(0, 1), ...fresh.slice(-MOST_OPEN), ...found.slice(-MOST_OPEN)]) item.isOpen = true
  const newTools = request.filter(({ kind, isNew }) => isNew && kind === 'tools')
  drawList($('.request', details), request, ({ kind, isNew }, index) => {
    if (kind === 'tools') return isNew && newTools.length <= MOST_OPEN
    return kind === 'system' || kind === 'instructions' || index >= lastOwn || (!isNew && request[index + 1].isOpen)
  })
  const dropped = $('.dropped', details)
  if (dropped) drawList(dropped, dropped.dataset.ids.split(',').map((id) => ({ id })), (_, index) => index < 3)
}

// Marks what was searched for, and characters that would be invisible. Returns the first match.
function highlight() {
  const rangesOf = (pattern) => {
    const ranges = []
    for (const box of details.querySelectorAll('.text')) {
      for (const { index, 0: match } of box.textContent.matchAll(pattern)) {
        if (ranges.length === MOST_HIGHLIGHTS) return ranges
        const range = new Range()
        range.setStart(box.firstChild, index)
        range.setEnd(box.firstChild, index + match.length)
        ranges.push(range)
      }
    }
    return ranges
  }
  const found = query ? rangesOf(queryPattern()) : []
  CSS.highlights?.set('found', new Highlight(...found)).set('unseen', new Highlight(...rangesOf(SPELT_OUT)))
  return found[0]
}

function drawDetails(row) {
  const content = parse($('script', row).text)
  for (const box of content.querySelectorAll('.text')) clip(box)
  details.replaceChildren(content)
  if (row.dataset.edits) drawRequest(row)
}
`
