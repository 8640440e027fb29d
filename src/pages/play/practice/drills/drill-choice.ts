import * as v from 'valibot';
import type { ClearPuzzle } from '../../../../bot/deal.ts';
import { OPENER_NAMES } from './openers.ts';

export const CLEAR_PUZZLES = {
  pco: { board: ['LLL.....SS', 'LOO....SST', 'JOO...ZZTT', 'JJJ....ZZT'], held: 'I', pieces: 4 },
  last3: { board: [], held: '', pieces: 3 },
  last5: { board: [], held: '', pieces: 5 },
  empty: { board: [], held: '', pieces: 10 },
} satisfies Record<string, ClearPuzzle>;

export type PuzzleName = keyof typeof CLEAR_PUZZLES;
export const PUZZLE_NAMES = Object.keys(CLEAR_PUZZLES) as PuzzleName[];

const isMirrored = v.optional(v.boolean());

/** Which drill, as it is stored so that a reload comes back to it. Pages count from 0. */
export const DRILL_CHOICE = v.variant('type', [
  v.object({ type: v.literal('clears'), name: v.picklist(PUZZLE_NAMES) }),
  v.object({ type: v.literal('openers'), name: v.picklist(OPENER_NAMES), isMirrored }),
  v.object({
    type: v.literal('fumen'),
    code: v.string(),
    page: v.pipe(v.number(), v.integer(), v.minValue(0)),
    isMirrored,
  }),
]);

export type DrillChoice = v.InferOutput<typeof DRILL_CHOICE>;
export type NamedChoice = Exclude<DrillChoice, { type: 'fumen' }>;

/** An opener and its mirror share a record. */
export const recordNameOf = ({ type, name }: NamedChoice): string => `${type}/${name}`;
