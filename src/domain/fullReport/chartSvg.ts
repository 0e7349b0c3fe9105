import { formatNumber, formatRatio } from '../numbers';
import type { Chart } from './blocks';

const CHART_SIZE = { width: 500, height: 190 };

export const REPORT_COLOURS = {
  ink: '#1f2937',
  faint: '#5b6472',
  rule: '#d5d9e0',
  band: '#eef1f7',
  accent: '#1e3a6e',
  second: '#c77c0e',
};

const { ink, faint, rule, accent, second } = REPORT_COLOURS;
const PLOT = { left: 40, right: CHART_SIZE.width - 4, top: 30, bottom: CHART_SIZE.height - 20 };

/** With more bars than this, their figures would run into each other. */
const MOST_LABELLED_BARS = 16;
const MOST_YEAR_LABELS = 10;

/** Round values for the grid, from below the least to above the greatest. */
function gridFor(values: number[]): number[] {
  const [least, most] = [Math.min(0, ...values), Math.max(0.01, ...values)];
  const rough = (most - least) / 4;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((multiple) => multiple * power >= rough) ?? 10);
  const first = Math.floor(least / step);
  return Array.from(
    { length: Math.ceil(most / step) - first + 1 },
    (_, index) => (first + index) * step,
  );
}

const label = (x: number, y: number, words: string, anchor: string, fill = faint) =>
  `<text x="${x}" y="${y}" text-anchor="${anchor}" font-size="8" fill="${fill}">${words}</text>`;

const across = (y: number, style: string) =>
  `<line x1="${PLOT.left}" x2="${PLOT.right}" y1="${y}" y2="${y}" ${style}/>`;

/** A bar chart, for the screen and the PDF alike. No text in it is a user's, so none is escaped. */
export function chartSvg({ years, series, norm }: Chart): string {
  const grid = gridFor([
    ...series.flatMap(({ values }) => values.map((value) => value ?? 0)),
    norm?.value ?? 0,
  ]);
  const [low = 0, high = 1] = [grid[0], grid.at(-1)];
  const yOf = (value: number) =>
    PLOT.bottom - ((value - low) / (high - low)) * (PLOT.bottom - PLOT.top);
  const slot = (PLOT.right - PLOT.left) / years.length;
  const barWidth = Math.min((slot * 0.76) / series.length, 38);
  const centreOf = (year: number) => PLOT.left + slot * (year + 0.5);
  const colours = [accent, second];
  const isLabelled = years.length * series.length <= MOST_LABELLED_BARS;

  const bars = series.flatMap(({ values }, which) =>
    values.flatMap((value, year) => {
      if (value === null) return [];
      const x = centreOf(year) + barWidth * (which - series.length / 2);
      const top = yOf(Math.max(value, 0));
      const bar = `<rect x="${x}" y="${top}" width="${barWidth - 1}" height="${Math.abs(yOf(value) - yOf(0))}" fill="${colours[which] ?? accent}"/>`;
      const figure = Math.abs(value) < 100 ? formatRatio(value) : formatNumber(Math.round(value));
      return isLabelled ? [bar, label(x + barWidth / 2, top - 3, figure, 'middle', ink)] : bar;
    }),
  );
  const legend = [...series, ...(norm ? [norm] : [])].map(({ label: name }, which) => {
    const x = PLOT.left + which * 70;
    return `<rect x="${x}" y="4" width="8" height="8" fill="${colours[which] ?? accent}"/>${label(x + 12, 11, name, 'start', ink)}`;
  });
  const every = Math.ceil(years.length / MOST_YEAR_LABELS);

  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${CHART_SIZE.width} ${CHART_SIZE.height}" font-family="sans-serif">`,
    ...grid.map(
      (value) =>
        across(yOf(value), `stroke="${rule}" stroke-width="0.5"`) +
        label(PLOT.left - 5, yOf(value) + 3, formatNumber(value), 'end'),
    ),
    ...bars,
    norm
      ? across(yOf(norm.value), `stroke="${second}" stroke-width="1.2" stroke-dasharray="4 3"`)
      : '',
    ...years.flatMap((name, year) =>
      year % every ? [] : label(centreOf(year), PLOT.bottom + 13, name, 'middle'),
    ),
    ...legend,
    '</svg>',
  ].join('');
}
