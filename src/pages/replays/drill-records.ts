import type { DrillBest, Records } from '../../storage/records.ts';
import { solverText } from '../../text/solver.ts';
import { dayOf } from '../../ui/dates.ts';
import { formatDrillBest } from '../play/practice/drill-choice.ts';

export interface DrillRecord {
  /** What it is stored under. */
  name: string;
  best: DrillBest;
  /** The kind of drill, and which of that kind. */
  group: string;
  label: string;
  figure: string;
}

/** The names of the drills that are in the menu, in its order. */
function namedDrills(): Map<string, [group: string, label: string]> {
  return new Map<string, [string, string]>(
    (['openers', 'clears'] as const).flatMap((type) => {
      const { title, names } = solverText.value[type];
      return Object.entries(names).map(([name, label]) => [`${type}/${name}`, [title, label]]);
    }),
  );
}

/** A later version's drill goes by its stored name. */
export function drillTitleOf(name: string): string {
  return namedDrills().get(name)?.join(' · ') ?? (name.startsWith('fumen/') ? solverText.value.openers.fumen : name);
}

/** The records of openers and perfect clears, then of fumens, which have no name but the day of their record. */
export function listDrillRecords(records: Records): DrillRecord[] {
  const stored = records.drills ?? {};
  const names = namedDrills();
  for (const [name, { playedAt }] of Object.entries(stored))
    if (name.startsWith('fumen/')) names.set(name, [solverText.value.openers.fumen, dayOf(playedAt)]);
  return [...names].flatMap(([name, [group, label]]) => {
    const figure = formatDrillBest(records, name);
    return figure ? { name, best: stored[name], group, label, figure } : [];
  });
}
