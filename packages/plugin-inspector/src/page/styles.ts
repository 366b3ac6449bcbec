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
small, dt, header p, .absent, .preview, .tokens, .time, .size { color: var(--soft) }
code { font: var(--mono); font-weight: 600 }
h2 code { font-size: 14px }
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
.tag.blocked, .tag.rejected, .tag.error { --tone: var(--bad) }
.tag.asked, .tag.pending, .tag.warning { --tone: var(--wary) }
.tag.approved, .tag.new { --tone: var(--good) }
.tag.replaced, .tag.answered { --tone: var(--accent) }
.preview { flex: 1; min-width: 0; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; font-weight: 400 }

.chart { grid-column: 1 / -1; padding: 14px 16px }
.plot { position: relative; height: 150px; margin: 16px 0 28px 44px }
.plot svg {
  display: block; width: 100%; height: 100%; cursor: pointer; border-bottom: 1px solid var(--line);
  background: linear-gradient(var(--line) 1px, transparent 0) 0 0 / 100% 50%;
}
.plot path { fill: var(--colour); shape-rendering: crispEdges }
#cursor { fill: var(--accent); opacity: .12 }
.axis, .ticks { position: absolute; color: var(--soft); font-size: 11px; white-space: nowrap }
.axis { inset: -8px calc(100% + 8px) -8px auto; display: grid; align-content: space-between; text-align: right }
.ticks { inset: calc(100% + 3px) 0 auto }
.ticks span { position: absolute; translate: -50% }
.without-saved, .chart:has(#show-saved:not(:checked)) :is(.with-saved, path.of-saved) { display: none }
.chart:has(#show-saved:not(:checked)) .without-saved { display: grid }
.chart:has(#show-saved:not(:checked)) g { scale: 1 var(--zoom); transform-origin: bottom }
.legend { display: flex; flex-wrap: wrap; gap: 3px 16px; font-size: 12px }
.legend li, .legend label { display: flex; align-items: center; gap: 6px }
.legend input { margin: 0; accent-color: var(--good) }
.swatch { flex: none; width: 10px; height: 10px; border-radius: 3px; background: var(--colour) }
.swatch.of-saved { outline: 1px dashed var(--good); outline-offset: -1px }

#timeline { align-self: start; overflow: clip }
#timeline > p { padding: 0 16px 14px }
.head { display: flex; flex-wrap: wrap; gap: 8px; align-items: center; justify-content: space-between; padding: 11px 16px }
.filters { display: flex; flex-wrap: wrap; gap: 2px; font-size: 12px }
.filters label { position: relative; padding: 3px 9px; border-radius: 6px; cursor: pointer }
.filters input { position: absolute; inset: 0; width: 100%; height: 100%; margin: 0; opacity: 0; cursor: inherit }
.filters label:has(:checked) { background: var(--chosen); color: var(--accent) }
.filters label:has(:disabled) { color: var(--soft); cursor: default }
[data-filter=overview] li[data-shows=event],
[data-filter=action] li[data-shows]:not([data-shows=action]),
[data-filter=warning] li[data-shows]:not([data-shows=warning]),
[data-filter=event] li[data-shows]:not([data-shows=event]) { display: none }
.stretch { display: flex; gap: 10px; padding: 7px 16px; border-block: 1px solid var(--line); background: var(--well) }
.stretch > :not(.preview) { flex: none }
li[data-shows] { content-visibility: auto; contain-intrinsic-size: auto 29px }
.row { display: grid; grid-template-columns: minmax(0, 1fr) auto 16%; gap: 2px 10px; align-items: center; width: 100%; padding: 4px 16px; font-size: 13px }
.row:hover { background: var(--well) }
.row[aria-current=true] { background: var(--chosen); box-shadow: inset 3px 0 var(--accent) }
li:not(.turn) > .row { padding-left: 34px; grid-template-columns: minmax(0, 1fr) auto calc(16% + 3px) }
li:not(.event) ~ li.turn { border-top: 1px solid var(--line) }
.what, .action { display: flex; gap: 6px; align-items: center; min-width: 0; min-height: 21px }
.turn .what { flex-wrap: wrap; row-gap: 2px }
.what b, .what code, .part code { flex: none; max-width: 50%; overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
.row .action { grid-column: 1 / -1; font-size: 12px; white-space: nowrap }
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
  .chip, .tag { flex: 0 1 auto; max-width: 150px }
  .row, li:not(.turn) > .row { grid-template-columns: minmax(0, 1fr) auto 36px; padding-inline: 10px }
  li:not(.turn) > .row { padding-left: 20px }
  .row .action { flex-wrap: wrap; row-gap: 0 }
  .row .action .preview { flex-basis: 50% }
  .stretch, .part summary { flex-wrap: wrap; row-gap: 0 }
  .ticks span:nth-child(even) { display: none }
}
`
