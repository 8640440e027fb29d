import * as v from 'valibot';
import { BOT_LEVELS, FASTEST_PIECES_PER_SECOND, SLOWEST_PIECES_PER_SECOND } from '../bot/levels.ts';
import { MAX_FIRST_TO, MAX_HANDICAP, MAX_PLAYERS } from '../engine/match/options.ts';
import { isSame } from './merges.ts';
import { onFirstUse, type SavedFormat } from './saved.ts';
import { HANDLING_SCHEMA, writtenHandling } from './settings.ts';

export const MAX_BOTS = MAX_PLAYERS - 1;
/** A browser numbers this many pads. */
export const PAD_COUNT = 4;
const [FIRST_LEVEL] = BOT_LEVELS;

export const whole = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
export const BOT_FIELDS = {
  level: v.optional(v.picklist(BOT_LEVELS.map(({ name }) => name)), FIRST_LEVEL.name),
  piecesPerSecond: v.optional(
    v.pipe(v.number(), v.minValue(SLOWEST_PIECES_PER_SECOND), v.maxValue(FASTEST_PIECES_PER_SECOND)),
    FIRST_LEVEL.piecesPerSecond,
  ),
};
const handicap = v.optional(whole(0, MAX_HANDICAP), 100);

const person = (pad: number) =>
  v.optional(
    v.looseObject({
      /** The browser's index of their pad, or null for none. */
      pad: v.optional(v.nullable(whole(0, PAD_COUNT - 1)), pad),
      /** Only the commands that they have rebound. */
      bindings: v.optional(v.record(v.string(), v.array(v.string())), {}),
      /** Missing means that of the settings. */
      handling: v.optional(HANDLING_SCHEMA),
    }),
    {},
  );

const schema = v.looseObject({
  opponent: v.optional(v.picklist(['bot', 'person']), 'bot'),
  firstTo: v.optional(whole(1, MAX_FIRST_TO), 2),
  bots: v.optional(whole(1, MAX_BOTS), 1),
  ...BOT_FIELDS,
  /** The first player's, then that of each opponent. */
  handicaps: v.optional(v.tuple([handicap, handicap]), [100, 100]),
  /** For two on one machine. Against bots, the settings apply. */
  people: v.optional(v.tuple([person(0), person(1)]), [{}, {}]),
  /** In online rooms. Missing until they choose one. */
  name: v.optional(v.string()),
});

export type SetUp = v.InferOutput<typeof schema>;

/** What the next match will be. */
export const VERSUS_FORMAT: SavedFormat<SetUp> = {
  key: 'jfso.versus',
  version: 1,
  schema,
  write(setUp) {
    const people = setUp.people.map((one) =>
      one.handling ? { ...one, handling: writtenHandling(one.handling) } : one,
    );
    return { ...setUp, people, version: 1 };
  },
};

export const savedSetUp = onFirstUse(VERSUS_FORMAT);

const INITIAL: SetUp = { ...v.parse(schema, {}), name: undefined };

/** Takes each of their choices that has not been changed here. The two people's keys go together, so never clash. */
export function mergeSetUps(mine: SetUp, theirs: SetUp): SetUp {
  const untouched = Object.keys(INITIAL).filter((name) => isSame(mine[name], INITIAL[name]));
  return { ...mine, ...Object.fromEntries(untouched.map((name) => [name, theirs[name]])) };
}

export function keptSetUp(merged: SetUp, theirs: SetUp): string[][] {
  const isLeftOut = (name: string): boolean =>
    !isSame(theirs[name], merged[name]) && !isSame(theirs[name], INITIAL[name]);
  return Object.keys(INITIAL).some(isLeftOut) ? [[]] : [];
}
