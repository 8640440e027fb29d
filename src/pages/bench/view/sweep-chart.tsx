import type { JSX } from 'preact';
import { benchText } from '../../../text/bench.ts';
import { formatNumber } from '../../../ui/format.ts';
import { type ContenderName, isOurs } from '../plan.ts';
import type { SweepPoint } from '../results/report.ts';
import { contendersOf, countsOf, pointOf } from '../results/sweep-points.ts';
import { figure } from './figure.ts';
import { percentAlong, powersOf, scaleOver, timeTick } from './log-scale.ts';
import { Table } from './table.tsx';

const DASHED = '6 5';
const DOTTED = '1 5';
/** Related contenders share a colour, and differ in their dashes. */
const STROKES: Record<ContenderName, [color: string, dashes?: string]> = {
  jfso: ['var(--pink)'],
  'jfso-live': ['var(--pink)', DASHED],
  instanced: ['var(--pink)', DOTTED],
  sprites: ['var(--cyan)'],
  'sprites-filter': ['var(--cyan)', DASHED],
  particles: ['var(--green)'],
  'particles-webgpu': ['var(--green)', DASHED],
  phaser: ['var(--yellow)'],
  three: ['var(--text)'],
  canvas2d: ['var(--yellow)', DASHED],
  flat: ['var(--dim)', DOTTED],
};

function Series({ name, path }: { name: ContenderName; path: string }): JSX.Element {
  const [color, dashes] = STROKES[name];
  return (
    <path
      class={isOurs(name) ? 'bench-series ours' : 'bench-series'}
      d={path}
      style={{ '--tube': color }}
      stroke-dasharray={dashes}
    />
  );
}

export function SweepChart({ sweep }: { sweep: readonly SweepPoint[] }): JSX.Element {
  const text = benchText.value;
  const [names, counts] = [contendersOf(sweep), countsOf(sweep)];
  const [across, up] = [scaleOver(counts), scaleOver(sweep.map(({ frameMs }) => frameMs))];
  const xOf = (blocks: number): number => percentAlong(across, blocks);
  const yOf = (timeMs: number): number => 100 - percentAlong(up, timeMs);
  const grid = [
    ...powersOf(across).map((power) => `M${xOf(10 ** power)} 0v100`),
    ...powersOf(up).map((power) => `M0 ${yOf(10 ** power)}h100`),
  ];
  function lineOf(name: ContenderName): string {
    const points = sweep.filter(({ contender }) => contender === name);
    return `M${points.map(({ blocks, frameMs }) => `${xOf(blocks)} ${yOf(frameMs)}`).join('L')}h0`;
  }

  return (
    <section class="panel">
      <h2>{text.sweepTitle}</h2>
      <p class="note">{text.sweepNote}</p>
      <div class="bench-sweep note" aria-hidden="true">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path d={grid.join('')} />
          {names.toReversed().map((name) => (
            <Series key={name} name={name} path={lineOf(name)} />
          ))}
        </svg>
        {powersOf(up).map((power) => (
          <span key={`time${power}`} class="time" style={{ top: `${yOf(10 ** power)}%` }}>
            {timeTick(power)}
          </span>
        ))}
        {powersOf(across).map((power) => (
          <span key={`count${power}`} class="count" style={{ left: `${xOf(10 ** power)}%` }}>
            {formatNumber(10 ** power)}
          </span>
        ))}
      </div>
      <div class="bench-legend row" aria-hidden="true">
        {names.map((name) => (
          <span key={name}>
            <svg viewBox="0 0 26 10" stroke-linecap="round" aria-hidden="true">
              <Series name={name} path="M2 5h22" />
            </svg>
            {name}
          </span>
        ))}
      </div>
      <Table
        label={text.sweepTitle}
        heads={[text.blocks, ...counts.map((count) => formatNumber(count))]}
        rows={names.map((name) => [name, ...counts.map((count) => figure(pointOf(sweep, name, count)?.frameMs))])}
      />
    </section>
  );
}
