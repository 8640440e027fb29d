import { RAMP_RATES_HZ } from '../../pages/bench/plan.ts';
import type { Comparison } from '../../pages/bench/results/compare.ts';
import { NOT_MEASURED, type NumberWriter, writeBytes, writeFigure } from '../../pages/bench/results/figures.ts';
import type { RampPoint, Report, Result } from '../../pages/bench/results/report.ts';

const write: NumberWriter = (value, decimals) =>
  value.toLocaleString('en-US', { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
const figure = (value: number | null | undefined): string => writeFigure(value, write);
const times = (ratio: number | undefined): string => (ratio ? `${figure(ratio)}x` : '');

const CONCLUSIONS = { slower: 'SLOWER', faster: 'faster', level: 'no clear change' };

const TIME_COLUMNS: Record<string, (result: Result) => string> = {
  'frame ms': ({ frame }) => figure(frame.p50),
  '95% interval': ({ frame }) => `${figure(frame.low)}–${figure(frame.high)}`,
  p95: ({ frame }) => figure(frame.p95),
  p99: ({ frame }) => figure(frame.p99),
  '/ jfso': ({ overJfso }) => times(overJfso?.frame?.ratio),
  'CPU ms': ({ cpu }) => figure(cpu.p50),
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
  const rows = [...new Set(ramp.map(({ contender }) => contender))].map((name) => [
    name,
    ...ramp.filter(({ contender }) => contender === name).map(({ blocks }) => write(blocks, 0)),
  ]);
  return aligned([['', ...RAMP_RATES_HZ.map((hertz) => `${hertz} Hz`)], ...rows]);
}

export function reportTables(report: Report): string {
  const { scene, size, results, cached, ramp, width, height } = report;
  const load = `${scene === 'wall' ? `${write(size, 0)} games, ` : ''}${write(results[0].blocks, 0)} blocks`;
  const heading = [
    `${scene}: ${load}${report.cellPx ? ` of ${report.cellPx} px` : ''}, ${width}x${height}, shader ${report.shader}`,
    report.browser,
    report.renderer,
    report.clipped && 'At this cell size, some blocks are off the canvas.',
    report.software && 'This is software GL: its figures do not predict those of a GPU.',
  ];
  return [
    heading.filter(Boolean).join('\n'),
    resultsTable(results, TIME_COLUMNS),
    resultsTable(results, WORK_COLUMNS),
    `Times are medians of ${report.rounds} rounds. Above 1x, jfso is the faster. Counts are for one frame.\n` +
      `The simulation is timed apart: ${figure(report.simulation.p50)} ms a frame.`,
    cached && `With nothing changing, so that uploads are cached:\n${resultsTable(cached, TIME_COLUMNS)}`,
    ramp && `The most moving blocks that hold each rate:\n${rampTable(ramp)}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function comparisonTable({ changes }: Comparison): string {
  const rows = changes.map(({ contender, measure, beforeMs, afterMs, conclusion }) => [
    `${contender} ${measure === 'cpu' ? 'CPU' : measure}`,
    figure(beforeMs),
    figure(afterMs),
    conclusion ? CONCLUSIONS[conclusion] : NOT_MEASURED,
  ]);
  return aligned([['', 'baseline ms', 'now ms', ''], ...rows]);
}
