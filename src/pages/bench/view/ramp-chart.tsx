import type { JSX } from 'preact';
import { benchText } from '../../../text/bench.ts';
import { formatNumber } from '../../../ui/format.ts';
import { isOurs, RAMP_RATES_HZ } from '../plan.ts';
import type { RampPoint } from '../results/report.ts';

export function RampChart({ ramp }: { ramp: readonly RampPoint[] }): JSX.Element {
  const text = benchText.value;
  return (
    <section class="panel">
      <h2>{text.rampTitle}</h2>
      <p class="note">{text.rampNote}</p>
      <div class="bench-ramp">
        {RAMP_RATES_HZ.map((rate) => {
          const points = ramp.filter(({ hertz }) => hertz === rate);
          const most = Math.max(1, ...points.map(({ blocks }) => blocks));
          return (
            <div key={rate}>
              <h3 class="caption">{rate} Hz</h3>
              {points.map(({ contender, blocks }) => (
                <div key={contender} class={isOurs(contender) ? 'bench-bar dim ours' : 'bench-bar dim'}>
                  <span>{contender}</span>
                  <span class="bench-track" style={{ '--end': `${(100 * blocks) / most}%` }} />
                  <b>{formatNumber(blocks)}</b>
                </div>
              ))}
            </div>
          );
        })}
      </div>
    </section>
  );
}
