import type { JSX } from 'preact';
import { benchText } from '../../../text/bench.ts';
import { language } from '../../../text/language.ts';
import { ICONS, IconButton } from '../../../ui/icon.tsx';
import type { Change, Comparison } from '../results/compare.ts';
import { NOT_MEASURED } from '../results/figures.ts';
import type { Report } from '../results/report.ts';
import { figure } from './figure.ts';
import { Table } from './table.tsx';

interface ComparisonProps {
  earlier: Report;
  /** Null until there is another result. */
  comparison: Comparison | null;
  onForget(): void;
}

function Changes({ changes, label }: { changes: Change[]; label: string }): JSX.Element {
  const text = benchText.value;
  if (changes.length === 0) return <p class="note caution">{text.nothingShared}</p>;
  const cellsOf = ({ beforeMs, afterMs, overFlat, conclusion }: Change) => [
    overFlat
      ? `${figure(overFlat.before)} → ${figure(overFlat.after)} × flat`
      : `${figure(beforeMs)} → ${figure(afterMs)} ms`,
    conclusion ? <span class={`bench-change ${conclusion}`}>{text.conclusions[conclusion]}</span> : NOT_MEASURED,
  ];
  const names = [...new Set(changes.map(({ contender }) => contender))];
  return (
    <Table
      label={label}
      heads={[text.contender, text.measures.frame, text.conclusion, text.measures.cpu, text.conclusion]}
      rows={names.map((name) => [name, ...changes.filter(({ contender }) => contender === name).flatMap(cellsOf)])}
    />
  );
}

export function ComparisonPanel({ earlier, comparison, onForget }: ComparisonProps): JSX.Element {
  const text = benchText.value;
  const title = text.against(new Date(earlier.date).toLocaleString(language.value));
  return (
    <section class="panel bench-comparison">
      <div class="spread">
        <h2>{title}</h2>
        <IconButton label={text.forget} path={ICONS.close} hasTooltip={false} onClick={onForget} />
      </div>
      {comparison?.mismatches.map(({ condition, before, after }) => (
        <p key={condition} class="note caution">
          {text.mismatch(text.conditions[condition], String(before), String(after))}
        </p>
      ))}
      {comparison && <p class="note">{text.bases[comparison.basis]}</p>}
      {comparison ? <Changes changes={comparison.changes} label={title} /> : <p class="note">{text.runToCompare}</p>}
    </section>
  );
}
