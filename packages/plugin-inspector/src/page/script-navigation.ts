/** Runs in the page after `DETAILS_SCRIPT`: selecting, filtering, searching, and the address that holds all three. */
export const NAVIGATION_SCRIPT = `
const [side, plot, cursor, readout, search] = ['#side', '.plot', '#cursor', '#readout', '#search'].map((name) => $(name))
const columns = turns.filter((turn) => !turn.dataset.scope)
const wide = matchMedia('(min-width: 960px)')
const firstFilter = $('.filters input').value
const rowTexts = new Map()
let filter = firstFilter
let shown = rows
let selected
let searchTimer

// A turn is found by what is new in its request, so a text leads to where it came in and not to every later turn.
function rowMatches(row) {
  if (!rowTexts.has(row)) rowTexts.set(row, searchable($('.row', row).innerHTML + $('script', row).text))
  if (rowTexts.get(row).includes(query)) return true
  const { edits = '[]', base = '[]' } = row.dataset
  return [...JSON.parse(base), ...JSON.parse(edits)].some((edit) => !Array.isArray(edit) && partMatches(edit))
}

function narrow(newFilter, text) {
  filter = newFilter
  query = text.trim().toLowerCase()
  if (search.value !== text) search.value = text
  for (const input of timeline.querySelectorAll('[name=filter]')) input.checked = input.value === filter
  const passes = ({ dataset: { shows } }) =>
    filter === 'overview' ? query !== '' || shows !== 'event' : filter === 'all' || shows.includes(filter)
  shown = rows.filter((row) => passes(row) && (query === '' || rowMatches(row)))
  const kept = new Set(shown.flatMap((row) => [row, row.closest('.invocation')]))
  for (const each of [...rows, ...timeline.querySelectorAll('.invocation')]) {
    if (each.hidden === kept.has(each)) each.hidden = !each.hidden
  }
  $('#found').value = query ? count(shown.length) + ' found' : ''
}

function place() {
  if (selected) (wide.matches ? side : selected).append(details)
}

function mark(row, isSelected) {
  const button = $('.row', row)
  button.tabIndex = isSelected ? 0 : -1
  button.setAttribute('aria-current', isSelected)
}

function columnOf(row) {
  return rows.slice(0, rows.indexOf(row) + 1).findLast((each) => each.dataset.scope === '')
}

function point(column) {
  if (!plot) return
  cursor.hidden = !column
  cursor.style.setProperty('--at', columns.indexOf(column))
  readout.textContent = column?.dataset.readout ?? ''
}

function select(row) {
  if (!row) return
  if (selected) mark(selected, false)
  selected = row
  mark(row, true)
  drawDetails(row)
  point(columnOf(row))
  details.hidden = false
  place()
  details.scrollTop = 0
  const below = (highlight()?.getBoundingClientRect().top ?? 0) - Math.max(0, details.getBoundingClientRect().top)
  if (below > 400) details.scrollTop = below - 120
}

function writeAddress() {
  const options = new URLSearchParams({ ...(filter !== firstFilter && { show: filter }), ...(query && { q: search.value }) })
  const hash = '#' + (selected?.id ?? '') + (options.size ? '?' + options : '')
  history.replaceState(null, '', location.href.split('#')[0] + hash)
}

function go(row, block = 'nearest') {
  if (!row) return
  if (row.hidden) narrow(row.dataset.shows === 'event' ? 'all' : firstFilter, '')
  select(row)
  writeAddress()
  $('.row', row).focus({ preventScroll: true })
  $('.row', row).scrollIntoView({ block })
}

function followAddress() {
  const [id, ...rest] = location.hash.slice(1).split('?')
  const options = new URLSearchParams(rest.join('?'))
  const show = [...timeline.querySelectorAll('[name=filter]')].find(({ value }) => value === options.get('show'))
  narrow(show?.value ?? firstFilter, options.get('q') ?? '')
  const row = rows.find((each) => each.id === id)
  go(row, wide.matches ? 'center' : 'start')
  return row
}

function refine(newFilter) {
  narrow(newFilter, search.value)
  const wasHidden = details.hidden
  select(shown.includes(selected) ? selected : shown[0])
  details.hidden = wasHidden
  writeAddress()
  if (timeline.getBoundingClientRect().top < 0) timeline.scrollIntoView()
}

function step(by) {
  return shown[Math.max(0, Math.min(shown.length - 1, shown.indexOf(selected) + by))]
}

timeline.addEventListener('click', ({ target }) => {
  const row = target.closest('.row')?.parentElement
  if (row && row === selected && !wide.matches) details.hidden = !details.hidden
  else go(row)
})

timeline.addEventListener('keydown', (event) => {
  if (!event.target.matches('.row') || event.altKey || event.ctrlKey || event.metaKey) return
  const by = { ArrowDown: 1, ArrowUp: -1, PageDown: 20, PageUp: -20, End: Infinity, Home: -Infinity }[event.key]
  if (!by) return
  event.preventDefault()
  go(step(by))
})

$('.filters').addEventListener('change', ({ target }) => refine(target.value))

search.addEventListener('input', () => {
  clearTimeout(searchTimer)
  searchTimer = setTimeout(() => refine(filter), 120)
})

search.addEventListener('keydown', ({ key }) => {
  if (key !== 'Enter') return
  clearTimeout(searchTimer)
  refine(filter)
  go(step(0))
})

addEventListener('keydown', (event) => {
  if (event.key !== '/' || event.target === search) return
  event.preventDefault()
  search.select()
})

function columnAt({ clientX }) {
  const { left, width } = plot.getBoundingClientRect()
  return columns[Math.floor(((clientX - left) / width) * $('svg', plot).viewBox.baseVal.width)]
}
plot?.addEventListener('click', (event) => go(columnAt(event), wide.matches ? 'nearest' : 'start'))
plot?.addEventListener('pointermove', (event) => point(columnAt(event)))
plot?.addEventListener('pointerleave', () => point(columnOf(selected)))

// A link to the address that the page already has fires no event.
addEventListener('click', ({ target }) => target.closest('a')?.hash === location.hash && followAddress())
addEventListener('hashchange', followAddress)
wide.addEventListener('change', () => {
  details.hidden = !selected
  place()
})

history.scrollRestoration = 'manual'
if (!followAddress()) {
  select(shown.find((row) => row.dataset.shows.includes('failure')) ?? shown.find((row) => row.dataset.edits) ?? shown[0])
  details.hidden ||= !wide.matches
}
`
