import * as v from 'valibot';
import { type Options, resolveOptions } from '../../../engine/options.ts';
import type { SavedFormat } from '../../../storage/saved.ts';
import { DRILL_CHOICE } from './drills/drill-choice.ts';

/** What is kept of a set-up. It is played under whichever rules and mode are chosen. */
export function setUpOf({ board, fullRows, queue, held, seed }: Options): Partial<Options> {
  return { board, fullRows, queue, held, seed };
}

const schema = v.looseObject({
  setUp: v.optional(
    v.pipe(
      v.unknown(),
      v.transform((value) => setUpOf(resolveOptions(value))),
    ),
  ),
  /** Names the game or link that it was made on. */
  origin: v.optional(v.string(), ''),
  /** What its queue was drawn from. */
  pattern: v.optional(v.string()),
  /** The last drill, and the seed of its last deal, which tells a resumed game to be one of it. */
  drill: v.fallback(v.optional(DRILL_CHOICE), undefined),
  drillSeed: v.optional(v.number()),
});

export type SavedSetUp = v.InferOutput<typeof schema>;

/** The last position that was set up in practice. */
export const SET_UP_FORMAT: SavedFormat<SavedSetUp> = { key: 'jfso.practice', version: 1, schema };
