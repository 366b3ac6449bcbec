/**
 * Runs in the page. It parses only the page's own markup, in which recorded text is escaped already. It is a
 * string, because a function's source would be whatever the user's bundler made of it.
 */
export const SCRIPT = `
const $ = (selector, root = document) => root.querySelector(selector)
const [timeline, details, side, chart] = ['#timeline', '#details', '#side', '.plot svg'].map((name) => $(name))
const parts = $('#parts script').text.split(/(?=<details )/)
const rows = [...timeline.querySelectorAll('li')]
const turns = rows.filter((row) => row.dataset.edits).sort((a, b) => numberOf(a) - numberOf(b))
const wide = matchMedia('(min-width: 960px)')
const FEWEST_FOLDED = 4
let selected

function numberOf(turn) {
  return Number(turn.id.slice('turn-'.length))
}

function parse(markup) {
  return Object.assign(document.createElement('template'), { innerHTML: markup }).content
}

function element(tag, className, text) {
  return Object.assign(document.createElement(tag), { className, textContent: text })
}

// The turn's parts, each with whether it is new.
function requestOf(turn) {
  let ids = []
  let previous
  let edits
  for (const each of turns.slice(0, numberOf(turn))) {
    previous = ids
    edits = JSON.parse(each.dataset.edits)
    ids = [].concat(...edits.map((edit) => (Array.isArray(edit) ? previous.slice(edit[0], edit[0] + edit[1]) : edit)))
  }
  const isNew = edits.flatMap((edit) => (Array.isArray(edit) ? Array(edit[1]).fill(false) : true))
  return ids.map((id, index) => ({ id, kind: /data-kind="([a-z]+)/.exec(parts[id])[1], isNew: isNew[index] }))
}

function drawPart({ id, kind, isNew }) {
  const part = parse(parts[id]).firstChild
  part.open = kind === 'context' || (isNew && kind !== 'tools')
  if (isNew) $('.size', part).before(element('span', 'tag new', 'new'))
  return part
}

function drawFold(hidden) {
  const button = element('button', 'fold', 'Show ' + hidden.length.toLocaleString('en') + ' earlier parts')
  button.onclick = () => {
    const all = document.createDocumentFragment()
    for (const part of hidden) all.append(drawPart(part))
    const first = $('summary', all)
    button.replaceWith(all)
    first.focus()
  }
  return button
}

// The opening and the end of a request stay in view, and a long unchanged middle is folded.
function drawRequest(turn) {
  const request = requestOf(turn)
  const from = request.findIndex(({ kind }) => !['tools', 'system', 'instructions'].includes(kind))
  const firstNew = request.findIndex(({ isNew }, index) => isNew && index >= from)
  const to = (firstNew < 0 ? request.length : firstNew) - 1
  const folds = to - from >= FEWEST_FOLDED
  const list = $('.request', details)
  request.forEach((part, index) => {
    if (!folds || index < from || index >= to) list.append(drawPart(part))
    else if (index === from) list.append(drawFold(request.slice(from, to)))
  })
  const dropped = $('.dropped', details)
  for (const id of dropped?.dataset.ids.split(',') ?? []) dropped.append(drawPart({ id, isNew: false }))
}

function place() {
  if (selected) (wide.matches ? side : selected).append(details)
}

function mark(row, isSelected) {
  const button = $('.row', row)
  button.tabIndex = isSelected ? 0 : -1
  button.setAttribute('aria-current', isSelected)
}

function select(row) {
  if (!row) return
  if (selected) mark(selected, false)
  selected = row
  mark(row, true)
  details.replaceChildren(parse($('script', row).text))
  if (row.dataset.edits) drawRequest(row)
  const turn = rows.slice(0, rows.indexOf(row) + 1).findLast((each) => each.dataset.edits)
  $('#cursor')?.setAttribute('x', turn ? numberOf(turn) - 1 : -1)
  details.hidden = false
  place()
  details.scrollTop = 0
}

function go(row) {
  if (!row) return
  select(row)
  $('.row', row).focus({ preventScroll: true })
  $('.row', row).scrollIntoView({ block: 'nearest' })
}

function shownRows() {
  const { filter } = timeline.dataset
  if (filter === 'overview') return rows.filter((row) => row.dataset.shows !== 'event')
  return rows.filter((row) => filter === 'all' || row.dataset.shows === filter)
}

function goToTurn(turn) {
  if (turn && !shownRows().includes(turn)) $('.filters input').click()
  go(turn)
}

timeline.addEventListener('click', ({ target }) => {
  const row = target.closest('.row')?.parentElement
  if (row && row === selected && !wide.matches) details.hidden = !details.hidden
  else go(row)
})

timeline.addEventListener('keydown', (event) => {
  if (!event.target.matches('.row') || event.altKey || event.ctrlKey || event.metaKey) return
  const step = { ArrowDown: 1, ArrowUp: -1, PageDown: 20, PageUp: -20, End: Infinity, Home: -Infinity }[event.key]
  if (!step) return
  event.preventDefault()
  const shown = shownRows()
  go(shown[Math.max(0, Math.min(shown.length - 1, shown.indexOf(selected) + step))])
})

timeline.addEventListener('change', ({ target }) => {
  timeline.dataset.filter = target.value
  if (!shownRows().includes(selected)) select(shownRows()[0])
})

chart?.addEventListener('click', ({ clientX }) => {
  const { left, width } = chart.getBoundingClientRect()
  goToTurn(turns[Math.floor(((clientX - left) / width) * chart.viewBox.baseVal.width)])
})

const linked = () => turns.find(({ id }) => '#' + id === location.hash)
addEventListener('hashchange', () => goToTurn(linked()))
wide.addEventListener('change', () => {
  details.hidden = !selected
  place()
})
select(linked() ?? turns[0] ?? shownRows()[0])
details.hidden ||= !wide.matches && !linked()
`
