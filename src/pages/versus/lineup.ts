import type { Lineup } from '../../ui/match/lineup.ts';
import type { MatchScreen } from './match-screens.ts';
import { namesOf } from './names.ts';
import { seatsOfPeople, shownOrder } from './series.ts';

export function lineupOf({ step, match }: MatchScreen): Lineup | null {
  if (!match) return null;
  const { series, round } = match;
  return {
    round,
    step,
    order: shownOrder(series),
    people: seatsOfPeople(series).length,
    players: namesOf(series).map((name, seat) => ({ name, wins: series.entrants[seat].wins })),
    series: series.isTakenOver ? null : series,
  };
}
