import type { JSX } from 'preact';
import { benchText } from '../../../text/bench.ts';
import { language } from '../../../text/language.ts';
import { download } from '../../../ui/download.ts';
import { formatNumber } from '../../../ui/format.ts';
import { csvOf } from '../results/csv.ts';
import { writeBytes } from '../results/figures.ts';
import { fileNameOf } from '../results/file-name.ts';
import type { Report, Result } from '../results/report.ts';
import { typicalMs } from '../results/statistics.ts';
import { counted, figure } from './figure.ts';
import { Table } from './table.tsx';

/** From this step up, the browser's clock blurs the shorter times. */
const COARSE_STEP_MS = 0.05;

function save(report: Report, extension: 'json' | 'csv'): void {
  const content = extension === 'json' ? `${JSON.stringify(report, null, 2)}\n` : csvOf(report);
  const type = extension === 'json' ? 'application/json' : 'text/csv';
  download(fileNameOf(report, extension), new Blob([content], { type }));
}

/** What was measured and where, and the ways to keep it. */
export function Conditions({ report, onKeep }: { report: Report; onKeep(): void }): JSX.Element {
  const text = benchText.value;
  const { scene, size, results, width, height, cellPx, timerStepMs } = report;
  const load = [
    scene === 'wall' && counted(text.gameCount, size),
    counted(text.blockCount, results[0].blocks),
    cellPx && `${cellPx}\u00a0px`,
  ];
  return (
    <section class="panel bench-conditions">
      <div class="spread">
        <h2>{[text.scenes[scene], ...load, `${width}×${height}`].filter(Boolean).join(' · ')}</h2>
        <div class="row">
          {(['json', 'csv'] as const).map((extension) => (
            <button key={extension} type="button" class="button" onClick={() => save(report, extension)}>
              {extension.toUpperCase()}
            </button>
          ))}
          <button type="button" class="button" onClick={onKeep}>
            {text.keep}
          </button>
        </div>
      </div>
      <p class="note">{[report.shader, new Date(report.date).toLocaleString(language.value)].join(' · ')}</p>
      <p class="note">{report.renderer}</p>
      {report.webgpuAdapter && <p class="note">WebGPU · {report.webgpuAdapter}</p>}
      <p class="note">{report.browser}</p>
      {report.skipped?.map(({ contender, lacks }) => (
        <p key={contender} class="note caution">
          {text.skipped(contender, text.lacks[lacks])}
        </p>
      ))}
      {report.clipped && <p class="note caution">{text.clipped}</p>}
      {report.software && <p class="note caution">{text.software}</p>}
      {timerStepMs >= COARSE_STEP_MS && <p class="note caution">{text.coarseClock(figure(timerStepMs))}</p>}
    </section>
  );
}

export function Figures({ title, note, results }: { title: string; note: string; results: Result[] }): JSX.Element {
  const text = benchText.value;
  const bytes = (count: number | null): string => writeBytes(count, formatNumber, text.bytes);
  const { frame, cpu, gpu } = text.measures;
  const columns: [head: string, cell: (result: Result) => string][] = [
    [frame, ({ frame }) => figure(typicalMs(frame))],
    [text.interval, ({ frame }) => `${figure(frame.low)}–${figure(frame.high)}`],
    ['p95', ({ frame }) => figure(frame.p95)],
    ['p99', ({ frame }) => figure(frame.p99)],
    [cpu, ({ cpu }) => figure(typicalMs(cpu))],
    [gpu, ({ gpu }) => figure(gpu?.p50)],
    [text.drawn, ({ frames, framesDrawn = frames }) => text.percent(formatNumber((100 * framesDrawn) / frames))],
    [text.drawCalls, ({ drawCalls }) => formatNumber(drawCalls)],
    [text.uploaded, ({ uploadedBytes }) => bytes(uploadedBytes)],
    [text.heap, ({ heapGrowthBytes }) => bytes(heapGrowthBytes)],
    [text.difference, ({ pictureDifference }) => figure(pictureDifference)],
  ];
  return (
    <section class="panel">
      <h2>{title}</h2>
      <p class="note">{note}</p>
      <Table
        label={title}
        heads={[text.contender, ...columns.map(([head]) => head)]}
        rows={results.map((result) => [result.contender, ...columns.map(([, cell]) => cell(result))])}
      />
    </section>
  );
}
