import * as v from 'valibot';
import { MAX_FIRST_TO, MAX_PLAYERS, MIN_PLAYERS } from '../../engine/match/options.ts';
import { BOT_FIELDS, type SetUp, whole } from '../../storage/versus-set-up.ts';

/** `alone` plays with the settings' controls, and the other two share a machine. */
const PERSON_NAMES = ['alone', 'first', 'second'] as const;
export type PersonName = (typeof PERSON_NAMES)[number];

const count = whole(0, Number.MAX_SAFE_INTEGER);
const entrant = v.variant('who', [
  v.object({ who: v.picklist(PERSON_NAMES), wins: count }),
  v.object({ who: v.literal('bot'), ...BOT_FIELDS, wins: count }),
]);

export const SERIES_SCHEMA = v.object({
  /** In seat order. */
  entrants: v.pipe(v.array(entrant), v.minLength(MIN_PLAYERS), v.maxLength(MAX_PLAYERS)),
  firstTo: whole(1, MAX_FIRST_TO),
  /** From 1. */
  roundNumber: count,
  /** It is one round, taken over from a replay. */
  isTakenOver: v.boolean(),
});

/** Rounds between the same players, until one has won `firstTo`. */
export type Series = v.InferOutput<typeof SERIES_SCHEMA>;
export type Entrant = Series['entrants'][number];

const personOf = (who: PersonName): Entrant => ({ who, wins: 0 });
const botOf = ({ level, piecesPerSecond }: SetUp): Entrant => ({ who: 'bot', level, piecesPerSecond, wins: 0 });

export function newSeries(setUp: SetUp): Series {
  const entrants =
    setUp.opponent === 'person'
      ? [personOf('first'), personOf('second')]
      : [personOf('alone'), ...Array.from({ length: setUp.bots }, () => botOf(setUp))];
  return { entrants, firstTo: setUp.firstTo, roundNumber: 1, isTakenOver: false };
}

/** A person takes the seat `player`, and the set-up's bot takes every other. */
export function takenOverSeries(setUp: SetUp, players: number, player: number): Series {
  const entrants = Array.from({ length: players }, (_, seat) => (seat === player ? personOf('alone') : botOf(setUp)));
  return { entrants, firstTo: 1, roundNumber: 1, isTakenOver: true };
}

export function withWin(series: Series, winner: number | null): Series {
  return {
    ...series,
    entrants: series.entrants.map((one, seat) => (seat === winner ? { ...one, wins: one.wins + 1 } : one)),
  };
}

/** Whether its last round has been played, given that the current one is over. */
export function isDecided({ entrants, firstTo, isTakenOver }: Series): boolean {
  return isTakenOver || entrants.some(({ wins }) => wins >= firstTo);
}

export function seatsOfPeople({ entrants }: Series): number[] {
  return entrants.flatMap(({ who }, seat) => (who === 'bot' ? [] : seat));
}

/** The seats as they are shown: people first. */
export function shownOrder(series: Series): number[] {
  return [...new Set([...seatsOfPeople(series), ...series.entrants.keys()])];
}
