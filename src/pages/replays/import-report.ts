import { readCategory } from '../../engine/rules/category.ts';
import type { Merged } from '../../storage/backup.ts';
import { RECORDS_FORMAT } from '../../storage/records.ts';
import type { Additions } from '../../storage/replays/library.ts';
import { SETTINGS_FORMAT } from '../../storage/settings.ts';
import { practiceText } from '../../text/practice.ts';
import { replaysText } from '../../text/replays.ts';
import { settingsText } from '../../text/settings.ts';
import { shellText } from '../../text/shell.ts';
import { categoryName } from '../../ui/game-text.ts';
import { drillTitleOf } from './drill-records.ts';

export interface ImportReport extends Additions {
  /** The games that the database refused. */
  refused: number;
  merged: Merged[];
}

export function isComplete({ refused, merged }: ImportReport): boolean {
  const isWhole = ({ outcome, kept }: Merged): boolean =>
    kept.length === 0 && (outcome === 'restored' || outcome === 'unchanged');
  return refused === 0 && merged.every(isWhole);
}

/** A label may come with its hint. What has none, being from a later version, goes by its stored name. */
function labelIn(labels: object, name: string): string {
  const [label] = [(labels as Record<string, unknown>)[name]].flat();
  return typeof label === 'string' ? label : name;
}

function nameOfPart(key: string, path: string[]): string {
  const text = replaysText.value;
  const { rules, commands } = shellText.value;
  const { controls, handling, display, general } = settingsText.value;
  if (key === RECORDS_FORMAT.key) {
    const game = readCategory(path[1] ?? '');
    return text.report.record(game ? `${labelIn(rules, path[0])} · ${categoryName(game)}` : drillTitleOf(path[0]));
  }
  if (key !== SETTINGS_FORMAT.key) return labelIn(text.report.sections, key);
  if (path[0] === 'bindings')
    return text.report.keys(
      `${labelIn(rules, path[1])} · ${labelIn({ ...commands, ...practiceText.value.tools }, path[2])}`,
    );
  return labelIn(
    { ...controls, ...handling, ...display, ...general, rules: text.rules, mode: text.mode, drill: text.mode },
    path[path.length - 1],
  );
}

/** Says what an import stored, and names all that it did not. */
export function describeImport(report: ImportReport): string {
  const { added, known, refused, merged } = report;
  const text = replaysText.value;
  const sentence = (say: (list: string) => string, names: string[]): string | false =>
    names.length > 0 && say([...new Set(names)].join(', '));
  const sections = (wanted: Merged['outcome']): string[] =>
    merged.filter(({ outcome }) => outcome === wanted).map(({ key }) => labelIn(text.report.sections, key));
  const counts = [text.added(added), known > 0 && text.known(known)];
  if (isComplete(report)) return [merged.length > 0 && text.restored, ...counts].filter(Boolean).join(' ');

  const notStored = [...sections('not-stored'), ...(refused > 0 ? [text.report.replays(refused)] : [])];
  const kept = merged.flatMap(({ key, kept }) => kept.map((path) => nameOfPart(key, path)));
  return [
    sentence(text.report.notStored, notStored),
    sentence(text.report.unknown, sections('unknown')),
    sentence(text.report.kept, kept),
    sentence(text.report.taken, sections('restored')),
    ...counts,
  ]
    .filter(Boolean)
    .join(' ');
}
