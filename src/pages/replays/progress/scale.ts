import type { Point } from './series.ts';

/** The plot's own units. Points that share one are drawn once. */
export const PLOT = { width: 600, height: 300 };
const MOST_STEPS = 5;
/** This share of the games, the worst, may lie on the edge, so that one bad game does not flatten the rest. */
const CLIPPED_SHARE = 0.02;
const TIME_STEPS_MS = [0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600].map((s) => s * 1000);

export interface Scale {
  ticks: number[];
  step: number;
  xOf(index: number): number;
  yOf(value: number): number;
}

function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((times) => times * power >= least) ?? 10);
}

interface Kind {
  isLowerBetter: boolean;
  isTime: boolean;
  leastStep: number;
}

/** Games are evenly spaced, as they are played in bursts that a calendar would pile up. There is at least one. */
export function scaleOf(points: readonly Point[], { isLowerBetter, isTime, leastStep }: Kind): Scale {
  const sorted = Float64Array.from(points, ({ value }) => value).sort();
  const clipped = Math.floor(sorted.length * CLIPPED_SHARE);
  let low = sorted[isLowerBetter ? 0 : clipped];
  let high = sorted[sorted.length - 1 - (isLowerBetter ? clipped : 0)];
  for (const { average, best } of points) {
    low = Math.min(low, average, best || low);
    high = Math.max(high, average, best || high);
  }
  const margin = high > low ? (high - low) / 50 : high / 20 || leastStep;
  [low, high] = [Math.max(low - margin, 0), high + margin];
  const least = Math.max((high - low) / MOST_STEPS, leastStep);
  const step = (isTime && TIME_STEPS_MS.find((ms) => ms >= least)) || roundStep(least);
  const [first, last] = [Math.floor(low / step), Math.ceil(high / step)];
  return {
    step,
    ticks: Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step),
    xOf: (index) => PLOT.width * (points.length > 1 ? index / (points.length - 1) : 0.5),
    yOf: (value) => PLOT.height * Math.min(Math.max((last - value / step) / (last - first), 0), 1),
  };
}

/** One path of round dots, however many games there are. */
export function dotsPath(points: readonly Point[], { xOf, yOf }: Scale): string {
  return [...new Set(points.map(({ value }, index) => `M${Math.round(xOf(index))} ${Math.round(yOf(value))}h0`))].join(
    '',
  );
}

export function averagePath(points: readonly Point[], { xOf, yOf }: Scale): string {
  const every = Math.ceil(points.length / PLOT.width);
  const corners = points.flatMap(({ average }, index) =>
    (points.length - 1 - index) % every === 0 ? `${xOf(index).toFixed(1)} ${yOf(average).toFixed(1)}` : [],
  );
  return `M${corners.join('L')}`;
}

/** A step at each game that changed the best. */
export function bestPath(points: readonly Point[], { xOf, yOf }: Scale): string {
  let path = '';
  for (const [index, { best }] of points.entries()) {
    if (Number.isNaN(best) || best === points[index - 1]?.best) continue;
    const [x, y] = [points.length > 1 ? xOf(index).toFixed(1) : 0, yOf(best).toFixed(1)];
    path += path ? `H${x}V${y}` : `M${x} ${y}`;
  }
  return path && `${path}H${PLOT.width}`;
}

/** The index of the point nearest to a place, in a plot of this size in pixels. */
export function nearestPoint(points: readonly Point[], scale: Scale, box: DOMRect, xPx: number, yPx: number): number {
  let [nearest, least] = [0, Infinity];
  for (const [index, { value }] of points.entries()) {
    const acrossPx = box.left + (scale.xOf(index) * box.width) / PLOT.width - xPx;
    const downPx = box.top + (scale.yOf(value) * box.height) / PLOT.height - yPx;
    // A drag along the plot should pass the games in turn, so height counts for less.
    const distance = acrossPx ** 2 + (downPx / 3) ** 2;
    if (distance < least) [nearest, least] = [index, distance];
  }
  return nearest;
}
