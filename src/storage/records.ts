import * as v from 'valibot';
import type { Options } from '../engine/options.ts';
import type { ModeName } from '../engine/rules/modes.ts';
import { isRankedByTime, isTimed, MODE_NAMES } from '../engine/rules/modes.ts';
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
const schema = v.looseObject({
  /** By `rules/mode`. */
  bests: v.optional(v.record(v.string(), best), {}),
});

export type Best = v.InferOutput<typeof best>;
export type Records = v.InferOutput<typeof schema>;
export type Category = Pick<Options, 'rules' | 'mode'>;

export const RECORDS_FORMAT: SavedFormat<Records> = { key: 'jfso.records', version: 1, schema };

function keyOf({ rules, mode }: Category): string {
  return `${rules}/${mode}`;
}

export function bestOf({ bests }: Records, category: Category): Best | undefined {
  return bests[keyOf(category)];
}

/** In the order of the menus. */
export function listBests(records: Records): { category: Category; best: Best }[] {
  const categories = RULES_NAMES.flatMap((rules) => MODE_NAMES.map((mode) => ({ rules, mode })));
  return categories.flatMap((category) => {
    const best = bestOf(records, category);
    return best ? { category, best } : [];
  });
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
