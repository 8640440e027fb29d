import type { JSX } from 'preact';
import { benchText } from '../../../text/bench.ts';
import { CONTENDERS, isOurs } from '../plan.ts';

/** Shown until there are results. */
export function Introduction(): JSX.Element {
  const text = benchText.value;
  return (
    <>
      <section class="panel">
        <h2>{text.contenders}</h2>
        <dl class="bench-contenders">
          {CONTENDERS.map((name) => (
            <div key={name} class={isOurs(name) ? 'ours' : undefined}>
              <dt>{name}</dt>
              <dd>{text.about[name]}</dd>
            </div>
          ))}
        </dl>
      </section>
      <section class="panel">
        <h2>{text.method}</h2>
        <dl class="bench-rules">
          {text.rules.map(([title, rule]) => (
            <div key={title}>
              <dt>{title}</dt>
              <dd class="note">{rule}</dd>
            </div>
          ))}
        </dl>
      </section>
    </>
  );
}
