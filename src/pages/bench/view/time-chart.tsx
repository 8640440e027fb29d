import type { JSX } from 'preact';
import { type BenchText, benchText } from '../../../text/bench.ts';
import { formatNumber } from '../../../ui/format.ts';
import type { Report, Result, Summary } from '../results/report.ts';
import type { RunOutput } from '../run.ts';
import { figure } from './figure.ts';
import { Picture } from './picture.tsx';

const MEASURES = ['frame', 'gpu', 'cpu'] as const;
const SHORTEST_SHOWN_MS = 0.01;

/** Powers of ten of a millisecond. */
interface Scale {
  from: number;
  to: number;
}

function scaleOf(results: readonly Result[]): Scale {
  const times = results.flatMap((result) => MEASURES.flatMap((measure) => result[measure] ?? []));
  const from = Math.floor(Math.log10(Math.max(Math.min(...times.map(({ low }) => low)), SHORTEST_SHOWN_MS)));
  return { from, to: Math.max(from + 1, Math.ceil(Math.log10(Math.max(...times.map(({ p99 }) => p99))))) };
}

function positionOf({ from, to }: Scale, timeMs: number): string {
  return `${Math.max(0, (100 * (Math.log10(timeMs) - from)) / (to - from))}%`;
}

function tickOf(power: number): string {
  return power < 3 ? formatNumber(10 ** power, Math.max(0, -power)) : `${formatNumber(10 ** (power - 3))} s`;
}

/** Neither is the faster when the ratio's interval includes 1. */
function againstJfso({ overJfso }: Result, text: BenchText): { kind: string; words: string } | null {
  const frame = overJfso?.frame;
  if (!frame) return null;
  if (frame.low > 1) return { kind: 'slower', words: text.slower(figure(frame.ratio)) };
  return frame.high < 1
    ? { kind: 'faster', words: text.faster(figure(1 / frame.ratio)) }
    : { kind: '', words: text.level };
}

function Bar({ kind, name, times, scale }: { kind: string; name: string; times: Summary; scale: Scale }): JSX.Element {
  const marks = Object.entries(times).map(([statistic, timeMs]) => [`--${statistic}`, positionOf(scale, timeMs)]);
  return (
    <div class={`bench-bar dim ${kind}`}>
      <span>{name}</span>
      <span class="bench-track" style={Object.fromEntries(marks)}>
        <i />
      </span>
      <b>{figure(times.p50)} ms</b>
    </div>
  );
}

/** Each contender's picture beside its times. `earlier` must be from the same conditions. */
export function TimeChart({ output, earlier }: { output: RunOutput; earlier: Report | null }): JSX.Element {
  const text = benchText.value;
  const { report, pictures } = output;
  const scale = scaleOf([...report.results, ...(earlier?.results ?? [])]);
  const powers = Array.from({ length: scale.to - scale.from + 1 }, (_, index) => scale.from + index);

  return (
    <section class="panel bench-chart" style={{ '--decades': scale.to - scale.from }}>
      <h2>{text.chart}</h2>
      <p class="note">{text.chartNote}</p>
      <div class="bench-axis spread dim" aria-hidden="true">
        {powers.map((power) => (
          <span key={power}>{tickOf(power)}</span>
        ))}
      </div>
      {report.results.map((result) => {
        const name = result.contender;
        const pixels = pictures.get(name);
        const change = againstJfso(result, text);
        const before = earlier?.results.find(({ contender }) => contender === name);
        return (
          <article key={name} class={name === 'jfso' ? 'bench-entry ours' : 'bench-entry'}>
            {pixels && <Picture name={name} scene={report.scene} pixels={pixels} />}
            <div class="bench-name">
              <h3>{name}</h3>
              <p class="note">{text.about[name]}</p>
              {change && <p class={`bench-change ${change.kind}`}>{change.words}</p>}
            </div>
            <div class="bench-bars">
              {before && <Bar kind="earlier" name={text.earlier} times={before.frame} scale={scale} />}
              {MEASURES.map((measure) => {
                const times = result[measure];
                return (
                  times && (
                    <Bar key={measure} kind={measure} name={text.measures[measure]} times={times} scale={scale} />
                  )
                );
              })}
            </div>
          </article>
        );
      })}
    </section>
  );
}
