import * as v from 'valibot';
import type { Options } from '../engine/options.ts';
import type { ModeName } from '../engine/rules/modes.ts';
import { isRankedByTime, isTimed } from '../engine/rules/modes.ts';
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
type Category = Pick<Options, 'rules' | 'mode'>;

export const RECORDS_FORMAT: SavedFormat<Records> = { key: 'jfso.records', version: 1, schema };

export function bestOf({ bests }: Records, { rules, mode }: Category): Best | undefined {
  return bests[`${rules}/${mode}`];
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
  return { ...records, bests: { ...records.bests, [`${category.rules}/${category.mode}`]: game } };
}
