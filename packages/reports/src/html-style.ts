export const HEAT_LEVELS = 6;

const shades = Array.from(
  { length: HEAT_LEVELS },
  (_, level) => `.heat-${level + 1} { background: rgb(232 89 12 / ${12 + level * 11}%); }`,
);

/** The script sets the class `live` on the root, so nothing is folded away where it does not run. */
export const STYLE = `
:root { color-scheme: light dark; --paper: #fff; --ink: #1c2128; --quiet: #59636e; --line: #d8dee4; --tint: #f4f6f8; --link: #0b5cc4;
  --critical: #c01c28; --high: #a84a00; --medium: #756000; }
@media screen and (prefers-color-scheme: dark) {
  :root { --paper: #14171c; --ink: #e4e8ee; --quiet: #9ba5b1; --line: #323942; --tint: #1e232a; --link: #7ab4ff;
    --critical: #ff8a8a; --high: #ffab66; --medium: #dcc766; }
}
* { box-sizing: border-box; }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 1240px; margin: 1.5rem auto 4rem; padding: 0 20px;
  background: var(--paper); color: var(--ink); overflow-wrap: anywhere; }
h1 { font-size: 1.7rem; margin: 0; } h2 { font-size: 1.2rem; margin: 2rem 0 .4rem; } p, ul { margin: .35rem 0; }
a { color: var(--link); text-decoration: none; } a:hover { text-decoration: underline; }
nav { display: flex; flex-wrap: wrap; gap: .1rem 1.25rem; font-size: 14px; padding: .4rem 0 .7rem; margin-bottom: .8rem; border-bottom: 1px solid var(--line); }
summary { cursor: pointer; padding: .1rem 0; } details ul { font-size: 14px; margin-bottom: .75rem; }
small { display: block; color: var(--quiet); font-size: 13px; }
code, pre { font: 12.5px/1.45 ui-monospace, monospace; white-space: pre-wrap; } code { user-select: all; }
table { border-collapse: collapse; width: 100%; font-size: 14px; line-height: 1.35; margin-top: .4rem; }
.fixed, .heat { table-layout: fixed; }
th, td { padding: .35rem .55rem; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
th { vertical-align: bottom; font-size: 13px; background: var(--paper); position: sticky; top: 0; box-shadow: 0 1px var(--line); overflow-wrap: break-word; }
tbody tr:hover { background: var(--tint); }
.number { text-align: right; font-variant-numeric: tabular-nums; } td.number { white-space: nowrap; }
.severity { white-space: nowrap; color: var(--quiet); } .severity::before { content: "\\25CF\\A0"; }
.critical { color: var(--critical); font-weight: 600; } .high { color: var(--high); } .medium { color: var(--medium); }
.heat th:first-child { width: 17%; } .heat td { vertical-align: middle; }
.heat .number { text-align: center; padding: 0; border-left: 1px solid var(--paper); }
.heat th.number { font-size: 12px; padding: .35rem .2rem; }
.heat .number a { display: block; padding: .35rem 0; color: inherit; } .heat .number a:hover { outline: 2px solid var(--ink); text-decoration: none; }
.upright td.number { font-size: 12px; } .upright th.number { padding: .35rem 0; }
.upright th.number span { display: inline-block; writing-mode: vertical-rl; rotate: 180deg; white-space: nowrap; font-weight: 400; text-align: left; line-height: 1.1; }
${shades.join('\n')}
form { display: none; } .live form { display: flex; flex-wrap: wrap; align-items: end; gap: .6rem; padding: .6rem .75rem; margin-top: .6rem; background: var(--tint); border-radius: 6px; }
label { flex: 1 1 8rem; min-width: 0; } label:has([name=team], [name=rule], [name=text]) { flex-grow: 4; }
label span { display: block; font-size: 12px; color: var(--quiet); text-transform: capitalize; }
select, input, button { font: inherit; font-size: 14px; height: 2rem; padding: 0 .6rem; color: inherit; background: var(--paper); border: 1px solid var(--line); border-radius: 5px; }
select, input { width: 100%; text-overflow: ellipsis; } button { cursor: pointer; }
output { flex: 0 0 12rem; line-height: 2rem; font-size: 14px; text-align: right; color: var(--quiet); }
footer { margin-top: .6rem; } section { scroll-margin-top: 5.5rem; }
.live .unmatched { display: none; }
@media screen { .live .folded { display: none; } section.chosen { min-height: 80vh; } }
@media print { footer, button { display: none; } td { print-color-adjust: exact; } }
svg { display: block; width: 100%; font-size: 13px; margin-top: .5rem; } svg text { fill: var(--ink); } svg line { stroke: var(--line); }
polyline { fill: none; stroke: currentColor; stroke-width: 2.5; } circle { fill: currentColor; }
.series-0 { color: #1f9d62; } .series-1 { color: #3d86e8; } .series-2 { color: #e8590c; }`;
