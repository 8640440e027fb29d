import { isTimed } from '../../engine/rules/modes.ts';
import { resultOf } from '../../engine/snapshot.ts';
import { type Stats, trackStats } from '../../engine/stats/stats.ts';
import type { World } from '../../engine/world.ts';
import type { Session } from '../../session/session.ts';
import { type Best, beats, bestOf, isRanked, type Records, withBest } from '../../storage/records.ts';
import type { Saved } from '../../storage/saved.ts';

/** A timed game that lost more than this share of its time to slow frames was played in slow motion. */
const MOST_LOST_SHARE = 0.01;

/** A game to play on, and what is known of its past. */
export interface GameToPlay {
  world: World;
  stats?: Stats;
  lostMs?: number;
  isAssisted?: boolean;
}

/** The player's board in a session, and what decides whether it sets a record. */
export interface PlayedGame {
  readonly session: Session;
  readonly world: World;
  readonly stats: Stats;
  /** The record when it came on screen. */
  readonly toBeat: Best | undefined;
  /** It used a set-up, undo, play-on or the bot. */
  isAssisted: boolean;
}

/** How a game stands with the records. `unranked` is a timed game cut short, or a game with no score. */
export type Standing = 'record' | 'ranked' | 'unranked' | 'assisted' | 'lagged';

export function playedGame({ world, stats, isAssisted }: GameToPlay, session: Session, records: Records): PlayedGame {
  const { board, queue, held, gravity } = world.options;
  isAssisted ||= board.length > 0 || queue !== '' || held !== '' || !gravity;
  return { session, world, stats: trackStats(world, stats), toBeat: bestOf(records, world.options), isAssisted };
}

export function standingOf({ world, toBeat, isAssisted, session }: PlayedGame): Standing {
  const { mode } = world.options;
  const result = resultOf(world);
  if (isAssisted) return 'assisted';
  if (!isRanked(mode, result)) return 'unranked';
  if (isTimed(mode) && session.lostMs > result.time * MOST_LOST_SHARE) return 'lagged';
  return beats(mode, result, toBeat) ? 'record' : 'ranked';
}

/** Safe to call more than once: a marathon counts wherever it is left. */
export function saveRecord(game: PlayedGame, records: Saved<Records>): void {
  if (standingOf(game) !== 'record') return;
  const { time, score, lines, pieces } = resultOf(game.world);
  records.update((saved) => withBest(saved, game.world.options, { time, score, lines, pieces, playedAt: Date.now() }));
}
