import * as v from 'valibot';
import { checkMatchReplay, matchReplayOf, playMatchLog, startMatchReplay } from '../../engine/match/replay.ts';
import { advanceRound, isOver } from '../../engine/match/round.ts';
import { runAtOnce } from '../../engine/replay/job.ts';
import type { SavedFormat } from '../../storage/saved.ts';
import type { Match, MatchScreen } from './match-screens.ts';
import { isDecided, SERIES_SCHEMA } from './series.ts';

const schema = v.looseObject({
  match: v.optional(
    v.pipe(
      v.object({
        series: SERIES_SCHEMA,
        replay: v.pipe(v.unknown(), v.transform(checkMatchReplay)),
        playedAt: v.number(),
      }),
      v.check(({ series, replay }) => series.entrants.length === replay.players.length),
    ),
  ),
});

export type Suspended = v.InferOutput<typeof schema>;

/** A match that is paused or between rounds. It is in localStorage, which can still be written as a tab closes. */
export const SUSPENDED_FORMAT: SavedFormat<Suspended> = { key: 'jfso.match', version: 1, schema };

export function suspendedOf({ step, match }: MatchScreen): Suspended['match'] {
  if (!match || !(step === 'paused' || (step === 'over' && !isDecided(match.series)))) return undefined;
  return { series: match.series, replay: matchReplayOf(match.round), playedAt: match.playedAt };
}

/** Throws a ReplayError if its log is damaged. */
export function resumeMatch({ series, replay, playedAt }: NonNullable<Suspended['match']>): Match {
  const round = startMatchReplay(replay);
  runAtOnce(playMatchLog(round, replay));
  if (isOver(round)) advanceRound(round, round.state.timeMs + 1);
  return { series, round, playedAt };
}
