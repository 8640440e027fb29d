import type { DrillBest, Records } from '../../storage/records.ts';
import { solverText } from '../../text/solver.ts';
import { dayOf } from '../../ui/dates.ts';
import { formatDrillBest } from '../../ui/game-text.ts';

export interface DrillRecord {
  /** What it is stored under. */
  name: string;
  best: DrillBest;
  title: string;
  figure: string;
}

const isFumen = (name: string): boolean => name.startsWith('fumen/');

/** The titles of the drills that are in the menu, in its order, by their stored names. */
function menuTitles(): Map<string, string> {
  return new Map(
    (['openers', 'clears'] as const).flatMap((type) => {
      const { title, names } = solverText.value[type];
      return Object.entries(names).map(([name, label]) => [`${type}/${name}`, `${title} · ${label}`]);
    }),
  );
}

/** A later version's drill goes by its stored name. */
export function drillTitleOf(name: string): string {
  return menuTitles().get(name) ?? (isFumen(name) ? solverText.value.openers.fumen : name);
}

/** The records of openers and perfect clears, then of fumens, which are told apart by the day of their record. */
export function listDrillRecords(records: Records): DrillRecord[] {
  const stored = records.drills ?? {};
  const fumens = Object.keys(stored)
    .filter(isFumen)
    .map((name) => [name, `${drillTitleOf(name)} · ${dayOf(stored[name].playedAt)}`]);
  return [...menuTitles(), ...fumens].flatMap(([name, title]) => {
    const figure = formatDrillBest(records, name);
    return figure ? { name, best: stored[name], title, figure } : [];
  });
}
