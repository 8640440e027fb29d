import type { JSX } from 'preact';
import { type BenchText, benchText } from '../../../text/bench.ts';
import type { Pictures } from '../measure/measure-scene.ts';
import { isOurs } from '../plan.ts';
import type { Report, Result, Summary } from '../results/report.ts';
import { typicalMs } from '../results/statistics.ts';
import { figure } from './figure.ts';
import { type LogScale, percentAlong, powersOf, scaleOver, timeTick } from './log-scale.ts';
import { Picture } from './picture.tsx';

const MEASURES = ['frame', 'gpu', 'cpu'] as const;

function scaleOf(results: readonly Result[]): LogScale {
  const times = results.flatMap((result) => MEASURES.flatMap((measure) => result[measure] ?? []));
  return scaleOver(times.flatMap(({ low, high, p99 }) => [low, high, p99]));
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

function Bar({
  kind,
  name,
  times,
  scale,
}: {
  kind: string;
  name: string;
  times: Summary;
  scale: LogScale;
}): JSX.Element {
  const marks = Object.entries({ ...times, end: typicalMs(times) }).map(([mark, timeMs]) => [
    `--${mark}`,
    `${percentAlong(scale, timeMs)}%`,
  ]);
  return (
    <div class={`bench-bar dim ${kind}`}>
      <span>{name}</span>
      <span class="bench-track" style={Object.fromEntries(marks)}>
        <i />
      </span>
      <b>{figure(typicalMs(times))} ms</b>
    </div>
  );
}

interface TimeChartProps {
  report: Report;
  pictures: Pictures | null;
  /** From the same conditions. */
  earlier: Report | null;
}

/** Each contender's picture beside its times. */
export function TimeChart({ report, pictures, earlier }: TimeChartProps): JSX.Element {
  const text = benchText.value;
  const scale = scaleOf([...report.results, ...(earlier?.results ?? [])]);

  return (
    <section class="panel bench-chart" style={{ '--decades': scale.to - scale.from }}>
      <h2>{text.chart}</h2>
      <p class="note">{text.chartNote(text.statistics[report.scene === 'play' ? 'mean' : 'median'])}</p>
      <div class="bench-axis spread dim" aria-hidden="true">
        {powersOf(scale).map((power) => (
          <span key={power}>{timeTick(power)}</span>
        ))}
      </div>
      {report.results.map((result) => {
        const name = result.contender;
        const pixels = pictures?.get(name);
        const change = againstJfso(result, text);
        const before = earlier?.results.find(({ contender }) => contender === name);
        return (
          <article key={name} class={isOurs(name) ? 'bench-entry ours' : 'bench-entry'}>
            {pixels && <Picture name={name} report={report} pixels={pixels} />}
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
