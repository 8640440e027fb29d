import * as v from 'valibot';
import { MAX_LEVEL, type Options } from '../engine/options.ts';
import { categoryOf, compareCategories, readCategory, type SizedMode } from '../engine/rules/category.ts';
import type { ModeName } from '../engine/rules/modes.ts';
import { isRankedByTime, isTimed } from '../engine/rules/modes.ts';
import type { RuleSet } from '../engine/rules/rule-set.ts';
import { RULES_NAMES } from '../engine/rules/rule-sets.ts';
import type { Result } from '../engine/snapshot.ts';
import type { SavedFormat } from './saved.ts';

const best = v.looseObject({
  time: v.number(),
  score: v.number(),
  lines: v.number(),
  pieces: v.number(),
  playedAt: v.number(),
});
const drillBest = v.looseObject({ value: v.number(), wins: v.picklist(['lowest', 'highest']), playedAt: v.number() });
const schema = v.looseObject({
  /** By `rules/category`. */
  bests: v.optional(v.record(v.string(), best), {}),
  /** Of the drills that are no mode of the engine, by a name that each chooses, such as `openers/tki`. */
  drills: v.optional(v.record(v.string(), drillBest)),
});

export type Best = v.InferOutput<typeof best>;
/** One figure, such as a time or a streak. */
export type DrillBest = v.InferOutput<typeof drillBest>;
export type Records = v.InferOutput<typeof schema>;
/** What has a record of its own: a category under a rule set. */
export type Category = Pick<Options, 'rules'> & SizedMode;

export const RECORDS_FORMAT: SavedFormat<Records> = { key: 'jfso.records', version: 1, schema };

export function keyOf(category: Category): string {
  return `${category.rules}/${categoryOf(category)}`;
}

export function bestOf({ bests }: Records, category: Category): Best | undefined {
  return bests[keyOf(category)];
}

/** In the order of the menus. */
export function listBests(records: Records): { category: Category; best: Best }[] {
  return RULES_NAMES.flatMap((rules) =>
    Object.entries(records.bests)
      .flatMap(([key, best]) => {
        const game = key.startsWith(`${rules}/`) && readCategory(key.slice(rules.length + 1));
        return game ? { category: { rules, ...game }, best } : [];
      })
      .sort((a, b) => compareCategories(a.category, b.category)),
  );
}

/** The level of top speed. A higher one multiplies the score further, and is no harder. */
export function maxRecordLevel({ gravityUs }: RuleSet): number {
  let level = 1;
  while (gravityUs(level) > gravityUs(MAX_LEVEL)) level++;
  return level;
}

/** A timed game must reach its goal. Any other counts however it stopped, once it has a score. */
export function isRanked(mode: ModeName, result: Result): boolean {
  return isTimed(mode) ? result.phase === 'finished' : result.score > 0;
}

export function beats(
  mode: ModeName,
  game: Pick<Best, 'time' | 'score'>,
  other: Pick<Best, 'time' | 'score'> | undefined,
): boolean {
  return !other || (isRankedByTime(mode) ? game.time < other.time : game.score > other.score);
}

/** Keeps the better of `game` and the best so far. */
export function withBest(records: Records, category: Category, game: Best): Records {
  if (!beats(category.mode, game, bestOf(records, category))) return records;
  return { ...records, bests: { ...records.bests, [keyOf(category)]: game } };
}

/** Leaves a record that has replaced `game` in the meantime. */
export function withoutBest(records: Records, category: Category, game: Best): Records {
  const { [keyOf(category)]: stored, ...bests } = records.bests;
  return stored?.playedAt === game.playedAt ? { ...records, bests } : records;
}

export function drillBestOf({ drills }: Records, name: string): DrillBest | undefined {
  return drills?.[name];
}

/** Keeps the better of `result` and the drill's best so far. Returns `records` itself if that is no new record. */
export function withDrillBest(records: Records, name: string, result: DrillBest): Records {
  const old = drillBestOf(records, name);
  const isBetter = !old || (result.wins === 'lowest' ? result.value < old.value : result.value > old.value);
  return isBetter ? { ...records, drills: { ...records.drills, [name]: result } } : records;
}

/** Leaves a record that has replaced `result` in the meantime. */
export function withoutDrillBest(records: Records, name: string, result: DrillBest): Records {
  const { [name]: stored, ...drills } = records.drills ?? {};
  return stored?.playedAt === result.playedAt ? { ...records, drills } : records;
}
