import { RAMP_RATES_HZ } from '../plan.ts';
import type { Report, Result } from './report.ts';
import { countsOf, pointOf } from './sweep-points.ts';

type Cell = string | number | boolean | null | undefined;

const STATISTICS = ['p50', 'p95', 'p99', 'low', 'high'] as const;

/** A spreadsheet would run text that starts like a formula. */
function quoted(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  const text = /^\s*[=+\-@]/.test(cell) ? `'${cell}` : cell;
  return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function rowOf(report: Report, result: Result, cached: boolean): Record<string, Cell> {
  const { contender, blocks, frames, drawCalls, uploadedBytes, heapGrowthBytes, retainedBytes, overJfso } = result;
  const { format, version, date, scene, size, shader, renderer, software, browser, width, height } = report;
  const times = (['frame', 'cpu', 'gpu'] as const).flatMap((measure) =>
    STATISTICS.map((statistic) => [`${measure}_${statistic}_ms`, result[measure]?.[statistic]]),
  );
  const ramp = RAMP_RATES_HZ.map((rate) => [
    `blocks_at_${rate}_hz`,
    cached ? null : report.ramp?.find((point) => point.contender === contender && point.hertz === rate)?.blocks,
  ]);
  const sweep = countsOf(report.sweep ?? []).flatMap((count) => {
    const point = cached ? undefined : pointOf(report.sweep ?? [], contender, count);
    return [
      [`frame_ms_at_${count}_blocks`, point?.frameMs],
      [`cpu_ms_at_${count}_blocks`, point?.cpuMs],
    ];
  });
  return {
    ...{ contender, scene, size, cached, blocks, frames },
    ...Object.fromEntries(times),
    frame_over_jfso: overJfso?.frame?.ratio,
    cpu_over_jfso: overJfso?.cpu?.ratio,
    simulation_p50_ms: cached ? null : report.simulation.p50,
    draw_calls: drawCalls,
    uploaded_bytes: uploadedBytes,
    heap_growth_bytes: heapGrowthBytes,
    retained_bytes: retainedBytes,
    picture_difference: result.pictureDifference,
    ...Object.fromEntries(ramp),
    ...{ shader, renderer, software, browser, width, height, date, format, version },
    cell_px: report.cellPx,
    frame_mean_ms: result.frame.mean,
    cpu_mean_ms: result.cpu.mean,
    frames_drawn: result.framesDrawn,
    frame_over_flat: result.overFlat?.frame?.ratio,
    cpu_over_flat: result.overFlat?.cpu?.ratio,
    ...Object.fromEntries(sweep),
  };
}

/** A row for each contender, and one more for each cached figure. Every row says where it was measured. */
export function csvOf(report: Report): string {
  const rows = [
    ...report.results.map((result) => rowOf(report, result, false)),
    ...(report.cached ?? []).map((result) => rowOf(report, result, true)),
  ];
  const lines = [Object.keys(rows[0]), ...rows.map((row) => Object.values(row))];
  return lines.map((cells) => `${cells.map(quoted).join(',')}\r\n`).join('');
}
