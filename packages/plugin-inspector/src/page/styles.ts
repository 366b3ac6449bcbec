/** The page's style sheet. Whatever belongs to a source takes its colour from `--colour`. */
export const STYLES = `
:root {
  color-scheme: light dark;
  --page: light-dark(#f5f6f8, #0e1116);
  --card: light-dark(#fff, #161b22);
  --well: light-dark(#f6f7f9, #10141a);
  --line: light-dark(#e0e3e8, #2b323c);
  --ink: light-dark(#1a1f28, #e4e8ee);
  --soft: light-dark(#59626f, #9ba5b3);
  --accent: light-dark(#1f57d6, #82adff);
  --chosen: light-dark(#ecf2ff, #1b2740);
  --good: light-dark(#11692f, #62d288);
  --bad: light-dark(#b4202a, #ff9191);
  --wary: light-dark(#825200, #edbb55);
  --mono: 12px/1.55 ui-monospace, SFMono-Regular, Menlo, Consolas, monospace;
}
.of-tools { --colour: light-dark(#c3cad5, #3b4453) }
.of-system { --colour: light-dark(#8e99aa, #667185) }
.of-user { --colour: light-dark(#27344b, #d5dceb) }
.of-model { --colour: light-dark(#4777d9, #4a7be0) }
.of-results { --colour: light-dark(#a3c1f5, #9cbcf5) }
.of-saved { --colour: light-dark(#2e9e5530, #4cc47a2e) }
.of-repeated { --colour: light-dark(#9bd3b0, #2f6b47) }
.of-missed { --colour: light-dark(#e39a12, #edbb55) }
.of-failed { --colour: light-dark(#d92d3a, #ff7a7a) }
.of-plugin-0 { --colour: light-dark(#9455e0, #a26bf2) }
.of-plugin-1 { --colour: light-dark(#0e9c8d, #3cc9b8) }
.of-plugin-2 { --colour: light-dark(#e8830c, #f5a247) }
.of-plugin-3 { --colour: light-dark(#dc3f8b, #f27ab4) }
.of-plugin-4 { --colour: light-dark(#6c9e12, #a3d14e) }
.of-plugin-5 { --colour: light-dark(#c9a400, #e6cd4e) }
.of-plugin-6 { --colour: light-dark(#0aa2d6, #52c7f0) }
.of-plugin-7 { --colour: light-dark(#b5603c, #db9270) }

* { box-sizing: border-box }
[hidden] { display: none !important }
body {
  max-width: 1560px; margin: 0 auto; padding: 20px 24px; background: var(--page); color: var(--ink);
  font: 14px/1.45 system-ui, sans-serif; font-variant-numeric: tabular-nums; overflow-wrap: anywhere;
}
h1, h2, h3, p, ol, ul, dl, dd { margin: 0; padding: 0; list-style: none }
h1 { font-size: 21px }
h2 { font-size: 15px }
h3 { font-size: 13px }
small { display: inline-block; margin-left: 6px; font-size: 12px; font-weight: 400 }
small, dt, header p, .absent, .preview, .tokens, .time, .size, .detail, #readout, #found { color: var(--soft) }
code { font: var(--mono); font-weight: 600 }
h2 code { font-size: 14px }
a { color: var(--accent); text-decoration: none }
a:hover { text-decoration: underline }
::highlight(found) { background: #ffe066; color: #1a1f28 }
::highlight(unseen) { background: #b4202a; color: #fff }
button { border: 0; background: none; color: inherit; font: inherit; text-align: left; cursor: pointer }
:focus-visible, .filters label:has(:focus-visible) { outline: 2px solid var(--accent); outline-offset: -2px }

header { display: flex; flex-wrap: wrap; gap: 12px 32px; justify-content: space-between; margin-bottom: 16px }
main { display: grid; grid-template-columns: minmax(0, 1fr); gap: 14px }
.card { border: 1px solid var(--line); border-radius: 10px; background: var(--card) }
.facts { display: flex; flex-wrap: wrap; gap: 8px 28px }
dt { font-size: 12px }
dd { font-weight: 600 }
header dd { font-size: 19px }

.chip, .tag {
  flex: none; max-width: 220px; padding: 0 7px; border-radius: 5px; overflow: hidden; text-overflow: ellipsis;
  font-size: 12px; font-weight: 600; line-height: 19px; white-space: nowrap; color: var(--tone);
}
.chip {
  --tone: color-mix(in srgb, var(--colour) 55%, var(--ink));
  border-radius: 10px; background: color-mix(in srgb, var(--colour) 15%, var(--card));
}
.tag { --tone: var(--soft); background: color-mix(in srgb, var(--tone) 10%, var(--card)) }
.bad { --tone: var(--bad) }
.wary { --tone: var(--wary) }
.good { --tone: var(--good) }
.info { --tone: var(--accent) }
.detail { min-width: 0; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; font-size: 12px }
.preview { flex: 1; min-width: 0; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; font-weight: 400; text-align: left }

#findings { grid-column: 1 / -1; padding: 10px 8px; border-color: color-mix(in srgb, var(--tone) 45%, var(--card)) }
#findings h2 { padding: 0 8px; color: var(--tone) }
#findings h2 + * { margin-top: 4px }
#findings li a { display: flex; gap: 8px; align-items: center; padding: 4px 8px; border-radius: 6px; color: inherit; font-size: 13px; text-decoration: none }
#findings li a:hover { background: var(--well) }
#findings .tag { min-width: 84px; text-align: center }
#findings b { max-width: 40%; overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
#findings b:empty { display: none }
#findings summary, #findings > p { padding: 4px 8px; font-size: 13px }
#findings summary { color: var(--accent); cursor: pointer }
.where { max-width: 60%; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; color: var(--accent) }

.chart { grid-column: 1 / -1; padding: 12px 16px }
#readout, #found { font-size: 12px }
.plot { position: relative; margin: 22px 0 28px 44px; cursor: pointer }
.columns { position: relative; height: 124px }
.strip { position: relative; height: 20px; margin-top: 9px }
.plot svg { position: relative; display: block; width: 100%; height: 100%; border-bottom: 1px solid var(--line) }
.plot .sizes { background: linear-gradient(var(--line) 1px, transparent 0) 0 0 / 100% 50% }
.plot .repeats { overflow: visible }
.plot path { fill: var(--colour); shape-rendering: crispEdges }
path.of-missed { stroke: var(--colour); stroke-width: 1px; vector-effect: non-scaling-stroke }
#cursor {
  position: absolute; z-index: 1; inset: -16px auto 0 calc(100% * var(--at) / var(--columns));
  width: max(2px, 100% / var(--columns)); background: var(--accent); opacity: clamp(.1, var(--columns) / 400, .7);
}
.axis, .ticks, .values { position: absolute; color: var(--soft); font-size: 11px; white-space: nowrap }
.axis { inset: -8px calc(100% + 8px) -8px auto; display: grid; align-content: space-between; text-align: right }
.strip .axis { align-content: center }
.ticks { inset: calc(100% + 3px) 0 auto }
.values { inset: 0; color: var(--ink) }
.ticks span, .values span, .marks i { position: absolute; translate: -50% }
.marks i { z-index: 2; bottom: 19px; width: 11px; height: 11px; border: 1px solid var(--card); border-radius: 50%; background: light-dark(#d92d3a, #ff7a7a) }
.with-saved, path.of-saved, .chart:has(#show-saved:checked) .without-saved { display: none }
.chart:has(#show-saved:checked) :is(.with-saved, path.of-saved) { display: grid }
.chart:has(#show-saved:checked) g { scale: 1 var(--zoom); transform-origin: bottom }
.swatch.of-failed { border-radius: 50% }
.legend { display: flex; flex-wrap: wrap; gap: 3px 16px; font-size: 12px }
.legend li, .legend label { display: flex; align-items: center; gap: 6px }
.legend .apart { margin-left: auto }
.legend input { margin: 0; accent-color: var(--good) }
.swatch { flex: none; width: 10px; height: 10px; border-radius: 3px; background: var(--colour) }
.swatch.of-saved { outline: 1px dashed var(--good); outline-offset: -1px }

#timeline { align-self: start; overflow: clip }
#timeline > p { padding: 14px 16px }
.head { display: flex; flex-wrap: wrap; gap: 0 10px; align-items: center }
.head h2 { margin-right: auto }
.tools { position: sticky; z-index: 1; top: 0; display: grid; gap: 6px; padding: 10px 16px 8px; border-bottom: 1px solid var(--line); background: var(--card) }
#search { width: min(240px, 48%); padding: 4px 9px; border: 1px solid var(--line); border-radius: 6px; background: var(--well); color: inherit; font: inherit; font-size: 13px }
#search::placeholder { color: var(--soft) }
.filters { display: flex; flex-wrap: wrap; margin-inline: -7px; font-size: 12px }
.filters label { position: relative; padding: 3px 7px; border-radius: 6px; cursor: pointer }
.filters input { position: absolute; inset: 0; width: 100%; height: 100%; margin: 0; opacity: 0; cursor: inherit }
.filters label:has(:checked) { background: var(--chosen); color: var(--accent) }
.filters label:has(:disabled) { color: var(--soft); cursor: default }
.filters label:has([value=failure]:enabled) b { color: var(--bad) }
.stretch { display: flex; gap: 10px; padding: 7px 16px; border-block: 1px solid var(--line); margin-top: -1px; background: var(--well); align-items: center }
.stretch > :not(.preview) { flex: none }
/* As list items, rows are renumbered for each one that a filter hides, which takes seconds in a long run. */
li[data-shows] { display: block; content-visibility: auto; contain-intrinsic-size: auto 29px }
.row { display: grid; grid-template-columns: minmax(0, 1fr) auto 16%; gap: 2px 10px; align-items: center; width: 100%; padding: 4px 16px; font-size: 13px }
li[data-shows], .row { scroll-margin: 120px 0 30px }
li[data-nested] { margin-left: calc(14px + 22px * var(--depth)); border-left: 2px solid var(--line) }
li[data-shows~=failure] > .row { background: color-mix(in srgb, var(--bad) 6%, var(--card)) }
.row:hover { background: var(--well) }
li[data-shows] > .row[aria-current=true] { background: var(--chosen); box-shadow: inset 3px 0 var(--accent) }
li:not(.turn) > .row { padding-left: 34px; grid-template-columns: minmax(0, 1fr) auto calc(16% + 3px) }
li:not(.event) ~ li.turn { border-top: 1px solid var(--line) }
.what, .action { display: flex; gap: 6px; align-items: center; min-width: 0; min-height: 21px }
.turn .what { flex-wrap: wrap; row-gap: 2px }
.turn .what .preview { flex-basis: 120px; color: inherit }
.what b, .what code, .part code, .change code { flex: none; max-width: 60%; overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
.row .action { grid-column: 1 / -1; font-size: 12px; white-space: nowrap }
.detail + .preview:not(:empty) { padding-left: 6px; border-left: 1px solid var(--line) }
.action .preview:has(+ .preview) { flex: 0 1 auto; color: inherit }
.tokens, .time, .size, .what .preview { font-size: 12px }
.bar { position: relative; height: 7px }
.bar i { position: absolute; min-width: 2px; height: 100%; border-radius: 2px; background: var(--good) }
.turn .bar i { background: var(--accent) }

#details { padding: 14px 16px }
#timeline #details { margin: 6px 8px 10px; padding: 12px 10px }
#details h2 { margin-bottom: 8px }
#details h3, #details .action { margin: 14px 0 6px }
#details .legend { margin-bottom: 8px; color: var(--soft) }
#details p.absent { margin: 8px 0; font-size: 13px }
#details p.action { flex-wrap: wrap; font-size: 13px }
#details p.action .preview { flex-basis: auto; white-space: normal; color: inherit }
#details h2 .chip { display: inline-block; vertical-align: middle }
.facts + div > .text { margin-top: 10px }
.failure .part { --colour: var(--bad) }
.failure > .text, .failure .part { background: color-mix(in srgb, var(--bad) 7%, var(--card)) }
.meter { height: 6px; border-radius: 3px; background: var(--line); overflow: hidden }
.meter.missed { background: light-dark(#e39a12, #edbb55) }
.meter i { display: block; height: 100%; background: light-dark(#9bd3b0, #2f6b47) }
.change { display: grid; grid-template-columns: auto minmax(0, 1fr); gap: 6px 12px; padding: 8px 10px; border-radius: 6px; background: var(--well); font-size: 12px }
.change dt { line-height: 21px }
.change dd { font-weight: 400 }
#details .change .action { margin: 0 }
.excerpt { font: var(--mono) }
mark { background: color-mix(in srgb, var(--bad) 14%, var(--well)); color: inherit }
dd:last-child mark { background: color-mix(in srgb, var(--good) 16%, var(--well)) }
.pager { display: flex; flex-wrap: wrap; gap: 0 8px; align-items: center; padding: 2px 10px; color: var(--soft); font-size: 12px }
.pager span { margin-right: auto }
.pager button:enabled { color: var(--accent) }
.part .pager { padding-left: 20px }
.text { padding: 8px 10px; border-radius: 6px; background: var(--well); font: var(--mono); white-space: pre-wrap; unicode-bidi: plaintext }
.part { margin-top: 4px; border-left: 3px solid var(--colour); border-radius: 3px 6px 6px 3px; background: var(--well); font-size: 12px }
.part:has(.chip) { background: color-mix(in srgb, var(--colour) 7%, var(--card)) }
.part summary { display: flex; gap: 7px; align-items: center; min-height: 26px; padding: 2px 10px 2px 8px; cursor: pointer }
.part summary::before { content: ''; flex: none; border: 4px solid transparent; border-left: 5px solid var(--soft); border-right: 0 }
.part[open] summary::before { rotate: 90deg }
.part[open] .preview { visibility: hidden }
.part b, .size { flex: none }
.part .text { padding: 0 10px 7px 20px; background: none }
.dropped .part { border-left-style: dotted }
.fold { width: 100%; margin-top: 4px; padding: 4px; border: 1px dashed var(--line); border-radius: 6px; color: var(--accent); font-size: 12px; text-align: center }

@media (min-width: 960px) {
  main { grid-template-columns: repeat(2, minmax(0, 1fr)) }
  #details { position: sticky; top: 12px; max-height: calc(100vh - 24px); overflow: auto }
}
@media (max-width: 600px) {
  body { padding: 14px 8px }
  header { padding: 0 8px }
  .facts { column-gap: 20px }
  .chip, .tag { flex: 0 1 auto; max-width: 190px }
  .row, li:not(.turn) > .row { grid-template-columns: minmax(0, 1fr) auto 36px; padding-inline: 10px }
  li:not(.turn) > .row { padding-left: 20px }
  .row .action { flex-wrap: wrap; row-gap: 0 }
  .row .action .preview { flex-basis: 50% }
  .stretch, .part summary, li:not(.call) .what { flex-wrap: wrap; row-gap: 1px }
  .stretch .preview, .part:not([open]) .preview { order: 1; flex-basis: 100% }
  .stretch small, .size, .new { margin-left: auto }
  .new + .size, small { margin-left: 0 }
  .part[open] .preview { display: none }
  #findings b { max-width: 100% }
  .ticks span:nth-child(even), .values.many { display: none }
  .values { font-size: 9px }
  header dd { font-size: 16px }
  .legend .apart { margin: 0 }
  .tools { position: static }
  li[data-shows], .row { scroll-margin: 8px }
  li[data-nested] { margin-left: calc(10px + 12px * var(--depth)) }
  #findings li a { flex-wrap: wrap; row-gap: 1px }
  #findings li + li { border-top: 1px solid var(--line) }
  #findings .tag { min-width: 0 }
  #findings .preview { order: 1; flex-basis: 100% }
  .where { margin-left: auto }
}
`
