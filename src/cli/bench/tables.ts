import { RAMP_RATES_HZ } from '../../pages/bench/plan.ts';
import type { Comparison } from '../../pages/bench/results/compare.ts';
import { NOT_MEASURED, type NumberWriter, writeBytes, writeFigure } from '../../pages/bench/results/figures.ts';
import type { RampPoint, Report, Result, SweepPoint } from '../../pages/bench/results/report.ts';
import { typicalMs } from '../../pages/bench/results/statistics.ts';
import { contendersOf, countsOf, pointOf } from '../../pages/bench/results/sweep-points.ts';
import english from '../../text/en/bench.ts';

const write: NumberWriter = (value, decimals) =>
  value.toLocaleString('en-US', { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
const figure = (value: number | null | undefined): string => writeFigure(value, write);
const times = (ratio: number | undefined): string => (ratio ? `${figure(ratio)}x` : '');

const CONCLUSIONS = { slower: 'SLOWER', faster: 'faster', level: 'no clear change' };

const TIME_COLUMNS: Record<string, (result: Result) => string> = {
  'frame ms': ({ frame }) => figure(typicalMs(frame)),
  '95% interval': ({ frame }) => `${figure(frame.low)}–${figure(frame.high)}`,
  p95: ({ frame }) => figure(frame.p95),
  p99: ({ frame }) => figure(frame.p99),
  '/ jfso': ({ overJfso }) => times(overJfso?.frame?.ratio),
  'CPU ms': ({ cpu }) => figure(typicalMs(cpu)),
  ' / jfso': ({ overJfso }) => times(overJfso?.cpu?.ratio),
  'GPU ms': ({ gpu }) => figure(gpu?.p50),
};
const WORK_COLUMNS: Record<string, (result: Result) => string> = {
  frames: ({ frames }) => write(frames, 0),
  'draw calls': ({ drawCalls }) => write(drawCalls, 0),
  uploaded: ({ uploadedBytes }) => writeBytes(uploadedBytes, write),
  'heap growth': ({ heapGrowthBytes }) => writeBytes(heapGrowthBytes, write),
  'heap held': ({ retainedBytes }) => writeBytes(retainedBytes, write),
  'picture diff': ({ pictureDifference }) => figure(pictureDifference),
};

const drawnShare = ({ frames, framesDrawn = frames }: Result): string => `${write((100 * framesDrawn) / frames, 1)}%`;

/** The first column is of names, and the rest are of figures. */
function aligned(rows: string[][]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell: string, column: number): string => cell[column === 0 ? 'padEnd' : 'padStart'](widths[column]);
  return rows.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}

function resultsTable(results: Result[], columns: typeof TIME_COLUMNS): string {
  const rows = results.map((result) => [result.contender, ...Object.values(columns).map((cell) => cell(result))]);
  return aligned([['', ...Object.keys(columns)], ...rows]);
}

function rampTable(ramp: RampPoint[]): string {
  const rows = contendersOf(ramp).map((name) => [
    name,
    ...ramp.filter(({ contender }) => contender === name).map(({ blocks }) => write(blocks, 0)),
  ]);
  return aligned([['', ...RAMP_RATES_HZ.map((hertz) => `${hertz} Hz`)], ...rows]);
}

function sweepTable(sweep: SweepPoint[], time: 'frameMs' | 'cpuMs'): string {
  const counts = countsOf(sweep);
  const rows = contendersOf(sweep).map((name) => [
    name,
    ...counts.map((count) => figure(pointOf(sweep, name, count)?.[time])),
  ]);
  return aligned([['blocks', ...counts.map((count) => write(count, 0))], ...rows]);
}

export function skippedNotes({ skipped = [] }: Report): string[] {
  return skipped.map(({ contender, lacks }) => english.skipped(contender, english.lacks[lacks]));
}

export function reportTables(report: Report): string {
  const { scene, size, results, cached, ramp, sweep, width, height, cellPx } = report;
  const { blocks, frames } = results[0];
  const games = scene === 'wall' ? `${english.gameCount(size, write(size, 0))}, ` : '';
  const load = `${games}${english.blockCount(blocks, write(blocks, 0))}${cellPx ? ` of ${cellPx} px` : ''}`;
  const heading = [
    `${scene}: ${load}, ${width}x${height}, shader ${report.shader}`,
    report.browser,
    report.renderer,
    report.webgpuAdapter && `WebGPU: ${report.webgpuAdapter}`,
    report.clipped && english.clipped,
    report.software && english.software,
    ...skippedNotes(report),
  ];
  const [statistic, counts] =
    scene === 'play'
      ? [
          `means of the same ${write(frames / report.rounds, 0)} frames, drawn or not, in`,
          'one frame in which the piece moves',
        ]
      : ['medians of', 'one frame'];
  return [
    heading.filter(Boolean).join('\n'),
    resultsTable(results, TIME_COLUMNS),
    resultsTable(results, scene === 'play' ? { drawn: drawnShare, ...WORK_COLUMNS } : WORK_COLUMNS),
    `Times are ${statistic} ${report.rounds} rounds. Above 1x, jfso is the faster. Counts are for ${counts}.\n` +
      english.simulation(figure(typicalMs(report.simulation))),
    cached && `With nothing changing, so that uploads are cached:\n${resultsTable(cached, TIME_COLUMNS)}`,
    sweep &&
      `Frame ms by the number of moving blocks (a dash is after a contender became too slow):\n${sweepTable(sweep, 'frameMs')}`,
    sweep && `CPU ms:\n${sweepTable(sweep, 'cpuMs')}`,
    ramp && `The most moving blocks that hold each rate:\n${rampTable(ramp)}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function comparisonTable({ changes, basis }: Comparison): string {
  const inRatios = (...cells: string[]): string[] => (basis === 'ratios' ? cells : []);
  const rows = changes.map(({ contender, measure, beforeMs, afterMs, overFlat, conclusion }) => [
    `${contender} ${measure === 'cpu' ? 'CPU' : measure}`,
    figure(beforeMs),
    figure(afterMs),
    ...inRatios(times(overFlat?.before), times(overFlat?.after)),
    conclusion ? CONCLUSIONS[conclusion] : NOT_MEASURED,
  ]);
  return aligned([['', 'baseline ms', 'now ms', ...inRatios('baseline / flat', 'now / flat'), ''], ...rows]);
}
