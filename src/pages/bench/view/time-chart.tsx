import type { JSX } from 'preact';
import { type BenchText, benchText } from '../../../text/bench.ts';
import { formatNumber } from '../../../ui/format.ts';
import type { Report, Result } from '../results/report.ts';
import type { Summary } from '../results/statistics.ts';
import type { Outcome } from '../run.ts';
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

function along({ from, to }: Scale, timeMs: number): string {
  return `${Math.max(0, (100 * (Math.log10(timeMs) - from)) / (to - from))}%`;
}

function tickOf(power: number): string {
  return power < 3 ? formatNumber(10 ** power, Math.max(0, -power)) : `${formatNumber(10 ** (power - 3))} s`;
}

/** Level when the ratio's interval holds 1. */
function standing({ overJfso }: Result, text: BenchText): { kind: string; words: string } | null {
  const frame = overJfso?.frame;
  if (!frame) return null;
  if (frame.low > 1) return { kind: 'slower', words: text.slower(figure(frame.ratio)) };
  return frame.high < 1
    ? { kind: 'faster', words: text.faster(figure(1 / frame.ratio)) }
    : { kind: '', words: text.level };
}

function Lane({ kind, name, times, scale }: { kind: string; name: string; times: Summary; scale: Scale }): JSX.Element {
  const marks = Object.entries(times).map(([statistic, timeMs]) => [`--${statistic}`, along(scale, timeMs)]);
  return (
    <div class={`bench-lane ${kind}`}>
      <span>{name}</span>
      <span class="bench-track" style={Object.fromEntries(marks)}>
        <i />
      </span>
      <b>{figure(times.p50)} ms</b>
    </div>
  );
}

/** Each contender's picture beside its times. `earlier` must be from the same conditions. */
export function TimeChart({ outcome, earlier }: { outcome: Outcome; earlier: Report | null }): JSX.Element {
  const text = benchText.value;
  const { report, pictures } = outcome;
  const scale = scaleOf([...report.results, ...(earlier?.results ?? [])]);
  const powers = Array.from({ length: scale.to - scale.from + 1 }, (_, index) => scale.from + index);

  return (
    <section class="panel bench-chart" style={{ '--decades': scale.to - scale.from }}>
      <h2>{text.chart}</h2>
      <p class="bench-note">{text.chartNote}</p>
      <div class="bench-axis" aria-hidden="true">
        {powers.map((power) => (
          <span key={power}>{tickOf(power)}</span>
        ))}
      </div>
      {report.results.map((result) => {
        const name = result.contender;
        const pixels = pictures.get(name);
        const stands = standing(result, text);
        const before = earlier?.results.find(({ contender }) => contender === name);
        return (
          <article key={name} class={name === 'jfso' ? 'bench-entry ours' : 'bench-entry'}>
            {pixels && <Picture name={name} scene={report.scene} pixels={pixels} />}
            <div class="bench-name">
              <h3>{name}</h3>
              <p class="bench-note">{text.about[name]}</p>
              {stands && <p class={`bench-standing ${stands.kind}`}>{stands.words}</p>}
            </div>
            <div class="bench-lanes">
              {before && <Lane kind="earlier" name={text.earlier} times={before.frame} scale={scale} />}
              {MEASURES.map((measure) => {
                const times = result[measure];
                return (
                  times && (
                    <Lane key={measure} kind={measure} name={text.measures[measure]} times={times} scale={scale} />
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
