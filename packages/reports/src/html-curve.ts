import { escapeMarkup } from './escape.ts';
import type { Curve } from './page.ts';

const [LEFT, RIGHT, TOP, BOTTOM] = [56, 1180, 40, 210];
const LEGEND_SPACING = 190;

/** To a whole number that reads well on an axis, such as 6, 15 or 2,500. */
function roundUp(value: number): number {
  const unit = Math.max(1, 10 ** Math.floor(Math.log10(value)) / 2);
  return Math.ceil(value / unit) * unit;
}

/** The axis has the steps' numbers, since names of any length would not fit. Each point's tooltip has its name. */
export function curveAsSvg({ steps, series }: Curve): string {
  const tick = roundUp(Math.max(4, ...series.flatMap(({ values }) => values)) / 4);
  const x = (step: number): number => Math.round(LEFT + ((RIGHT - LEFT) * step) / Math.max(1, steps.length - 1));
  const y = (value: number): number => Math.round(BOTTOM - ((BOTTOM - TOP) * value) / (4 * tick));
  const grid = [0, 1, 2, 3, 4].map(
    (n) =>
      `<line x1="${LEFT}" x2="${RIGHT}" y1="${y(n * tick)}" y2="${y(n * tick)}"/><text x="${LEFT - 10}" y="${y(n * tick) + 4}" text-anchor="end">${n * tick}</text>`,
  );
  const labels = steps.map((_, step) => `<text x="${x(step)}" y="${BOTTOM + 22}" text-anchor="middle">${step}</text>`);
  labels.push(`<text x="${LEFT - 18}" y="${BOTTOM + 22}" text-anchor="end">Step</text>`);
  const lines = series.map(({ name, values }, index) => {
    const dots = values.map(
      (value, step) =>
        `<circle cx="${x(step)}" cy="${y(value)}" r="4"><title>${escapeMarkup(`${name} after ${steps[step]}: ${value}`)}</title></circle>`,
    );
    const start = LEFT + index * LEGEND_SPACING;
    const legend = `<circle cx="${start}" cy="14" r="5"/><text x="${start + 12}" y="19">${escapeMarkup(name)}</text>`;
    const points = values.map((value, step) => `${x(step)},${y(value)}`).join(' ');
    return `<g class="series-${index}"><polyline points="${points}"/>${dots.join('')}${legend}</g>`;
  });
  return `<svg viewBox="0 0 1200 244" role="img" aria-label="Running totals after each step">${[...grid, ...labels, ...lines].join('\n')}</svg>`;
}
