import { parse } from 'valibot';
import { MODE_NAMES } from '../engine/rules/modes.ts';
import { RULES_NAMES } from '../engine/rules/rule-sets.ts';
import { bestOf, type Records, withBest } from './records.ts';
import { SETTINGS_FORMAT, type Settings } from './settings.ts';

/** The better record in each rule set and mode. */
export function mergeRecords(mine: Records, theirs: Records): Records {
  let merged = mine;
  for (const rules of RULES_NAMES) {
    for (const mode of MODE_NAMES) {
      const best = bestOf(theirs, { rules, mode });
      if (best) merged = withBest(merged, { rules, mode }, best);
    }
  }
  return merged;
}

/** Takes their value of each setting that is still at its default here, and their keys for a rule set not rebound. */
export function mergeSettings(mine: Settings, theirs: Settings): Settings {
  const untouched = Object.entries(parse(SETTINGS_FORMAT.schema, {})).filter(
    ([name, initial]) => JSON.stringify(mine[name]) === JSON.stringify(initial),
  );
  const taken = Object.fromEntries(untouched.map(([name]) => [name, theirs[name]]));
  return { ...mine, ...taken, bindings: { ...theirs.bindings, ...mine.bindings } };
}
